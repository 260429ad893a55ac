// The figures in the gallery are computed. These are the claims made around them.
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { EXAMPLE_LINKS } from '../../src/lib/site/examples.ts';
import { findMisled } from '../../src/lib/study/audit.ts';
import { figuresOf } from '../../src/lib/study/figures.ts';
import { examples } from '../../src/lib/text/en/site/examples.ts';
import { planFor, record } from './engine-helpers.js';
import { distancesFrom, keyOf, solvable } from './reference-search.js';

const gallery = figuresOf(EXAMPLE_LINKS);
const column = (panels, figure) => panels.map((panel) => panel[figure]);
const BLANK_LAST = parseBoard('123/456/780');
const distances = distancesFrom(BLANK_LAST);

test('every text has its link, and a figure for each gap', () => {
	expect(Object.keys(EXAMPLE_LINKS).sort()).toEqual(Object.keys(examples.entries).sort());
	const texts = Object.entries(examples.entries).map(([name, { notice }]) => notice(gallery[name]));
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

	test('both lengths in the handout’s example are shortest', () => {
		const shortest = distances.get(keyOf(planFor(EXAMPLE_LINKS.handout).start));
		expect(column(gallery.handout, 'length')).toEqual([shortest, shortest]);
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
	['ids', 'maxFrontier', gallery.ids.toReversed()]
])('in %s, %s differs the way the text says', (_, figure, [more, less]) => {
	expect(more[figure]).toBeGreaterThan(less[figure]);
});
