// The shipped tour and the lessons state their figures in words. Here each is worked out afresh.
import { rollup } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { introTourIn } from '../../src/lib/text/intro-tour.ts';
import { COURSES } from '../../src/lib/text/lessons.ts';
import { INTRO } from '../../src/lib/tour/intro.ts';
import { LESSONS } from '../../src/lib/tour/lessons.ts';
import { askNext, markNext } from '../../src/lib/tour/question.ts';
import { momentsOf } from '../../src/lib/tour/script.ts';
import { faultOf, settingsOf } from '../../src/lib/tour/view.ts';
import { nodeAt, pathTo } from '../../src/lib/trace/relatives.ts';
import { EXPANDED, Trace, WAITING } from '../../src/lib/trace/trace.ts';
import { distancesFrom, keyOf, moved, referenceHeuristics } from './reference-search.js';
import { recordingOf } from './engine-helpers.js';

const GOAL = parseBoard('123/456/780');
const distances = distancesFrom(GOAL);
const { misplaced, manhattan } = referenceHeuristics;

/** Every moment of a language, by names such as `intro.race` and `proof.longer`. */
function momentsIn(language) {
	const named = (group, cues, moments) =>
		Object.keys(cues).map((name, index) => [`${group}.${name}`, moments[index]]);
	return Object.fromEntries([
		...named('intro', INTRO, introTourIn(language).moments),
		...Object.entries(LESSONS).flatMap(([name, cues]) =>
			named(name, cues, momentsOf(cues, COURSES[language].lessons[name].lines))
		)
	]);
}
const MOMENTS = momentsIn('en');

function numeralsIn(text, language = 'en') {
	const [thousands, point] = language === 'vi' ? '.,' : ',.';
	const numerals = text.replace(/\d+(-puzzle| 数码)/g, '').match(/\d+([.,]\d+)*/g) ?? [];
	return numerals.map((numeral) => Number(numeral.replaceAll(thousands, '').replace(point, '.')));
}

const searched = new Map();
function search(task) {
	const key = JSON.stringify(task);
	if (!searched.has(key)) {
		const [trace, batch] = [new Trace(task), recordingOf(task).advance(Infinity)];
		trace.append(batch);
		searched.set(key, { ...batch.result, trace, task, h: trace.nodes.h[0] });
	}
	return searched.get(key);
}

/** The searches of a moment's panels, before or after its answer. */
const panels = (name, answered = true) =>
	planLab(settingsOf(MOMENTS[name], answered)).panels.map(({ task }) => search(task));
const only = (name) => panels(name)[0];

/** The node that a moment asks for, and its rivals. */
function pick(name) {
	const { trace } = only(name);
	const { step } = settingsOf(MOMENTS[name]);
	const question = askNext(trace, step);
	const { next, candidates } = question;
	const ties = candidates.filter((node) => markNext(question, node) === 'tied').length;
	const [g, h, f] = [trace.nodes.g[next], trace.nodes.h[next], trace.f(next)];
	return { ...question, ties, g, h, f };
}

const legalMoves = (board) => [...'UDLR'].map((move) => moved(board, move)).filter(Boolean);
const reversedPairs = ({ cells }) =>
	cells.flatMap((tile, at) => cells.slice(at).filter((later) => later && later < tile)).length;
const nodesOf = (trace) => Array.from({ length: trace.nodeCount }, (_, node) => node);
const wasExpanded = (trace, node) => trace.statusAt(node, trace.lastStep) === EXPANDED;
/** The rows and columns of each tile from home, by the tile's number. */
const tileDistances = ({ cells }) =>
	GOAL.cells.map((_, tile) => {
		const [at, home] = [cells.indexOf(tile), GOAL.cells.indexOf(tile)];
		return tile && Math.abs((at % 3) - (home % 3)) + Math.abs(((at / 3) | 0) - ((home / 3) | 0));
	});

