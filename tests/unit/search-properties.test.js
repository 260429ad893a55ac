import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { createSearch } from '../../src/lib/search/index.ts';
import { readSettings, SEARCH_SETTINGS } from '../../src/lib/settings/schema.ts';
import { toTask } from '../../src/lib/settings/to-task.ts';
import {
	ALGORITHMS,
	boardsOf,
	puzzles,
	searchSettings,
	seeded,
	shapes,
	SMALL_SEARCH_NODES,
	smallSearches,
	smallSearchesBy
} from './arbitraries.js';
import {
	distancesFrom,
	keyOf,
	moved,
	played,
	referenceHeuristics,
	referenceSearch,
	solvable
} from './reference-search.js';

const taskFor = (options) => toTask(readSettings(SEARCH_SETTINGS, options));
const untimed = (result) => ({ ...result, ms: undefined });

function puzzle(text, goalName = 'blank-last') {
	const start = parseBoard(text);
	return { start, goal: namedGoal(goalName, start) };
}

const EIGHT = puzzle('724/506/831', 'blank-first');
const FIFTEEN = puzzle('14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3', 'blank-first');

/** Rebuilds each node's board from the moves that the engine announces. */
function expansionRecorder(start, capacity = Infinity) {
	const boards = [];
	const ignore = () => {};
	return {
		expandedBoards: [],
		node(parent, move) {
			boards.push(parent < 0 ? start : moved(boards[parent], 'UDLR'[move]));
		},
		expansion(node) {
			this.expandedBoards.push(keyOf(boards[node]));
		},
		get full() {
			return boards.length >= capacity;
		},
		iteration: ignore,
		discard: ignore,
		supersede: ignore,
		cut: ignore,
		end: ignore
	};
}

/** Compares the result and the order of expansion, and returns the reference's. */
function expectSameAsReference(options) {
	const reference = referenceSearch(options);
	expect(untimed(solve(options))).toEqual(reference.result);

	const recorder = expansionRecorder(options.start);
	expect(untimed(createSearch(taskFor(options), recorder).advance())).toEqual(reference.result);
	expect(recorder.expandedBoards).toEqual(reference.expandedBoards);
	return reference;
}

/** The engine's form of `estimate`, which works out every value afresh from the board. */
function readingCells(estimate, goal) {
	const evaluate = (cells) => estimate({ ...goal, cells: [...cells] }, goal);
	return { evaluate, afterMove: (h, tile, from, to, cells) => evaluate(cells), readsCells: true };
}

/** Updates h move by move, so that one board reached by two paths differs in its last bits. */
function driftingEuclidean(estimate, goal) {
	const distance = (tile, cell) => {
		const home = goal.cells.indexOf(tile);
		const down = Math.floor(cell / goal.cols) - Math.floor(home / goal.cols);
		return Math.hypot(down, (cell % goal.cols) - (home % goal.cols));
	};
	return {
		evaluate: readingCells(estimate, goal).evaluate,
		afterMove: (h, tile, from, to) => h - distance(tile, from) + distance(tile, to),
		readsCells: false
	};
}

/** Admissible, but it falls to 0 on about one board in three. */
function patchyManhattan(board, goal) {
	const checksum = board.cells.reduce((sum, tile) => (sum * 31 + tile) % 1009, 0);
	return checksum % 3 === 0 ? 0 : referenceHeuristics.manhattan(board, goal);
}

/** Returns the reference's search, or null if that is too large to compare. */
function expectSameWithHeuristic(options, estimate, adapt, giveUpAfter) {
	const reference = referenceSearch({ ...options, heuristic: estimate }, { giveUpAfter });
	if (!reference) return null;
	const recorder = expansionRecorder(options.start);
	const result = createSearch(taskFor(options), recorder, adapt(estimate, options.goal)).advance();
	// `optimal` speaks of the heuristic that the task names, which is not the one in use.
	expect(untimed(result)).toEqual({ ...reference.result, optimal: result.optimal });
	expect(recorder.expandedBoards).toEqual(reference.expandedBoards);
	return reference;
}

const reexpansions = ({ expandedBoards }) => expandedBoards.length - new Set(expandedBoards).size;

describe('the engine does what the reference search does', () => {
	test.each(ALGORITHMS)('%s, on any shape, goal and settings', (algorithm) => {
		const endings = new Set();
		fc.assert(
			fc.property(smallSearchesBy([algorithm]), (options) => {
				const { result } = expectSameAsReference(options);
				endings.add(result.limit ?? result.status);
			}),
			seeded(200)
		);
		const keepsNodes = algorithm !== 'ids' && algorithm !== 'idastar';
		expect(endings).toEqual(new Set(['solved', 'depth', ...(keepsNodes ? ['nodes'] : [])]));
	});

	test.each(ALGORITHMS)('%s, when the start is the goal and one node is allowed', (algorithm) => {
		const { goal } = EIGHT;
		const { result } = expectSameAsReference({ start: goal, goal, algorithm, maxNodes: 1 });
		expect(result).toMatchObject({ status: 'solved', moves: '', expanded: 0, generated: 1 });
	});

	test.each(['expansion', 'generation'])('at every maxNodes, testing goals at %s', (goalTest) => {
		const options = { ...puzzle('283/164/705', 'spiral'), algorithm: 'bfs', goalTest };
		for (let maxNodes = 1; maxNodes <= solve(options).generated + 1; maxNodes++)
			expectSameAsReference({ ...options, maxNodes });
	});

	test.each([
		['a fractional heuristic that drifts', referenceHeuristics.euclidean, driftingEuclidean],
		['a fractional heuristic that reads the board', referenceHeuristics.euclidean, readingCells],
		['an overestimate', referenceHeuristics['manhattan-with-blank'], readingCells],
		['an inconsistent heuristic', patchyManhattan, readingCells]
	])('with %s', (_, estimate, adapt) => {
		fc.assert(
			fc.property(
				puzzles(20),
				searchSettings(['greedy', 'astar', 'idastar']),
				(boards, settings) => {
					const options = { ...boards, ...settings };
					fc.pre(expectSameWithHeuristic(options, estimate, adapt, SMALL_SEARCH_NODES) !== null);
				}
			),
			seeded(120)
		);
	});
});

