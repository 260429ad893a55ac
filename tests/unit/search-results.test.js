import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { isComplete } from '../../src/lib/search/algorithms/index.ts';
import { createSearch } from '../../src/lib/search/index.ts';
import {
	ALGORITHMS,
	anySmallSearches,
	EVERY_ALGORITHM,
	boardPairs,
	puzzles,
	searchSettings,
	rareSettings,
	seeded
} from './arbitraries.js';
import { FIFTEEN, taskFor, untimed } from './engine-helpers.js';
import {
	distancesFrom,
	keyOf,
	moved,
	played,
	referenceSearch,
	solvable
} from './reference-search.js';

/** The least cost from each board to the goal when a move costs its tile, by relaxing every move. */
function costsTo(goal) {
	const costs = new Map([[keyOf(goal), 0]]);
	const changed = [goal];
	for (const board of changed)
		for (const next of [...'UDLR'].map((move) => moved(board, move)).filter(Boolean)) {
			const cost = costs.get(keyOf(board)) + next.cells[board.cells.indexOf(0)];
			if (cost >= costs.get(keyOf(next))) continue;
			costs.set(keyOf(next), cost);
			changed.push(next);
		}
	return costs;
}

describe('a result', () => {
	test('has moves that lead from the start to the goal, within the depth limit', () => {
		fc.assert(
			fc.property(anySmallSearches, (options) => {
				const { status, moves, length } = solve(options);
				fc.pre(status === 'solved');
				expect(played(options.start, moves)).toEqual(options.goal);
				expect(moves).toHaveLength(length);
				expect(length).toBeLessThanOrEqual(options.depthLimit ?? Infinity);
			}),
			seeded(150)
		);
	});

	test.each(['2,0,5/1,4,3', '7,2/0,4/1,6/3,5'])('is a cheapest way to %s if it says so', (text) => {
		const goal = parseBoard(text);
		const least = { unit: distancesFrom(goal), tile: costsTo(goal) };
		const claiming = searchSettings(
			['bfs', 'ucs', 'ids', 'bidirectional', 'astar', 'idastar'],
			rareSettings
		);
		fc.assert(
			fc.property(puzzles(24, fc.constant(goal)), claiming, ({ start }, settings) => {
				const task = taskFor({ ...settings, start, goal, maxNodes: 20_000 });
				const result = createSearch(task).advance(Infinity, 20_000);
				fc.pre(result?.optimal === true);
				expect(result.cost).toBe(least[task.cost].get(keyOf(start)));
			}),
			seeded(400)
		);
	});

	test('ends at the depth limit despite a solution within it only if it is not complete', () => {
		const goal = parseBoard('7,2/0,4/1,6/3,5');
		const distances = distancesFrom(goal);
		const settings = searchSettings(EVERY_ALGORITHM, rareSettings);
		const missed = new Set();
		fc.assert(
			fc.property(puzzles(24, fc.constant(goal)), settings, ({ start }, settings) => {
				const depthLimit = distances.get(keyOf(start));
				const task = taskFor({ ...settings, start, goal, depthLimit, maxNodes: 20_000 });
				if (createSearch(task).advance(Infinity, 20_000)?.limit !== 'depth') return;
				expect(isComplete(task)).toBe(false);
				missed.add(task.algorithm);
			}),
			seeded(2000)
		);
		expect(missed).toContain('dfs');
	});

	test('is unsolvable, with every count 0, exactly when parity says so', () => {
		fc.assert(
			fc.property(boardPairs, fc.constantFrom(...EVERY_ALGORITHM), ([start, goal], algorithm) => {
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