const USUAL = parseBoard('182/543/076');
const SHORTEST = distances.get(keyOf(USUAL));
const away = tileDistances(USUAL);
const [HOME_TILE, FAR_TILE] = [away.indexOf(0, 1), away.indexOf(2)];
const ONE_AWAY = away.filter((distance) => distance === 1).length;

function growth(name) {
	const { trace, length } = only(name);
	const widths = rollup(
		nodesOf(trace),
		(nodes) => nodes.length,
		(node) => trace.nodes.depth[node]
	);
	return Number((widths.get(length) ** (1 / length)).toFixed(1));
}

function backToTheTop(name) {
	const { trace, next, candidates, ties, g, h, f } = pick(name);
	expect(ties).toBe(0);
	expect(h).toBe(Math.max(...candidates.map((node) => trace.nodes.h[node])));
	expect([...finish(pathTo(trace, trace.goal))]).toContain(next);
	return [g, h, f];
}

function lineNode(panel) {
	const { trace } = panels('intro.line')[panel];
	const node = nodeAt(trace, settingsOf(MOMENTS['intro.line']).select.path, trace.lastStep);
	const sum = [trace.nodes.g[node], trace.nodes.h[node], trace.f(node)];
	return { sum, f: trace.f(node), expanded: wasExpanded(trace, node) };
}

const bounds = () => only('fifteen.bound').trace.iterations.map(({ bound }) => bound);

/** The numerals of each moment's caption and reason, in order. It is given the moment's panels. */
const FIGURES = {
	'intro.moves': () => [legalMoves(USUAL).length],
	'intro.breadth': () => [pick('intro.breadth').g],
	'intro.blind': (bfs) => [SHORTEST, bfs.expanded, growth('intro.blind')],
	'intro.misplaced': () => [HOME_TILE, misplaced(USUAL, GOAL), SHORTEST],
	'intro.greedy': () => [pick('intro.greedy').step, pick('intro.greedy').h],
	'intro.detour': (greedy) => [SHORTEST, greedy.expanded, greedy.length],
	'intro.back': () => backToTheTop('intro.back'),
	'intro.saving': (bfs, astar) => [astar.length, astar.expanded, bfs.expanded],
	'intro.manhattan': () => [FAR_TILE, away[FAR_TILE], ONE_AWAY, manhattan(USUAL, GOAL)],
	'intro.race': (weak, strong) => [weak.h, strong.h, weak.expanded, strong.expanded],
	'intro.grey': (weak, strong) => [weak.length, strong.length],
	'intro.line': () => [...lineNode(0).sum, ...lineNode(1).sum, lineNode(0).f, SHORTEST],
	'intro.harder': (weak, strong) => [strong.length, weak.expanded, strong.expanded],
	'intro.tripled': (plain, tripled) => [tripled.h / plain.h, SHORTEST, tripled.length],

	'states.expand': ({ task, trace }) => [
		legalMoves(task.start).length,
		...new Set(legalMoves(task.start).map((child) => legalMoves(child).length)),
		trace.generatedBy(3) - trace.generatedBy(1)
	],
	'states.solution': ({ task }) => [distances.get(keyOf(task.start))],
	'states.swapped': () => {
		const { start } = planLab(settingsOf(MOMENTS['states.swapped'], true));
		const swapped = GOAL.cells.filter((tile, cell) => start.cells[cell] !== tile);
		const open = parseBoard('724/506/831');
		const change = Math.abs(reversedPairs(moved(open, 'U')) - reversedPairs(open));
		const arrangements = GOAL.cells.reduce((product, _, cell) => product * (cell + 1), 1);
		return [...swapped, change, ...[start, GOAL].map(reversedPairs), arrangements, distances.size];
	},
	'blind.breadth': () => [pick('blind.breadth').g],
	'blind.shortest': (bfs) => [bfs.length, bfs.generated],
	'blind.depth': (dfs) => [dfs.length],
	'blind.deepening': (bfs, ids) => [
		0,
		1,
		2,
		bfs.expanded,
		ids.expanded,
		ids.length,
		ids.maxFrontier
	],
	'greedy.estimate': (greedy) => [HOME_TILE, FAR_TILE, away[FAR_TILE], ONE_AWAY, greedy.h],
	'greedy.pick': () => [pick('greedy.pick').step, pick('greedy.pick').h],
	'greedy.detour': (bfs, greedy) => [SHORTEST, greedy.length, greedy.expanded, bfs.expanded],
	'astar.pick': () => backToTheTop('astar.pick'),
	'astar.tie': () => [pick('astar.tie').f],
	'astar.end': (astar) => [astar.expanded, astar.length],
	'race.misplaced': (astar) => [astar.length, astar.h],
	'race.dominates': (_, strong) => [strong.h],
	'race.guess': (weak, strong) => [
		weak.expanded,
		strong.expanded,
		Math.round(weak.expanded / strong.expanded),
		strong.length
	],
	'proof.longer': () => [SHORTEST, SHORTEST + 2, 0, SHORTEST + 2, SHORTEST],
	'proof.misled': ({ task }, faulty) => [2, 2, faulty.length, distances.get(keyOf(task.start))],
	'fifteen.memory': (astar) => [astar.length, astar.generated],
	'fifteen.bound': () => [bounds()[0], bounds()[1], bounds()[0] + 1, SHORTEST + 2],
	'fifteen.path': (_, idastar) => [idastar.generated, idastar.maxFrontier],
	'fifteen.patterns': (_, pdb) => [pdb.generated],
	'bidirectional.meet': (both) => [
		both.length,
		only('intro.blind').expanded,
		both.expanded,
		both.maxDepth
	],
	'costs.pick': () => [0],
	'costs.cheapest': (bfs, ucs) => [bfs.length, bfs.cost, ucs.length, ucs.cost],
	'local.climb': ({ trace, expanded }) => [
		...[1, 2].map((step) => trace.nodes.h[trace.currentAt(step)]),
		expanded,
		...new Set(trace.nodes.h.slice(trace.generatedBy(1), trace.nodeCount))
	],
	'local.beam': (beam) => [beam.task.beamWidth, beam.length, beam.expanded, SHORTEST]
};