describe('searches that outgrow their first tables', () => {
	test.each([
		['bfs', { ...EIGHT, algorithm: 'bfs' }],
		['A*', { ...EIGHT, heuristic: 'misplaced', tieBreak: 'lifo' }],
		['weighted A*', { ...FIFTEEN, weight: 1.1 }],
		['greedy with a depth limit', { ...EIGHT, algorithm: 'greedy', depthLimit: 25 }],
		[
			'dfs that keeps cheaper paths',
			{ ...EIGHT, algorithm: 'dfs', duplicates: 'cheapest', depthLimit: 20 }
		]
	])('%s', (_, options) => {
		const { result } = expectSameAsReference({ ...options, maxNodes: 10_500 });
		expect(result.generated).toBeGreaterThan(10_000);
	});

	test('A* that reopens boards', () => {
		const options = { ...FIFTEEN, maxNodes: 10_500 };
		const reference = expectSameWithHeuristic(options, patchyManhattan, readingCells);
		expect(reference.result.generated).toBeGreaterThan(10_000);
		expect(reexpansions(reference)).toBeGreaterThan(0);
	});

	test('A* with a fractional heuristic, whose frontier holds many values of f', () => {
		const options = { ...FIFTEEN, maxNodes: 10_500 };
		const { result } = expectSameWithHeuristic(
			options,
			referenceHeuristics.euclidean,
			driftingEuclidean
		);
		expect(result.generated).toBeGreaterThan(10_000);
	});
});

describe('searches that outgrow their first stacks', () => {
	const TALL = puzzle('07/65/43/21', 'spiral');

	test.each([
		['dfs', { ...EIGHT, algorithm: 'dfs', maxNodes: 1500 }],
		[
			'dfs that checks its path',
			{ ...EIGHT, algorithm: 'dfs', duplicates: 'path', maxNodes: 1500 }
		],
		[
			'dfs that backs up from a depth limit',
			{ ...TALL, algorithm: 'dfs', depthLimit: 130, maxNodes: 3000 }
		],
		[
			'greedy that checks its path',
			{ ...FIFTEEN, algorithm: 'greedy', duplicates: 'path', maxNodes: 3000 }
		],
		['IDA*', { ...EIGHT, algorithm: 'idastar', weight: 20 }],
		[
			'IDA* that checks its path',
			{ ...EIGHT, algorithm: 'idastar', weight: 20, duplicates: 'path' }
		]
	])('%s', (_, options) => {
		expect(expectSameAsReference(options).result.maxDepth).toBeGreaterThan(64);
	});
});

describe('running a search in slices', () => {
	test('never changes it, and each slice makes just the expansions asked for', () => {
		const sliceLengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
		fc.assert(
			fc.property(smallSearches, sliceLengths, (options, lengths) => {
				const whole = expansionRecorder(options.start);
				const expected = createSearch(taskFor(options), whole).advance();

				const sliced = expansionRecorder(options.start);
				const search = createSearch(taskFor(options), sliced);
				let result = null;
				for (let slice = 0, asked = 0; !result; slice++) {
					const length = lengths[slice % lengths.length];
					result = search.advance(Infinity, length);
					asked += length;
					expect(search.expanded).toBe(Math.min(asked, expected.expanded));
				}
				expect(untimed(result)).toEqual(untimed(expected));
				expect(sliced.expandedBoards).toEqual(whole.expandedBoards);
				expect(search.advance()).toEqual(result);
			}),
			seeded(200)
		);
	});

	test.each(['astar', 'idastar'])('of no time at all still finishes %s', (algorithm) => {
		const options = { ...EIGHT, algorithm, weight: 0.8 };
		const search = createSearch(taskFor(options));
		let result = search.advance(0);
		expect(result).toBeNull();
		while (!result) result = search.advance(0);
		expect(untimed(result)).toEqual(untimed(solve(options)));
	});
});

test('ids and idastar go on unchanged once their recorder is full', () => {
	fc.assert(
		fc.property(smallSearchesBy(['ids', 'idastar']), fc.nat(30), (options, capacity) => {
			const result = createSearch(
				taskFor(options),
				expansionRecorder(options.start, capacity)
			).advance();
			expect(untimed(result)).toEqual(untimed(solve(options)));
		}),
		seeded(60)
	);
});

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
		const pairs = shapes.chain((shape) => fc.tuple(boardsOf(shape), boardsOf(shape)));
		fc.assert(
			fc.property(pairs, fc.constantFrom(...ALGORITHMS), ([start, goal], algorithm) => {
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
