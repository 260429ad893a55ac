import { describe, expect, test } from 'vitest';
import { randomBoard, solve } from '../../src/lib/index.ts';
import { MEMORY_BUDGET, nodesThatFit } from '../../src/lib/search/memory.ts';
import { errorFrom, taskFor, untimed } from './engine-helpers.js';

describe('known results', () => {
	test.each([
		[{ algorithm: 'hill-climbing' }, { status: 'stuck', expanded: 2, cost: null, moves: null }],
		[{ algorithm: 'beam' }, { length: 20, expanded: 57, optimal: false }],
		[{ algorithm: 'bidirectional' }, { length: 14, optimal: true }],
		[
			{ algorithm: 'ucs', cost: 'tile' },
			{ cost: 63, optimal: true }
		],
		[
			{ algorithm: 'astar', cost: 'tile' },
			{ cost: 63, optimal: true }
		],
		[
			{ algorithm: 'idastar', cost: 'tile' },
			{ cost: 63, optimal: true }
		],
		[
			{ algorithm: 'bfs', cost: 'tile' },
			{ length: 14, optimal: false }
		],
		[{ heuristic: 'gaschnig' }, { expanded: 236, optimal: true }],
		[{ heuristic: 'sum(dx*dx+dy*dy)' }, { expanded: 48, optimal: false }]
	])('on 182543076, %j gives %j', (options, result) => {
		expect(solve({ start: '182543076', ...options })).toMatchObject(result);
	});

	// From programs run on Python 3.11's heapq and Java 17's PriorityQueue.
	const RULES = ['cheapest', 'closed', 'closed-children', 'closed-taken'];
	test.each([
		['158740236', 'heap', 23, [1390, 824, 1459, 957], [2205, 1354, 2320, 2568]],
		['158740236', 'board', 23, [859, 859, 879, 859], [1349, 1382, 1390, 2272]],
		['158740236', 'low-g', 23, [1712, 1712, 1978, 1712], [2662, 2780, 3101, 4586]],
		['158740236', 'fifo', 23, [1664, 1664, 1743, 1664], [2626, 2701, 2770, 4455]],
		['158740236', 'java-heap', 23, [1553, 1526, 1628, 1414], [2458, 2481, 2576, 3799]],
		['305761248', 'heap', 19, [235, 196, 161, 192], [377, 321, 260, 515]],
		['305761248', 'board', 19, [140, 140, 146, 140], [220, 223, 223, 371]],
		['305761248', 'low-g', 19, [235, 235, 260, 235], [369, 380, 405, 625]],
		['305761248', 'fifo', 19, [235, 235, 245, 235], [378, 380, 390, 625]],
		['305761248', 'java-heap', 19, [167, 156, 162, 182], [271, 254, 255, 487]]
	])('A* on %s with ties by %s', (start, tieBreak, length, expanded, generated) => {
		expect(RULES.map((duplicates) => solve({ start, tieBreak, duplicates }))).toMatchObject(
			RULES.map((_, at) => ({ length, expanded: expanded[at], generated: generated[at] }))
		);
	});
});

describe('chance', () => {
	const starts = Array.from({ length: 40 }, (_, seed) => randomBoard({ seed }));
	const solvedBy = (options) =>
		starts.filter((start) => solve({ start, ...options }).status === 'solved').length;

	test('lets restarts and annealing solve most boards that a plain climb cannot', () => {
		expect(solvedBy({ algorithm: 'hill-climbing' })).toBeLessThan(4);
		expect(solvedBy({ algorithm: 'hill-climbing', restarts: 5000 })).toBeGreaterThan(30);
		expect(solvedBy({ algorithm: 'annealing' })).toBeGreaterThan(30);
	});

	test.each([{ algorithm: 'annealing' }, { algorithm: 'hill-climbing', restarts: 9 }])(
		'in $algorithm follows the seed, which is 1 unless given',
		(options) => {
			const run = (seed) => untimed(solve({ start: starts[0], ...options, seed }));
			expect(run()).toEqual(run(1));
			expect(run(2)).not.toEqual(run(1));
		}
	);
});

test.each([
	['724506831', 'blank-last'],
	['1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15', 'spiral']
])('nilsson is refused for %s with the goal %s', (start, goal) => {
	const { message } = errorFrom(() => solve({ start, goal, heuristic: '1 + nilsson' }));
	expect(message).toMatch(/nilsson .*3×3 .*centre/);
});

test('the usual node limit falls as boards grow, so that memory stays bounded', () => {
	const usual = (side) => taskFor({ start: randomBoard({ rows: side, cols: side }) }).maxNodes;
	expect([3, 4, 5].map(usual)).toEqual([20_000_000, 20_000_000, 20_000_000]);
	// Each node holds its board, at a byte a tile, and arrays that grow are copied.
	expect(usual(16) * 256 * 1.5).toBeLessThan(MEMORY_BUDGET);
	expect(nodesThatFit(1e8, 16, true)).toBeLessThan(nodesThatFit(1e8, 16));
	expect(nodesThatFit(1, 256)).toBe(1);
});
