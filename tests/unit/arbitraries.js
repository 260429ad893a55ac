import fc from 'fast-check';
import {
	moved,
	referenceFormulas,
	referenceHeuristics,
	referenceSearch
} from './reference-search.js';

/** The parameters of `fc.assert` for a run that is the same every time. */
export const seeded = (numRuns) => ({ seed: 1880, numRuns });

const shapeWithin = (min, max) =>
	fc.record({ rows: fc.integer({ min, max }), cols: fc.integer({ min, max }) });

/** Mostly small, where paths cross often, but up to the largest allowed. */
export const shapes = fc.oneof(
	{ arbitrary: shapeWithin(2, 3), weight: 10 },
	{ arbitrary: shapeWithin(2, 6), weight: 7 },
	{ arbitrary: shapeWithin(2, 16), weight: 2 },
	{ arbitrary: fc.constant({ rows: 16, cols: 16 }), weight: 1 }
);

const permutationsOf = (items) => fc.shuffledSubarray(items, { minLength: items.length });

/** Any arrangement of the tiles, of either parity. */
export const boardsOf = ({ rows, cols }) =>
	permutationsOf([...Array(rows * cols).keys()]).map((cells) => ({ rows, cols, cells }));

export const boards = shapes.chain(boardsOf);

export const boardPairs = shapes.chain((shape) => fc.tuple(boardsOf(shape), boardsOf(shape)));

/** Never steps straight back, so that a short walk still gets somewhere. */
function walked(board, choices) {
	let previousBlank = -1;
	for (const choice of choices) {
		const onward = [...'UDLR']
			.map((move) => moved(board, move))
			.filter((next) => next && next.cells[previousBlank] !== 0);
		previousBlank = board.cells.indexOf(0);
		board = onward[choice % onward.length];
	}
	return board;
}

/** `{ start, goal }`: any goal, and a start at most `longestWalk` moves from it. */
export const puzzles = (longestWalk, goals = boards) =>
	fc
		.tuple(goals, fc.array(fc.nat(11), { maxLength: longestWalk, size: 'max' }))
		.map(([goal, choices]) => ({ start: walked(goal, choices), goal }));

export const ALGORITHMS = ['bfs', 'ucs', 'dfs', 'ids', 'greedy', 'astar', 'idastar'];

export const EVERY_ALGORITHM = [
	...ALGORITHMS,
	'bidirectional',
	'hill-climbing',
	'beam',
	'annealing'
];

export const duplicateRulesOf = (algorithm, closed = []) =>
	({
		ids: ['path', 'parent', 'none'],
		idastar: ['path', 'parent', 'none'],
		bidirectional: ['first'],
		'hill-climbing': ['parent', 'none'],
		beam: ['first', 'parent', 'none'],
		annealing: ['parent', 'none']
	})[algorithm] ?? ['cheapest', 'first', 'path', 'parent', 'none', ...closed];

/** The settings and values that the usual searches of a course do without. */
export const rareSettings = (algorithm) => ({
	cost: fc.constantFrom('unit', 'tile'),
	tieBreak: fc.constantFrom('low-h', 'fifo', 'lifo', 'low-g', 'board', 'heap', 'java-heap'),
	duplicates: fc.constantFrom(
		...duplicateRulesOf(algorithm, ['closed', 'closed-children', 'closed-taken'])
	),
	climb: fc.constantFrom('steepest', 'first'),
	sideways: fc.nat(4),
	restarts: fc.nat(3),
	beamWidth: fc.integer({ min: 1, max: 6 }),
	seed: fc.nat()
});

/** The settings of a search but its boards. All but two are sometimes left to their defaults. */
export const searchSettings = (algorithms = ALGORITHMS, more = () => ({})) =>
	fc
		.constantFrom(...algorithms)
		.chain((algorithm) =>
			fc.record(
				{
					algorithm: fc.constant(algorithm),
					heuristic: fc.constantFrom(
						...Object.keys({ ...referenceHeuristics, ...referenceFormulas })
					),
					weight: fc.constantFrom(1, 0, 0.1, 0.2, 1 / 3, 0.5, 0.7, 1.1, 1.2, 1.5, 2, 5, 100),
					moveOrder: permutationsOf([...'UDLR']).map((letters) => letters.join('')),
					tieBreak: fc.constantFrom('low-h', 'fifo', 'lifo'),
					goalTest: fc.constantFrom('expansion', 'generation'),
					duplicates: fc.constantFrom(...duplicateRulesOf(algorithm)),
					depthLimit: fc.option(fc.nat(14), { nil: undefined, freq: 2 }),
					maxNodes: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(300), fc.constant(600)),
					...more(algorithm)
				},
				{ requiredKeys: ['algorithm', 'maxNodes'], noNullPrototype: true }
			)
		)
		// Where moves cost their tiles, manhattan outgrows linear-conflict, and h would fall below 0.
		.filter(({ cost, heuristic }) => cost !== 'tile' || !heuristic?.includes('- manhattan'));

export const SMALL_SEARCH_NODES = 1000;

/** Options of `solve` for a solvable start whose search ends within about a thousand nodes. */
export const smallSearchesBy = (algorithms, more) =>
	fc
		.tuple(puzzles(16), searchSettings(algorithms, more))
		.map(([puzzle, settings]) => ({ ...puzzle, ...settings }))
		// maxNodes does not stop ids and idastar, so only running them shows that they are small.
		.filter(
			(options) =>
				!['ids', 'idastar'].includes(options.algorithm) ||
				referenceSearch(options, { giveUpAfter: SMALL_SEARCH_NODES }) !== null
		);

export const smallSearches = smallSearchesBy(ALGORITHMS);
export const anySmallSearches = smallSearchesBy(EVERY_ALGORITHM, rareSettings);
