import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { planCheck } from '../../src/lib/settings/check.ts';
import * as count from '../../src/lib/study/check/count.ts';
import { boardsOf, puzzles, seeded } from './arbitraries.js';
import {
	distancesFrom,
	keyOf,
	played,
	referenceHeuristics,
	referenceSearch
} from './reference-search.js';

// Nilsson's example, whose only shortest solution is UULDR.
const START = parseBoard('283/164/705');
const GOAL = parseBoard('123/804/765');

describe('a count', () => {
	const toBlankFirst = (start) => planCheck({ start, goal: 'blank-first' });
	const explain = (task, figure) =>
		count.explanations(count.matchesAmong(count.variantsOf(task), figure), task);

	test('696 is oldest-first ties with cheaper paths dropped', () => {
		const found = explain(toBlankFirst('618402735'), 696);
		const dropped = found.find(
			({ task }) =>
				task.tieBreak === 'fifo' && task.duplicates === 'first' && task.heuristic === 'manhattan'
		);
		expect(dropped).toMatchObject({ counting: 'expanded', task: { goalTest: 'expansion' } });
		expect(dropped.moveOrders).toContain('UDLR');
	});

	test.each([
		[{ tieBreak: 'lifo', moveOrder: 'RLDU' }, 'expanded'],
		[{ heuristic: 'manhattan-with-blank', goalTest: 'generation' }, 'generated'],
		[{ duplicates: 'parent', tieBreak: 'fifo' }, 'with-goal'],
		[{ algorithm: 'bfs', goalTest: 'generation' }, 'expanded'],
		[{ algorithm: 'ids', duplicates: 'none' }, 'with-goal'],
		[{ algorithm: 'idastar', moveOrder: 'LRUD' }, 'generated']
	])('of a program with %j is traced to it, and every lead is true', (habits, counting) => {
		const figureOf = (options, counting) => {
			const { expanded, generated } = referenceSearch(options).result;
			return { expanded, generated, 'with-goal': expanded + 1 }[counting];
		};
		const start = played(START, 'L');
		const figure = figureOf({ start, goal: GOAL, ...habits }, counting);
		const task = planCheck({ start, goal: GOAL, algorithm: habits.algorithm });
		const matches = count.matchesAmong(count.variantsOf(task), figure);
		expect(matches).toContainEqual({ task: expect.objectContaining(habits), counting });
		for (const match of matches) expect(figureOf(match.task, match.counting)).toBe(figure);
	});

	test.each([
		[{}, []],
		[{ algorithm: 'bfs', duplicates: 'first' }, []],
		[{ heuristic: 'pairwise-conflict' }, ['pairs']],
		[{ heuristic: 'misplaced-with-blank', duplicates: 'first' }, ['blank', 'dropped']]
	])('%j has the mistakes %j', (settings, mistakes) => {
		expect(count.mistakesIn(planCheck({ start: START, ...settings }))).toEqual(mistakes);
	});

	test('the default conventions are offered first', () => {
		const task = planCheck({ start: START, goal: GOAL });
		expect(explain(task, 5)[0]).toMatchObject({ task, counting: 'expanded' });
	});

	test.each([
		['618402735', { cost: 20, least: 293, most: 711 }],
		['724506831', { cost: 26, least: 1451, most: 4085 }]
	])('the bounds for %s', (start, bounds) => {
		expect(count.usualCounts(toBlankFirst(start)).bounds).toEqual(bounds);
	});

	test('the bounds count the boards by their true f', () => {
		const goals = fc.oneof(boardsOf({ rows: 2, cols: 3 }), boardsOf({ rows: 2, cols: 2 }));
		const heuristics = fc.constantFrom('misplaced', 'manhattan', 'euclidean');
		fc.assert(
			fc.property(puzzles(30, goals), heuristics, ({ start, goal }, heuristic) => {
				const distances = distancesFrom(start);
				const cost = distances.get(keyOf(goal));
				const values = [...distances].map(
					([key, g]) =>
						g + referenceHeuristics[heuristic]({ ...goal, cells: JSON.parse(`[${key}]`) }, goal)
				);
				expect(count.usualCounts(planCheck({ start, goal, heuristic })).bounds).toEqual({
					cost,
					least: values.filter((f) => f < cost - 1e-9).length,
					most: values.filter((f) => f < cost + 1e-9).length - 1
				});
			}),
			seeded(100)
		);
	});

	test.each([{ algorithm: 'greedy' }, { heuristic: '2*manhattan' }, { heuristic: 'pdb' }])(
		'%j has no bounds',
		(settings) => {
			const { expanded, bounds } = count.usualCounts(planCheck({ start: '412/053', ...settings }));
			expect([expanded, bounds]).toEqual([4, null]);
		}
	);
});
