import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { prepareHeuristic } from '../../src/lib/heuristics/index.ts';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { startSearch } from '../../src/lib/search/index.ts';
import {
	EVERY_ALGORITHM,
	puzzles,
	rareSettings,
	searchSettings,
	seeded,
	SMALL_SEARCH_NODES,
	smallSearchesBy
} from './arbitraries.js';
import {
	EIGHT,
	expansionRecorder,
	FIFTEEN,
	puzzle,
	searchOf,
	taskFor,
	untimed
} from './engine-helpers.js';
import { referenceFormulas, referenceHeuristics, referenceSearch } from './reference-search.js';

const INFORMED = ['greedy', 'astar', 'idastar'];

/** Compares the result and the order of expansion, and returns the reference's. */
function expectSameAsReference(options) {
	const reference = referenceSearch(options);
	expect(untimed(solve(options))).toEqual(reference.result);

	const recorder = expansionRecorder(options.start, Infinity, options);
	expect(untimed(searchOf(taskFor(options), recorder).advance())).toEqual(reference.result);
	expect(recorder.expandedBoards).toEqual(reference.expandedBoards);
	return reference;
}

/** The engine's form of `estimate`, which works out every value afresh from the board. */
function readingCells(estimate, goal) {
	const evaluate = (cells) => estimate({ ...goal, cells: [...cells] }, goal);
	const afterMove = (h, depth, tile, from, to, cells) =>
		evaluate(cells.with(to, tile).with(from, 0));
	return { evaluate, afterMove, hDeltas: null };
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
		afterMove: (h, depth, tile, from, to) => h - distance(tile, from) + distance(tile, to),
		hDeltas: null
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
	// The engine assumes nothing of a formula, such as that its values are whole.
	const task = taskFor({ ...options, heuristic: '0' });
	const result = startSearch(task, adapt(estimate, options.goal), recorder).advance();
	// `optimal` speaks of the heuristic that the task names, which is not the one in use.
	expect(untimed(result)).toEqual({ ...reference.result, optimal: result.optimal });
	expect(recorder.expandedBoards).toEqual(reference.expandedBoards);
	return reference;
}

const reexpansions = ({ expandedBoards }) => expandedBoards.length - new Set(expandedBoards).size;

