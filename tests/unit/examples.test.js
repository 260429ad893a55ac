// The figures in the gallery and the lessons are computed. These are the claims made around them.
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { EXAMPLE_LINKS } from '../../src/lib/site/examples.ts';
import { LESSON_LABS } from '../../src/lib/site/learn/labs.ts';
import { findMisled } from '../../src/lib/study/audit.ts';
import { figuresOf } from '../../src/lib/study/figures.ts';
import { examples } from '../../src/lib/text/en/site/examples.ts';
import { learn } from '../../src/lib/text/en/site/learn.ts';
import { planFor, record } from './engine-helpers.js';
import { distancesFrom, keyOf, moved, referenceSearch, solvable } from './reference-search.js';

const [gallery, lessons] = [figuresOf(EXAMPLE_LINKS), figuresOf(LESSON_LABS)];
const column = (panels, figure) => panels.map((panel) => panel[figure]);
const BLANK_LAST = parseBoard('123/456/780');
const distances = distancesFrom(BLANK_LAST);

test('every text has its link, and a figure for each gap', () => {
	expect(Object.keys(EXAMPLE_LINKS).sort()).toEqual(Object.keys(examples.entries).sort());
	expect(Object.keys(LESSON_LABS).sort()).toEqual(Object.keys(learn.labs).sort());
	const texts = [
		...Object.entries(examples.entries).map(([name, { notice }]) => notice(gallery[name])),
		...Object.entries(learn.labs).map(([name, write]) => write(lessons[name]))
	];
	expect(JSON.stringify(texts)).not.toMatch(/undefined|NaN|∞|\b0 (moves|nodes)/);
});

describe('the gallery', () => {
	test('a board in a title is the one that opens', () => {
		const titled = Object.entries(examples.entries).filter(([, { title }]) => title.includes('/'));
		expect(titled).toHaveLength(5);
		for (const [name, { title }] of titled)
			expect(planFor(EXAMPLE_LINKS[name]).start).toEqual(parseBoard(title.slice(-11)));
	});

	test.each([
		[
			'classic',
			[
				{ expanded: 6, generated: 14 },
				{ expanded: 5, length: 5 }
			]
		],
		[
			'textbook',
			[
				{ length: 26, h: 8 },
				{ length: 26, h: 18, expanded: 1480 }
			]
		],
		['fifteen', [{ length: 45, generated: 546_344 }, { length: 45 }]],
		[
			'dfs',
			[
				{ length: 3, expanded: 181_437, maxDepth: 66_125 },
				{ length: 3, expanded: 10 }
			]
		],
		['dropped', [{ length: 13 }, { length: 11 }]],
		['goals', [{ length: 20 }, { length: 26 }, { generated: 0 }]],
		['stuck', [{ expanded: 2, length: 0 }]],
		['beam', [{}, { length: 20, expanded: 57 }, { length: 14 }]],
		['bidirectional', [{ length: 14 }, { length: 14 }]],
		['gaschnig', [{ expanded: 266 }, { expanded: 236 }, { expanded: 80 }]],
		['invented', [{ expanded: 80 }, { expanded: 48 }]],
		['princeton', [{}, { expanded: 4, generated: 10 }]],
		['columbia', [{ expanded: 54_094 }, { expanded: 51_015 }, { expanded: 696 }]]
	])('%s has the known figures', (name, figures) => {
		expect(gallery[name]).toMatchObject(figures);
	});

	test('the two hardest boards are the only ones, and mirror each other', () => {
		const [first, second] = [EXAMPLE_LINKS.hardest, EXAMPLE_LINKS.otherHardest].map(
			(link) => planFor(link).start
		);
		const farthest = [...distances].filter(([, distance]) => distance >= 31);
		expect(Object.fromEntries(farthest)).toEqual({ [keyOf(first)]: 31, [keyOf(second)]: 31 });
		const mirrored = ({ cells }) =>
			range(9).map((cell) => cells[(cell % 3) * 3 + Math.floor(cell / 3)]);
		const renamed = (tile) => BLANK_LAST.cells[mirrored(BLANK_LAST).indexOf(tile)];
		expect(mirrored(first).map(renamed)).toEqual(second.cells);
	});

	test('the tie rules differ only in the last layer', () => {
		const belowCost = planFor(EXAMPLE_LINKS.ties).panels.map(({ task }) => {
			const { trace } = record(task);
			return range(1, trace.lastStep + 1).filter((step) => trace.f(trace.currentAt(step)) < 26)
				.length;
		});
		expect(belowCost).toEqual([1451, 1451, 1451]);
		expect(new Set(column(gallery.ties, 'expanded')).size).toBe(3);
	});

	test('squared distances do miss the shortest way on some board', () => {
		const { found, shortest } = findMisled('sum(dx*dx+dy*dy)', BLANK_LAST, 60);
		expect(found).toBeGreaterThan(shortest);
	});

	test('a board that reaches the spiral reaches neither other goal', () => {
		const start = planFor(EXAMPLE_LINKS.ecole42).start;
		const goals = ['123/804/765', '123/456/780', '012/345/678'].map(parseBoard);
		expect(goals.map((goal) => solvable(start, goal))).toEqual([true, false, false]);
	});
});

