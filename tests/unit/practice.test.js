import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { markEstimate, markPick } from '../../src/lib/study/marking.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { record } from './engine-helpers.js';
import { keyOf, referenceSearch } from './reference-search.js';

const CLASSIC = { start: '283/164/705', goal: 'spiral' };

describe('marking h and f', () => {
	// The blank has moved up: g is 1, Manhattan distance 4, and 3 tiles are misplaced.
	const UP = { ...CLASSIC, node: 1 };
	// And up again: g is 2, and Manhattan distance 3.
	const UP_UP = { ...CLASSIC, node: 4 };
	// The start: Manhattan distance is 5, or 6 with the blank; 4 tiles are misplaced, or 5.
	const ROOT = { ...CLASSIC, node: 0 };
	// Manhattan distance is 6. Four pairs are reversed, and three tiles must step aside.
	const REVERSED = { start: '321/546/780', node: 0, heuristic: 'linear-conflict' };

	test.each([
		[UP, 4, 5, null],
		[UP, 4, 4, { code: 'forgot-g', g: 1 }],
		[UP, 4, 9, { code: 'bad-sum', g: 1 }],
		[UP_UP, 3, 4, { code: 'parents-g', g: 2 }],
		[UP, 3, 4, { code: 'other-heuristic', heuristic: 'misplaced' }],
		[UP, 7, 8, { code: 'too-high' }],
		[UP, 1, 2, { code: 'too-low' }],
		[{ ...UP, heuristic: 'misplaced' }, 4, 5, { code: 'other-heuristic', heuristic: 'manhattan' }],
		[{ ...UP, heuristic: 'misplaced' }, 5, 6, { code: 'counted-placed' }],
		[{ ...UP, algorithm: 'greedy' }, 4, NaN, null],
		[{ ...UP, weight: '1.333' }, 4, 6.33, null],
		[{ ...UP, weight: '2' }, 4, 5, { code: 'bad-sum', g: 1 }],
		[ROOT, 6, 6, { code: 'counted-blank' }],
		[{ ...ROOT, heuristic: 'misplaced' }, 5, 5, { code: 'counted-blank' }],
		[REVERSED, 12, 12, null],
		[REVERSED, 14, 14, { code: 'counted-pairs' }]
	])('%j with h = %d and f = %d', ({ node, ...settings }, h, f, slip) => {
		const { trace } = record(settings);
		const board = new BoardCursor(trace).boardOf(node);
		expect(markEstimate(trace, node, board, { h, f })).toEqual(slip);
	});
});

test('a pick that only the tie rule separates is not wrong', () => {
	// After two expansions, nodes 4 and 5 have f = 5, and node 6 has f = 6.
	const { trace } = record({ ...CLASSIC, heuristic: 'misplaced' });
	expect([4, 5, 6].map((picked) => markPick(trace, picked, 4))).toEqual(['right', 'tied', 'wrong']);
});

describe('exercises', () => {
	const exercise = (settings) => planLab({ mode: 'practice', ...settings }).panels[0].task;

	test.each([
		['1', 'misplaced', 3, 0, 0],
		['2', 'manhattan', 7, 1, 2],
		['3', 'manhattan', 8, 3, 6]
	])(
		'level %s is %s for %i moves, with %i to %i detours',
		(level, heuristic, moves, least, most) => {
			const tasks = range(30).map((seed) => exercise({ level, seed: `${seed}` }));
			for (const { start, goal, ...task } of tasks) {
				const { length, expanded } = referenceSearch({ start, goal, heuristic }).result;
				expect([task.heuristic, length]).toEqual([heuristic, moves]);
				expect(range(least, most + 1)).toContain(expanded - length);
			}
			expect(new Set(tasks.map(({ start }) => keyOf(start))).size).toBeGreaterThan(5);
		}
	);

	test('links that a class already has keep their boards', () => {
		const starts = ['1', '2', '3'].map((level) =>
			exercise({ level, seed: '42' }).start.cells.join('')
		);
		expect(starts).toEqual(['123460758', '243156708', '162453780']);
	});

	test('a lecturer may give the goal or the start', () => {
		const { start, goal } = exercise({ goal: '012/345' });
		expect(referenceSearch({ start, goal }).result.length).toBe(3);
		expect(exercise(CLASSIC).start).toEqual(parseBoard(CLASSIC.start));
	});

	test.each([{ algorithm: 'idastar' }, { heuristic: 'pdb' }, { depthLimit: '3' }])(
		'%j cannot be played by hand',
		(settings) => expect(() => exercise(settings)).toThrow('not-for-practice')
	);
});