/** The place of the choice that is nearest to `truth`, by ratio. */
function nearest(name, truth) {
	const errors = MOMENTS[name].choices.map(({ text }) =>
		Math.abs(Math.log(numeralsIn(text)[0] / truth))
	);
	expect(Math.min(...errors)).toBeLessThan(0.1);
	return errors.indexOf(Math.min(...errors));
}
const yesIf = (truth) => (truth ? 0 : 1);
const someBoard = (holds) =>
	[...distances].some(([key, distance]) =>
		holds({ ...GOAL, cells: key.match(/\d/g).map(Number) }, distance)
	);

/** The place of each choice's right answer, or the figure that it must be nearest to. */
const ANSWERS = {
	'intro.moves': () => ({ near: legalMoves(USUAL).length }),
	'intro.blind': (bfs) => ({ near: bfs.expanded }),
	'intro.detour': ({ length }) => (length ? yesIf(length === SHORTEST) : 2),
	'intro.admissible': () => yesIf(someBoard((board, left) => misplaced(board, GOAL) > left)),
	'intro.dominates': () =>
		yesIf(someBoard((board) => manhattan(board, GOAL) < misplaced(board, GOAL))),
	'intro.race': (_, strong) => ({ near: strong.expanded }),
	'intro.line': () => lineNode(0).expanded + 2 * lineNode(1).expanded - 1,
	'intro.tripled': (_, tripled) => yesIf(tripled.length === SHORTEST),
	'states.expand': ({ trace }) => ({ near: trace.generatedBy(3) - trace.generatedBy(1) }),
	'states.swapped': () => yesIf(distances.has(keyOf(parseBoard('123/456/870')))),
	'blind.depth': (dfs) => ({ near: dfs.length }),
	'blind.deepening': (_, ids) => ({ near: ids.expanded }),
	'greedy.detour': (_, greedy) => yesIf(greedy.length === SHORTEST),
	'race.guess': (_, strong) => ({ near: strong.expanded }),
	'proof.longer': ({ length }) => yesIf(length > SHORTEST),
	'proof.misled': (sound, faulty) => yesIf(sound.length === faulty.length),
	'fifteen.bound': () => ({ near: bounds()[1] }),
	'bidirectional.meet': (both) => ({ near: both.expanded }),
	'costs.cheapest': (bfs, ucs) => yesIf(bfs.cost === ucs.cost),
	'local.climb': ({ status, length }) => (status === 'stuck' ? 2 : yesIf(length === SHORTEST))
};