describe('the engine does what the reference search does', () => {
	test.each(EVERY_ALGORITHM)('%s, on any shape, goal and settings', (algorithm) => {
		const endings = new Set();
		fc.assert(
			fc.property(smallSearchesBy([algorithm], rareSettings), (options) => {
				const { result } = expectSameAsReference(options);
				endings.add(result.limit ?? result.status);
			}),
			seeded(300)
		);
		const keepsNodes = algorithm !== 'ids' && algorithm !== 'idastar';
		expect(endings.delete('nodes')).toBe(keepsNodes);
		// A beam seldom runs out of children, and annealing takes long to cool.
		if (algorithm !== 'beam') expect(endings.delete('stuck')).toBe(algorithm === 'hill-climbing');
		expect([...endings]).toEqual(expect.arrayContaining(['solved', 'depth']));
	});

	test.each(EVERY_ALGORITHM)(
		'%s, when the start is the goal and one node is allowed',
		(algorithm) => {
			const { goal } = EIGHT;
			const { result } = expectSameAsReference({ start: goal, goal, algorithm, maxNodes: 1 });
			expect(result).toMatchObject({ status: 'solved', moves: '', expanded: 0, generated: 1 });
		}
	);

	test.each([
		{ ...FIFTEEN, algorithm: 'annealing', heuristic: 'misplaced', cost: 'tile' },
		{ ...puzzle('486/370/251'), algorithm: 'beam', beamWidth: 1 }
	])('when $algorithm is stuck', (options) => {
		expect(expectSameAsReference(options).result.status).toBe('stuck');
	});

	test('with nilsson', () => {
		const goals = fc.constantFrom(...['123/804/765', '158/207/346'].map(parseBoard));
		fc.assert(
			fc.property(puzzles(30, goals), (boards) => {
				expectSameAsReference({ ...boards, heuristic: 'nilsson', maxNodes: 300 });
			}),
			seeded(40)
		);
	});

	test.each(['expansion', 'generation'])('at every maxNodes, testing goals at %s', (goalTest) => {
		const options = { ...puzzle('283/164/705', 'spiral'), algorithm: 'bfs', goalTest };
		for (let maxNodes = 1; maxNodes <= solve(options).generated + 1; maxNodes++)
			expectSameAsReference({ ...options, maxNodes });
	});

	test.each([
		['a fractional heuristic that drifts', referenceHeuristics.euclidean, driftingEuclidean],
		['an inconsistent heuristic', patchyManhattan, readingCells]
	])('with %s', (_, estimate, adapt) => {
		fc.assert(
			fc.property(puzzles(20), searchSettings(INFORMED), (boards, settings) => {
				const options = { ...boards, ...settings };
				fc.pre(expectSameWithHeuristic(options, estimate, adapt, SMALL_SEARCH_NODES) !== null);
			}),
			seeded(80)
		);
	});

	test.each(Object.keys({ ...referenceHeuristics, ...referenceFormulas }))(
		'with %s, on a longer search',
		(heuristic) => {
			expectSameAsReference({ ...EIGHT, heuristic, maxNodes: 1000 });
			expectSameAsReference({
				...puzzle('713/246/580'),
				heuristic,
				algorithm: 'idastar',
				weight: 0.7
			});
		}
	);

	test.each([0.7, 1.1, 3, 49])('with values too large to add 1e-9 to, at weight %d', (weight) => {
		const options = { ...puzzle('713/246/580'), algorithm: 'idastar', weight, depthLimit: 8 };
		const estimate = (board, goal) => 987654321.1 * referenceHeuristics.manhattan(board, goal);
		const { result } = referenceSearch({ ...options, heuristic: estimate });
		const search = startSearch(taskFor(options), readingCells(estimate, options.goal), null);
		expect(search.advance(Infinity, result.expanded + 1)).toMatchObject({
			moves: result.moves,
			generated: result.generated
		});
	});

	// The tables' values are checked on their own; this is about following them along a search.
	test.each([
		['pdb', '283/104/765'],
		['pdb', '1,2,3,4/5,0,6,7/8,9,10,11'],
		['perfect', '3071/5264']
	])('with %s, towards %s', (heuristic, text) => {
		const goal = parseBoard(text);
		const prepare = () => finish(prepareHeuristic(heuristic, goal));
		const table = prepare();
		const estimate = ({ cells }) => table.evaluate(cells);
		fc.assert(
			fc.property(puzzles(40, fc.constant(goal)), searchSettings(INFORMED), (boards, settings) => {
				const options = { ...boards, ...settings, heuristic };
				fc.pre(expectSameWithHeuristic(options, estimate, prepare, SMALL_SEARCH_NODES) !== null);
			}),
			seeded(40)
		);
	});

	test.each([
		{ heuristic: 'manhattan-with-blank' },
		{ heuristic: '3*(linear-conflict - manhattan) + misplaced' },
		{ heuristic: 'manhattan', weight: 2 },
		{ heuristic: 'euclidean', weight: 2.5 }
	])('when %j makes A* reopen boards', (settings) => {
		const reference = expectSameAsReference({ ...EIGHT, ...settings, maxNodes: 3000 });
		expect(reexpansions(reference)).toBeGreaterThan(0);
	});
});

describe('searches that outgrow their first tables', () => {
	test.each([
		['bfs', { ...EIGHT, algorithm: 'bfs' }],
		['A*', { ...EIGHT, heuristic: 'misplaced', tieBreak: 'lifo' }],
		['A* on a heap with a closed list', { ...FIFTEEN, tieBreak: 'heap', duplicates: 'closed' }],
		['bidirectional', { ...FIFTEEN, algorithm: 'bidirectional' }],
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
		const { result } = expectSameAsReference({
			...FIFTEEN,
			heuristic: 'euclidean',
			maxNodes: 10_500
		});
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
			'IDA* with a formula',
			{ ...EIGHT, algorithm: 'idastar', heuristic: 'max(misplaced, 2*manhattan)', weight: 10 }
		],
		[
			'IDA* that checks its path',
			{ ...EIGHT, algorithm: 'idastar', weight: 20, duplicates: 'path' }
		]
	])('%s', (_, options) => {
		expect(expectSameAsReference(options).result.maxDepth).toBeGreaterThan(64);
	});
});
