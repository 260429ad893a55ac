import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { createSearch } from '../../src/lib/search/index.ts';
import {
	ALGORITHMS,
	boardPairs,
	puzzles,
	searchSettings,
	seeded,
	smallSearches
} from './arbitraries.js';
import { FIFTEEN, taskFor, untimed } from './engine-helpers.js';
import { distancesFrom, keyOf, played, referenceSearch, solvable } from './reference-search.js';

describe('a result', () => {
	test('has moves that lead from the start to the goal, within the depth limit', () => {
		fc.assert(
			fc.property(smallSearches, (options) => {
				const { status, moves, length } = solve(options);
				fc.pre(status === 'solved');
				expect(played(options.start, moves)).toEqual(options.goal);
				expect(moves).toHaveLength(length);
				expect(length).toBeLessThanOrEqual(options.depthLimit ?? Infinity);
			}),
			seeded(150)
		);
	});

	test.each(['2,0,5/1,4,3', '7,2/0,4/1,6/3,5'])('is a shortest way to %s if it says so', (text) => {
		const goal = parseBoard(text);
		const distances = distancesFrom(goal);
		const claiming = searchSettings(['bfs', 'ucs', 'ids', 'astar', 'idastar']);
		fc.assert(
			fc.property(puzzles(24, fc.constant(goal)), claiming, ({ start }, settings) => {
				const task = taskFor({ ...settings, start, goal, maxNodes: 20_000 });
				const result = createSearch(task).advance(Infinity, 20_000);
				fc.pre(result?.optimal === true);
				expect(result.length).toBe(distances.get(keyOf(start)));
			}),
			seeded(200)
		);
	});

	test('is unsolvable, with every count 0, exactly when parity says so', () => {
		fc.assert(
			fc.property(boardPairs, fc.constantFrom(...ALGORITHMS), ([start, goal], algorithm) => {
				const options = { start, goal, algorithm, depthLimit: 1 };
				const result = solve(options);
				expect(result.status !== 'unsolvable').toBe(solvable(start, goal));
				expect(untimed(result)).toEqual(referenceSearch(options).result);
			}),
			seeded(100)
		);
	});

	// No algorithm can finish this board before its first look at the clock.
	test.each(ALGORITHMS)('of %s says when the time ran out', (algorithm) => {
		const result = solve({
			...FIFTEEN,
			algorithm,
			heuristic: 'misplaced',
			depthLimit: 57,
			maxSeconds: 1e-9
		});
		expect(result).toMatchObject({
			status: 'limit',
			limit: 'time',
			length: null,
			moves: null,
			optimal: false
		});
	});
});