test.each([
	['handout', 'h', gallery.handout.toReversed()],
	['handout', 'expanded', gallery.handout],
	['fifteen', 'generated', gallery.fifteen],
	['greedy', 'length', gallery.greedy],
	['greedy', 'expanded', gallery.greedy.toReversed()],
	['bidirectional', 'expanded', gallery.bidirectional],
	['costs', 'cost', gallery.costs],
	['costs', 'length', gallery.costs.toReversed()],
	['beam', 'length', gallery.beam],
	['nilsson', 'expanded', gallery.nilsson],
	['closed', 'expanded', gallery.closed.toReversed()],
	['ids', 'generated', gallery.ids],
	['ids', 'maxFrontier', gallery.ids.toReversed()],
	['the lesson on DFS', 'length', [lessons.blind[1], lessons.blind[0]]],
	['the lesson on greedy search', 'length', lessons.greedy],
	['the race', 'expanded', lessons.race],
	['the race', 'h', lessons.race.toReversed()],
	['the lesson on the faulty heuristic', 'length', lessons.misled.toReversed()],
	['the lesson on IDA*', 'generated', lessons.fifteen.slice(1)],
	['the lesson on IDA*', 'maxFrontier', lessons.fifteen]
])('in %s, %s differs the way the text says', (_, figure, [more, less]) => {
	expect(more[figure]).toBeGreaterThan(less[figure]);
});

describe('the lessons', () => {
	test('the lengths called shortest are', () => {
		const shortest = (link) => {
			const { start, goal } = planFor(link);
			return referenceSearch({ start, goal }).result.length;
		};
		const panels = { moves: [0], blind: [0, 2], greedy: [1], astar: [0], race: [0, 1] };
		for (const [name, indices] of Object.entries(panels)) {
			const length = shortest(LESSON_LABS[name]);
			for (const index of indices) expect(lessons[name][index].length, name).toBe(length);
		}
		expect(lessons.misled[0].length).toBe(distances.get(keyOf(planFor(LESSON_LABS.misled).start)));
		expect(column(lessons.fifteen, 'length')).toEqual([45, 45, 45]);
		expect(column(gallery.handout, 'length')).toEqual(
			Array(2).fill(shortest(EXAMPLE_LINKS.handout))
		);
	});

	test('moves keep the count of reversed pairs even, and the swapped board is odd', () => {
		const reversedPairs = ({ cells }) =>
			cells.flatMap((tile, at) => cells.slice(at).filter((later) => later && later < tile)).length;
		const { start, goal } = planFor(LESSON_LABS.swapped);
		expect([start, goal].map(reversedPairs)).toEqual([1, 0]);
		expect(solve({ start }).status).toBe('unsolvable');
		const open = parseBoard('724/506/831');
		const changes = [...'UDLR'].map(
			(move) => reversedPairs(moved(open, move)) - reversedPairs(open)
		);
		expect(changes.map(Math.abs)).toEqual([2, 2, 0, 0]);
		expect(distances.size).toBe(362_880 / 2);
	});
});
