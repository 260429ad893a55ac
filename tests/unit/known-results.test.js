import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { distancesTo } from '../../src/lib/puzzle/distances.ts';
import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { listenTo } from '../../src/lib/search/listen-to.ts';
import { searchOf, taskFor } from './engine-helpers.js';
import { played, referenceSearch } from './reference-search.js';

// The figures that these courses give students to check their own programs against.
const PUBLISHED = [
	[
		'Columbia CSMM.101x: bfs three moves from the goal',
		{ start: '125340678', goal: 'blank-first', algorithm: 'bfs' },
		{ moves: 'ULL', expanded: 10, maxDepth: 4, maxFrontier: 12 }
	],
	[
		'Columbia CSMM.101x: dfs three moves from the goal',
		{ start: '125340678', goal: 'blank-first', algorithm: 'dfs' },
		{ moves: 'ULL', expanded: 181437, maxDepth: 66125, maxFrontier: 42913 }
	],
	[
		'Columbia CSMM.101x: bfs twenty moves from the goal',
		{ start: '618402735', goal: 'blank-first', algorithm: 'bfs' },
		{ length: 20, expanded: 54094, maxDepth: 21 }
	],
	[
		'Columbia CSMM.101x: dfs twenty moves from the goal',
		{ start: '618402735', goal: 'blank-first', algorithm: 'dfs' },
		{ length: 46142, expanded: 51015, maxDepth: 46142 }
	],
	[
		'Columbia CSMM.101x: A* that never replaces a node',
		{
			start: '618402735',
			goal: 'blank-first',
			algorithm: 'astar',
			tieBreak: 'fifo',
			duplicates: 'first'
		},
		{ length: 20, expanded: 696 }
	],
	[
		'Princeton COS 226: A* that only avoids undoing a move',
		{ start: '013425786', tieBreak: 'fifo', duplicates: 'parent' },
		{ length: 4, expanded: 4, generated: 10 }
	]
];

// Computed by plain searches that follow the documented rules; the sources give only the boards.
const COMPUTED = [
	[
		'A* that keeps cheaper paths, on Columbia’s board',
		{ start: '618402735', goal: 'blank-first', tieBreak: 'fifo' },
		{ length: 20, expanded: 711, generated: 1129 }
	],
	[
		'A* loses optimality when it drops cheaper paths',
		{ start: '405231678', goal: 'blank-first', tieBreak: 'fifo', duplicates: 'first' },
		{ length: 13, optimal: false }
	],
	[
		'A* keeps optimality on that board by default',
		{ start: '405231678', goal: 'blank-first' },
		{ length: 11, optimal: true }
	],
	[
		'the classic textbook tree of A* with misplaced tiles',
		{
			start: '283164705',
			goal: 'spiral',
			moveOrder: 'LURD',
			heuristic: 'misplaced',
			tieBreak: 'fifo'
		},
		{ moves: 'UULDR', expanded: 6, generated: 14 }
	],
	[
		'the classic textbook tree of bfs',
		{
			start: '283164705',
			goal: 'spiral',
			moveOrder: 'LURD',
			algorithm: 'bfs',
			goalTest: 'generation'
		},
		{ moves: 'UULDR', expanded: 26, generated: 46 }
	],
	[
		'Russell and Norvig’s example board: manhattan, low-h',
		{ start: '724506831', goal: 'blank-first', heuristic: 'manhattan', tieBreak: 'low-h' },
		{ length: 26, expanded: 1480, generated: 2361 }
	],
	[
		'Russell and Norvig’s example board: manhattan, fifo',
		{ start: '724506831', goal: 'blank-first', heuristic: 'manhattan', tieBreak: 'fifo' },
		{ length: 26, expanded: 3977, generated: 6130 }
	],
	[
		'Russell and Norvig’s example board: manhattan, lifo',
		{ start: '724506831', goal: 'blank-first', heuristic: 'manhattan', tieBreak: 'lifo' },
		{ length: 26, expanded: 3067, generated: 4775 }
	],
	[
		'Russell and Norvig’s example board: misplaced, low-h',
		{ start: '724506831', goal: 'blank-first', heuristic: 'misplaced', tieBreak: 'low-h' },
		{ length: 26, expanded: 31776, generated: 46230 }
	],
	[
		'Russell and Norvig’s example board: misplaced, fifo',
		{ start: '724506831', goal: 'blank-first', heuristic: 'misplaced', tieBreak: 'fifo' },
		{ length: 26, expanded: 44988, generated: 62570 }
	],
	[
		'ids finds the solution that a shared visited set would hide',
		{ start: '145082367', goal: 'blank-first', algorithm: 'ids' },
		{ length: 15, optimal: true, expanded: 13922, generated: 23983 }
	],
	[
		'Manhattan distance that counts the blank is inconsistent, and makes A* reopen boards',
		{ start: '713246580', heuristic: 'manhattan-with-blank', tieBreak: 'fifo' },
		{ length: 12, expanded: 44, generated: 80, optimal: false }
	],
	[
		'conflicts counted by pairs miss a 28-move solution',
		{ start: '857604321', heuristic: 'pairwise-conflict' },
		{ length: 30, optimal: false }
	],
	[
		'linear conflict stays optimal where counting by pairs overestimates',
		{ start: '870654321', heuristic: 'linear-conflict' },
		{ length: 26, optimal: true }
	],
	[
		'odd inversions on an even width can be one move from the goal',
		{ start: '1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12' },
		{ moves: 'D' }
	],
	[
		'a board near the spiral goal cannot reach the default goal',
		{ start: '134802765' },
		{ status: 'unsolvable', expanded: 0 }
	]
];

