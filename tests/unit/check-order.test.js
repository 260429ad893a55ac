import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { planCheck } from '../../src/lib/settings/check.ts';
import { checkOrder } from '../../src/lib/study/check/order.ts';
import { boardsOf, puzzles, seeded } from './arbitraries.js';
import { distancesFrom, referenceHeuristics, referenceSearch } from './reference-search.js';

// Nilsson's example, whose only shortest solution is UULDR.
const START = parseBoard('283/164/705');
const GOAL = parseBoard('123/804/765');
const THREE_BY_THREE = boardsOf({ rows: 3, cols: 3 });

describe('an expansion order', () => {
	/** Conventions that the student is not asked for. */
	const habits = fc.record({
		tieBreak: fc.constantFrom('low-h', 'fifo', 'lifo'),
		moveOrder: fc.shuffledSubarray([...'UDLR'], { minLength: 4 }).map((order) => order.join('')),
		goalTest: fc.constantFrom('expansion', 'generation')
	});
	const searches = fc.record({
		algorithm: fc.constantFrom('astar', 'astar', 'greedy', 'ucs', 'bfs', 'dfs'),
		heuristic: fc.constantFrom('misplaced', 'manhattan', 'euclidean', 'manhattan-with-blank'),
		duplicates: fc.constantFrom(undefined, 'cheapest', 'first', 'path', 'parent', 'none')
	});

	test('passes under any tie rule, move order and goal test', () => {
		fc.assert(
			fc.property(puzzles(14, THREE_BY_THREE), searches, habits, (puzzle, search, habits) => {
				const given = { ...puzzle, ...search };
				const { result, expandedBoards } = referenceSearch({ ...given, ...habits, maxNodes: 150 });
				fc.pre(expandedBoards.length > 0);
				const check = checkOrder(expandedBoards.join('\n'), planCheck(given));
				expect(check).toMatchObject({ fault: null, listed: expandedBoards.length });
				if (result.status === 'solved' && habits.goalTest === 'expansion')
					expect(check.complete).toBe(true);
			}),
			seeded(400)
		);
	});

	test('with a board of higher f moved forward fails just there', () => {
		fc.assert(
			fc.property(puzzles(20, THREE_BY_THREE), habits, fc.nat(), (puzzle, habits, choice) => {
				const given = { ...puzzle, heuristic: 'misplaced' };
				const order = referenceSearch({ ...given, ...habits, maxNodes: 80 }).expandedBoards;
				const g = distancesFrom(puzzle.start, 10);
				const f = (key) => g.get(key) + referenceHeuristics.misplaced(parseBoard(key), puzzle.goal);
				const at = 1 + (choice % (order.length - 1));
				const later = at < order.length && order.find((key) => f(key) > f(order[at]));
				fc.pre(Boolean(later));
				const spoilt = order.toSpliced(at, 0, later).join('\n');
				const { fault, script } = checkOrder(spoilt, planCheck(given));
				expect([fault.line, script.length]).toEqual([at + 1, at]);
				if (fault.code === 'not-next') expect(fault.betterF).toBe(f(order[at]));
				else expect(fault.code).toBe('not-generated');
			}),
			seeded(40)
		);
	});

	const task = planCheck({ start: START, goal: GOAL, heuristic: 'misplaced' });
	const sound = ['283164705', '283104765', '283014765', '203184765', '023184765', '123084765'];

	test.each([
		[sound, { fault: null, complete: true }],
		[[...sound, '123804765'], { fault: null, complete: true }],
		[sound.slice(0, 4), { fault: null, complete: false }],
		[sound.slice(1), { fault: { code: 'not-start', line: 1 } }],
		[sound.toSpliced(3, 1), { fault: { code: 'not-generated', line: 4 } }],
		[sound.with(3, sound[1]), { fault: { code: 'expanded-before', line: 4, step: 2 } }],
		[sound.with(2, '283140765'), { fault: { code: 'not-next', line: 3, f: 6, betterF: 5 } }],
		[[...sound, '123804765', '283140765'], { fault: { code: 'after-goal', line: 8 } }]
	])('%j', (boards, expected) => {
		expect(checkOrder(boards.join('\n'), task)).toMatchObject(expected);
	});

	test.each([
		['after their steps', (board, step) => `${step}: ${board}`],
		['after their costs', (board, step) => `g=${step} h=4 f=${step + 4}: ${board}`],
		['before their costs', (board, step) => `${board} g=${step} h=4 f=${step + 4}`],
		['as tuples, with costs', (board, step) => `Expanding (${[...board].join(', ')}) f=${step}`]
	])('is read from a log with boards %s', (_, write) => {
		expect(checkOrder(sound.map(write).join('\n'), task)).toMatchObject({ listed: 6, fault: null });
	});

	test('of a tree search is put down to its duplicate rule', () => {
		const given = { start: START, goal: GOAL, algorithm: 'bfs' };
		const { expandedBoards } = referenceSearch({ ...given, duplicates: 'none' });
		expect(checkOrder(expandedBoards.join('\n'), planCheck(given))).toMatchObject({
			fault: { code: 'expanded-before', step: 1 },
			passesWith: 'none'
		});
	});
});