describe.each(Object.entries(MOMENTS))('%s', (name, moment) => {
	// The one unsolvable board has no search.
	const given = () => (name === 'states.swapped' ? [] : panels(name));

	test('can be played, and its figures and answer are true', () => {
		expect(faultOf(moment)).toBeUndefined();
		const stated = numeralsIn(`${moment.caption} ${moment.because}`);
		expect(stated).toEqual(FIGURES[name]?.(...given()) ?? []);
		if (moment.ask === 'next') expect(pick(name).ties).toBe(name === 'astar.tie' ? 1 : 0);
		if (moment.ask !== 'choice') return;
		const answer = ANSWERS[name](...given());
		const right = moment.choices.findIndex(({ right }) => right);
		expect(right).toBe(answer.near ? nearest(name, answer.near) : answer);
	});
});

test.each(['vi', 'zh'])('%s states the same figures, in the same paragraphs', (language) => {
	const outline = (moments, language) =>
		Object.entries(moments).map(([name, { caption, because, choices }]) => [
			name,
			[...`${caption}\n${because}`.split('\n'), ...choices.map(({ text }) => text)].map((text) =>
				numeralsIn(text, language)
			)
		]);
	expect(outline(momentsIn(language), language)).toEqual(outline(MOMENTS));
});

test('in the races, A* expands every node below the solution’s cost and none above it', () => {
	for (const { trace, length } of [...panels('intro.grey'), ...panels('race.line')]) {
		const left = nodesOf(trace).filter((node) => trace.statusAt(node, trace.lastStep) === WAITING);
		const expanded = nodesOf(trace).filter((node) => wasExpanded(trace, node));
		expect(left.every((node) => trace.f(node) >= length)).toBe(true);
		expect(expanded.every((node) => trace.f(node) <= length)).toBe(true);
	}
});

test('the question on bounds comes as the first round ends', () => {
	const { trace } = only('fifteen.bound');
	expect(settingsOf(MOMENTS['fifteen.bound']).step).toBe(trace.iterations[1].expanded);
});

test('every lesson asks for a prediction', () => {
	for (const cues of Object.values(LESSONS))
		expect(Object.values(cues).some((cue) => 'ask' in cue)).toBe(true);
});

test.each([
	['the lessons', (name) => !name.startsWith('intro.')],
	['the tour', (name) => name.startsWith('intro.')]
])('%s show no f, h or greedy search before the text has brought them in', (_, belongs) => {
	const names = Object.keys(MOMENTS).filter(belongs);
	const firstSaying = (words) => names.findIndex((name) => words.test(MOMENTS[name].caption));
	const firstShowing = (shows) =>
		names.findIndex((name) =>
			planLab(settingsOf(MOMENTS[name], true)).panels.some(({ task }) => shows(task))
		);
	expect(firstSaying(/heuristic, h,/)).toBeLessThan(firstShowing((task) => task.heuristic));
	expect(firstSaying(/Greedy/)).toBeLessThan(firstShowing((task) => task.algorithm === 'greedy'));
	expect(firstSaying(/f = g \+ h/)).toBeLessThanOrEqual(
		firstShowing((task) => task.algorithm === 'astar')
	);
});