describe.each([
	['published results', PUBLISHED],
	['computed results', COMPUTED]
])('%s', (_, results) => {
	test.each(results)('%s', (_, options, expected) => {
		expect(solve(options)).toMatchObject(expected);
	});
});

// The property tests trust the reference, so it answers to the same figures where it is quick.
test.each([...PUBLISHED, ...COMPUTED].filter(([, , { expanded = 0 }]) => expanded < 15_000))(
	'the reference search agrees: %s',
	(_, options, expected) => {
		const { start, goal } = taskFor(options);
		expect(referenceSearch({ ...options, start, goal }).result).toMatchObject(expected);
	}
);

// R. E. Korf, “Depth-first iterative-deepening: an optimal admissible tree search” (1985),
// as transcribed in farhiongit/15-puzzle.
describe.each([
	[12, '14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15', 45, 546_344],
	[42, '4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10', 42, 877_823],
	[79, '0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15', 42, 540_860]
])('Korf’s instance %i', (_, start, length, generated) => {
	const options = { start, goal: 'blank-first', algorithm: 'idastar', moveOrder: 'ULRD' };

	test('IDA* generates as many nodes as his did', () => {
		const result = solve(options);
		expect(result).toMatchObject({ length, generated, optimal: true });
		expect(played(parseBoard(start), result.moves).cells).toEqual([...Array(16).keys()]);
	});

	test.each([
		['idastar', 'linear-conflict'],
		['idastar', 'pdb'],
		['astar', 'pdb']
	])('%s with %s finds his length with fewer nodes', (algorithm, heuristic) => {
		const result = solve({ ...options, algorithm, heuristic });
		expect(result).toMatchObject({ length, optimal: true });
		expect(result.generated).toBeLessThan(generated / 2);
	});
});

describe('boards at each distance from a goal with the blank in a corner', () => {
	function generatedByDepth(options) {
		const counts = [];
		const recorder = listenTo({
			node: (parent, move, tile, g) => (counts[g] = (counts[g] ?? 0) + 1)
		});
		searchOf(taskFor({ ...options, algorithm: 'bfs' }), recorder).advance();
		return counts;
	}

	test.each([
		[
			2,
			3,
			'A090034',
			[1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1]
		],
		[
			2,
			4,
			'A090035',
			[
				1, 2, 3, 6, 10, 14, 19, 28, 42, 61, 85, 119, 161, 215, 293, 396, 506, 632, 788, 985, 1194,
				1414, 1664, 1884, 1999, 1958, 1770, 1463, 1076, 667, 361, 190, 88, 39, 19, 7, 1
			]
		],
		[
			3,
			3,
			'A089473',
			[
				1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
				10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2
			]
		]
	])('%i×%i, OEIS %s', (rows, cols, _, counts) => {
		const corner = namedGoal('blank-last', { rows, cols });
		const distances = finish(distancesTo(corner));
		const { layerStarts } = distances;
		expect(layerStarts.slice(1).map((end, layer) => end - layerStarts[layer])).toEqual(counts);

		// Breadth-first search generates every board before it takes up a farthest one.
		const farthest = distances.boardAt(distances.count - 1);
		expect(generatedByDepth({ start: corner, goal: farthest })).toEqual(counts);
	});

	// Among half a million boards some share a 32-bit hash, and must still be told apart.
	test.each([
		[
			3,
			4,
			'A090166',
			[
				1, 2, 4, 9, 20, 37, 63, 122, 232, 431, 781, 1392, 2494, 4442, 7854, 13899, 24215, 41802,
				71167, 119888, 198363
			]
		],
		[
			4,
			4,
			'A089484',
			[
				1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544, 30821, 60842, 119000,
				231844
			]
		]
	])('the first layers of %i×%i, OEIS %s', (rows, cols, _, counts) => {
		const start = namedGoal('blank-first', { rows, cols });
		// The same parity as the start, and much farther off than the depth limit.
		const goal = { rows, cols, cells: [0, ...start.cells.slice(7), ...start.cells.slice(1, 7)] };
		expect(generatedByDepth({ start, goal, depthLimit: counts.length - 1 })).toEqual(counts);
	});
});
