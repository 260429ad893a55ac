import { sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { prepareHeuristic } from '../../src/lib/heuristics/index.ts';
import { HEURISTIC_NAMES } from '../../src/lib/heuristics/named.ts';
import { tileByTile } from '../../src/lib/heuristics/working.ts';
import { barsByF, countByF } from '../../src/lib/lab/explain/charts/f-bars.ts';
import { theoremHolds } from '../../src/lib/lab/explain/charts/theorem.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { captionOf, smallSteps } from '../../src/lib/text/lines.ts';
import { spoken } from '../../src/lib/text/story.ts';
import { vi } from '../../src/lib/text/vi/index.ts';
import { zh } from '../../src/lib/text/zh/index.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { BoardKeys } from '../../src/lib/trace/board-keys.ts';
import { openList, openListDuring } from '../../src/lib/trace/open-list.ts';
import { programOf } from '../../src/lib/trace/program.ts';
import { stepFacts } from '../../src/lib/trace/step-facts.ts';
import { stepStory } from '../../src/lib/trace/step-story.ts';
import { nextEvent } from '../../src/lib/trace/until.ts';
import { EVERY_ALGORITHM, rareSettings, seeded, smallSearchesBy } from './arbitraries.js';
import { EIGHT, puzzle, record, taskFor } from './engine-helpers.js';
import { keyOf } from './reference-boards.js';
import { referenceSteps } from './reference-steps.js';

const CLASSIC = puzzle('283/164/705', 'spiral');

function runOf(options) {
	const { trace } = record(options);
	return { trace, boards: new BoardCursor(trace), keys: new BoardKeys(trace) };
}

/** Each small step of a step as its line and its caption. */
function script(run, step, text = en, byTile = true) {
	const story = finish(stepStory(run.trace, step));
	return smallSteps(run, story, byTile).map((at) => [
		at.line,
		spoken(captionOf(at, story, run, text), run.trace, text)
	]);
}

describe('line by line', () => {
	test('an expansion of A* runs as a lecturer would chalk it', () => {
		expect(script(runOf({ ...CLASSIC, heuristic: 'manhattan' }), 3)).toEqual([
			['take', 'Step 3 expands n4 because it alone had the lowest f = 5.'],
			['test', 'n4 is not the goal.'],
			['close', 'n4 goes into CLOSED.'],
			['children', 'Down: tile 8 slides into the blank.'],
			['discard', 'Down is discarded as a duplicate of n1.'],
			['children', 'Left: tile 2 slides into the blank.'],
			['discard', 'The rule does not discard it, so it becomes n7.'],
			['evaluate', 'Tile 1 adds 1: 1 so far.'],
			['evaluate', 'Tile 8 adds 1: 1+1 = 2 so far.'],
			['evaluate', 'n7 has h = 1+1 = 2, f = 3+2=5.'],
			['add', 'Left adds n7 (3+2=5).'],
			['children', 'Right: tile 3 slides into the blank.'],
			['discard', 'The rule does not discard it, so it becomes n8.'],
			['evaluate', 'Tile 1 adds 1: 1 so far.'],
			['evaluate', 'Tile 2 adds 1: 1+1 = 2 so far.'],
			['evaluate', 'Tile 3 adds 1: 1+1+1 = 3 so far.'],
			['evaluate', 'Tile 8 adds 1: 1+1+1+1 = 4 so far.'],
			['evaluate', 'n8 has h = 1+1+1+1 = 4, f = 3+4=7.'],
			['add', 'Right adds n8 (3+4=7).']
		]);
	});

	test('IDA* cuts a child off at the bound, backs up, and raises the bound', () => {
		const run = runOf({ ...CLASSIC, algorithm: 'idastar', heuristic: 'misplaced' });
		expect(script(run, 2, en, false).slice(-11, -5)).toEqual([
			['children', 'Back at n0, Left: tile 7 slides into the blank.'],
			['discard', 'The rule does not discard it, so it becomes n5.'],
			['evaluate', 'n5 has h = 1+1+1+1+1 = 5, f = 1+5=6.'],
			['visit-child', 'The search visits n5.'],
			['over-bound', 'Left gives n5 (1+5=6), over the bound.'],
			['children', 'Right: tile 5 slides into the blank.']
		]);
		expect(script(run, 2).at(-1)).toEqual(['next-bound', 'That ends the iteration.']);
	});

	test.each(EVERY_ALGORITHM)(
		'a step of %s lights its own lines, settles its moves in order, and is worded',
		(algorithm) => {
			fc.assert(
				fc.property(smallSearchesBy([algorithm], rareSettings), fc.nat(), (options, pick) => {
					const run = runOf(options);
					const { trace } = run;
					const program = programOf(trace.task).map(({ name }) => name);
					for (const step of [pick % (trace.lastStep + 1), trace.lastStep]) {
						const facts = stepFacts(trace, step);
						const small = smallSteps(run, facts, true);
						expect(program).toEqual(expect.arrayContaining(small.map(({ line }) => line)));
						const settled = small.map(({ settled }) => settled);
						expect(settled).toEqual(settled.toSorted((a, b) => a - b));
						expect(settled.at(-1)).toBe(facts.outcomes.length);
						for (const text of [en, vi, zh])
							expect(script(run, step, text, false).join()).not.toMatch(/undefined|NaN|n-1/);
					}
				}),
				seeded(60)
			);
		}
	);

	test('OPEN loses the node, gains each child, and ends as the step leaves it', () => {
		const { trace } = record({ ...EIGHT, weight: 5, maxNodes: 400 });
		let replaced = 0;
		for (let step = 1; step < trace.lastStep; step++) {
			const facts = stepFacts(trace, step);
			const during = (settled) => [...finish(openListDuring(trace, facts, settled))];
			expect(during(0)).toEqual([...finish(openList(trace, step - 1))].slice(1));
			facts.outcomes.forEach(({ fate, twin }, index) => {
				const costs = during(index + 1).map((node) => trace.f(node));
				expect(costs).toEqual(costs.toSorted((a, b) => a - b));
				if (fate !== 'replaces') return;
				replaced++;
				expect([index, index + 1].map((at) => during(at).includes(twin))).toEqual([true, false]);
			});
			expect(during(facts.outcomes.length)).toEqual([...finish(openList(trace, step))]);
		}
		expect(replaced).toBeGreaterThan(0);
	});
});

describe.each(['unit', 'tile'])('under cost=%s', (cost) => {
	const { goal } = CLASSIC;
	const boards = fc.shuffledSubarray(goal.cells, { minLength: 9 });
	const summed = [
		...HEURISTIC_NAMES.filter((name) => !['pdb', 'perfect'].includes(name)),
		taskFor({ ...CLASSIC, heuristic: 'sum( dx*dx + tile*dy )' }).heuristic
	];

	test.each(summed)('the terms of %s add up to it', (name) => {
		const heuristic = finish(prepareHeuristic(name, goal, cost));
		fc.assert(
			fc.property(boards, (cells) => {
				const terms = tileByTile(name, { ...goal, cells }, goal, cost);
				expect(sum(terms, ({ adds }) => adds)).toBeCloseTo(heuristic.evaluate(cells));
			}),
			seeded(50)
		);
	});
});

describe('run until', () => {
	const options = { ...EIGHT, weight: 5, tieBreak: 'lifo', maxNodes: 400 };
	const run = runOf(options);
	const { steps } = referenceSteps(options);
	const board = { ...EIGHT.goal, cells: JSON.parse(`[${steps[90].node.key}]`) };
	const tries = (step, ...fates) => step.tried.filter(({ fate }) => fates.includes(fate));

	test.each([
		[
			'generated',
			(step) =>
				tries(step, 'added', 'replaces', 'reopens').some(({ child }) => child.key === keyOf(board))
		],
		['expanded', ({ node }) => node.key === keyOf(board)],
		['f-rises', ({ node }, index) => node.f > steps[index - 1].node.f],
		['replaced', (step) => tries(step, 'replaces').length > 0],
		['reopened', (step) => tries(step, 'reopens').length > 0]
	])('%s stops at each step in which the reference search has it', (event, happens) => {
		const expected = steps.flatMap((step, index) =>
			index > 0 && index <= run.trace.lastStep && happens(step, index) ? [index] : []
		);
		const stops = [];
		for (let at; (at = finish(nextEvent(run, stops.at(-1) ?? 0, { event, board })));)
			stops.push(at.step);
		expect(stops).toEqual(expected);
		expect(stops).not.toEqual([]);
	});
});

describe('nodes by f', () => {
	test.each([
		['manhattan', 'low-h'],
		['manhattan', 'fifo'],
		['manhattan', 'lifo'],
		['euclidean', 'low-h']
	])('agree with the theorem under %s and %s', (heuristic, tieBreak) => {
		const { trace } = record({ ...EIGHT, heuristic, tieBreak });
		expect(theoremHolds([trace.task])).toBe(true);
		const { starts, bars } = barsByF([finish(countByF(trace, trace.lastStep))], 26);
		const [below, above] = [(f) => f < 26, (f) => f > 26].map((wanted) =>
			bars[0].filter((_, bar) => wanted(starts[bar]))
		);
		expect(below.map(({ expanded }) => expanded)).toEqual(below.map(({ generated }) => generated));
		expect(sum(above, ({ expanded }) => expanded)).toBe(0);
		expect(sum(bars[0], ({ expanded }) => expanded)).toBe(trace.lastStep);
	});

	test.each([
		{ algorithm: 'bfs' },
		{ algorithm: 'idastar' },
		{ weight: 2 },
		{ heuristic: '2*manhattan' },
		{ duplicates: 'first' },
		{ goalTest: 'generation' }
	])('the theorem is not stated for %o', (settings) => {
		expect(theoremHolds([taskFor({ ...EIGHT, ...settings })])).toBe(false);
	});
});
