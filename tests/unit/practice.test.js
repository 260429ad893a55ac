import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { readLab } from '../../src/lib/settings/lab.ts';
import { anotherSeed, planPractice } from '../../src/lib/settings/practice.ts';
import { answerKey, Exercise } from '../../src/lib/study/exercise.ts';
import { markEstimate, markPick } from '../../src/lib/study/marking.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { record, taskFor } from './engine-helpers.js';
import { distancesFrom, keyOf, referenceSearch } from './reference-search.js';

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
		[UP, 4, 4, { code: 'wrong-f', g: 1, guess: { code: 'forgot-g' } }],
		[UP, 4, 9, { code: 'wrong-f', g: 1 }],
		[UP_UP, 3, 4, { code: 'wrong-f', g: 2, guess: { code: 'parents-g' } }],
		[UP, 3, 4, { code: 'too-low', guess: { code: 'other-heuristic', heuristic: 'misplaced' } }],
		[UP, 7, 8, { code: 'too-high' }],
		[UP, 1, 2, { code: 'too-low' }],
		[
			{ ...UP, heuristic: 'misplaced' },
			4,
			5,
			{ code: 'too-high', guess: { code: 'other-heuristic', heuristic: 'manhattan' } }
		],
		[
			{ ...UP, heuristic: 'misplaced' },
			5,
			6,
			{ code: 'too-high', guess: { code: 'counted-placed' } }
		],
		[{ ...UP, algorithm: 'greedy' }, 4, undefined, null],
		[{ ...UP, weight: '1.333' }, 4, 6.33, null],
		[{ ...UP, weight: '2' }, 4, 5, { code: 'wrong-f', g: 1 }],
		[ROOT, 6, 6, { code: 'too-high', guess: { code: 'blank-counted' } }],
		[
			{ ...ROOT, heuristic: 'misplaced' },
			5,
			5,
			{ code: 'too-high', guess: { code: 'blank-counted' } }
		],
		[REVERSED, 12, 12, null],
		[REVERSED, 14, 14, { code: 'too-high', guess: { code: 'pairwise-conflict' } }]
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

test('in BFS only siblings tie', () => {
	// Nodes 5 and 6 are children of node 1, and node 7, at the same depth, of node 2.
	const { trace } = record({ start: '123405786', algorithm: 'bfs' });
	expect([5, 6, 7].map((picked) => markPick(trace, picked, 5))).toEqual(['right', 'tied', 'wrong']);
});

test('answers from a link are replayed, up to the first that does not fit its question', () => {
	const key = answerKey(taskFor({ ...CLASSIC, heuristic: 'misplaced' }));
	const { answers } = readLab({ answers: '5:5,6:6,4:4,n0,3:4,5:6,5:6,n2,n1,n7,3:5' });
	const exercise = new Exercise(key, answers);
	expect(exercise).toMatchObject({ step: 2, asked: 4, score: { right: 3, asked: 5 } });
	expect(exercise.answers).toHaveLength(9);
	expect(exercise.mistakes.map(({ answer }) => answer)).toEqual([{ h: 5, f: 5 }, { node: 2 }]);
});

describe('exercises', () => {
	const exercise = (settings) =>
		planPractice(readLab({ mode: 'practice', ...settings })).panels[0].task;

	test.each([
		['1', 'misplaced', [3, 5], [0, 0], 37],
		['2', 'manhattan', [6, 9], [1, 2], 62],
		['3', 'manhattan', [7, 10], [3, 6], 122]
	])(
		'level %s is %s for %j moves with %j detours: %i boards',
		(level, heuristic, moves, detours, size) => {
			const within = (value, [least, most]) => value >= least && value <= most;
			const goal = parseBoard('123456780');
			const pool = [...distancesFrom(goal, moves[1]).keys()].filter((key) => {
				const { length, expanded } = referenceSearch({
					start: parseBoard(key),
					goal,
					heuristic
				}).result;
				return within(length, moves) && within(expanded - length, detours);
			});
			expect(pool).toHaveLength(size);
			const tasks = range(200).map((seed) => exercise({ level, seed: `${seed}` }));
			for (const task of tasks) {
				expect(task.heuristic).toBe(heuristic);
				expect(pool).toContain(keyOf(task.start));
			}
			expect(new Set(tasks.map(({ start }) => keyOf(start))).size).toBeGreaterThan(size / 2);
		}
	);

	test('a new exercise passes over seeds that give the same board', () => {
		const seeds = [7, 7, 8];
		const { start } = exercise({ seed: '7' });
		expect(anotherSeed(1, undefined, start, () => seeds.shift())).toBe(8);
		expect(exercise({ seed: '8' }).start).not.toEqual(start);
		expect(anotherSeed(1, undefined, start, () => 7)).toBe(7);
	});

	test('links that a class already has keep their boards', () => {
		const starts = ['1', '2', '3'].map((level) =>
			exercise({ level, seed: '42' }).start.cells.join('')
		);
		expect(starts).toEqual(['123046758', '403216758', '136452078']);
	});

	test('a lecturer may give the goal or the start', () => {
		const { start, goal } = exercise({ goal: '012/345' });
		expect([3, 4, 5]).toContain(referenceSearch({ start, goal }).result.length);
		expect(exercise(CLASSIC).start).toEqual(parseBoard(CLASSIC.start));
	});

	test.each([{ algorithm: 'idastar' }, { heuristic: 'pdb' }, { depthLimit: '3' }])(
		'%j cannot be played by hand',
		(settings) => expect(() => exercise(settings)).toThrow('not-for-practice')
	);
});
