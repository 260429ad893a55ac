import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, parseBoard } from '../../src/lib/index.ts';
import { scan } from '../../src/lib/puzzle/read/scan/index.ts';
import { puzzles, seeded } from './arbitraries.js';
import { distancesFrom, keyOf, moved, played, referenceSearch } from './reference-search.js';

// Nilsson's example, whose only shortest solution is UULDR.
const START = parseBoard('283/164/705');
const GOAL = parseBoard('123/804/765');
const checked = (output, more) => check({ output, start: START, goal: GOAL, ...more });

const pathOf = (start, moves) =>
	[...` ${moves}`].map((_, length) => played(start, moves.slice(0, length)));
const rowsOf = ({ rows, cols, cells }) =>
	Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
const stacked = (board, between = ' ') =>
	rowsOf(board)
		.map((row) => row.join(between))
		.join('\n');
const run = ({ cells }) => cells.join('');
const lines = (items, write) => items.map((item, index) => write(item, index + 1)).join('\n');

const path = pathOf(START, 'UULDR');
const words = ['Up', 'Up', 'Left', 'Down', 'Right'];
const tiles = [6, 8, 2, 1, 8];

const WRITTEN = {
	blank: [
		'UULDR',
		'u u l d r',
		'U-U-L-D-R',
		'U -> U -> L -> D -> R',
		'Up → Up → Left → Down → Right',
		'↑↑←↓→',
		'NNWSE',
		'wwasd',
		'up, up, left, down, then right.',
		'UpUpLeftDownRight',
		"[None, 'Up', 'Up', 'Left', 'Down', 'Right']",
		'[Action.UP, Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT]',
		'[<Dir.UP: 0>, <Dir.UP: 0>, <Dir.LEFT: 2>, <Dir.DOWN: 1>, <Dir.RIGHT: 3>]',
		'MOVE_UP MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_RIGHT',
		"path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']\ncost_of_path: 5\nnodes left: 5",
		'Solution: UULDR (5 moves)\nTime: 0.02 s',
		'Setting up\nMove order: U D L R\nSolution found in 5 moves\nUULDR\nAll right',
		'Path: U U L\nD R',
		'{"moves": ["U","U","L","D","R"], "ms": 3}',
		'\x1b[32mUULDR\x1b[0m\r\n',
		'U2 L D R',
		'2u l d r',
		lines(words, (word, number) => `${number}. ${word}`),
		lines(words, (word, number) => `Step ${number}: move the blank ${word}`),
		'lên, lên, trái, xuống, phải',
		'移动如下：上，上，左，下，右'
	],
	'tile-moves': [
		'DDRUL',
		'Move 6 down\nMove 8 down\nMove 2 right\nMove 1 up\nMove 8 left',
		'6D 8D 2R 1U 8L',
		'down6\ndown8\nright2\nup1\nleft8'
	],
	tiles: [
		'6 8 2 1 8',
		'68218',
		'[6, 8, 2, 1, 8]',
		'6 -> 8 -> 2 -> 1 -> 8',
		'5\n6\n8\n2\n1\n8',
		'Number of moves: 5\n6 8 2 1 8\nCost: 5\nTime taken: 0.0031 seconds',
		lines(tiles, (tile, number) => `${number}. ${tile}`),
		lines(tiles, (tile, number) => `Step ${number}: slide tile ${tile}`)
	],
	cells: ['Blank at: 7 4 1 0 3 4', '[5, 2, 1, 4, 5]'],
	boards: [
		lines(path, keyOf),
		lines(path.slice(1), keyOf),
		lines(path.toReversed(), keyOf),
		lines(path.slice(1).toReversed(), keyOf),
		lines([START, GOAL, ...path, GOAL], run),
		`Enter the start: Enter the goal:\n${lines(path, (board) => `${stacked(board)}\n`)}`,
		`Goal reached!\n${lines(path, (board) => `${stacked(board).replace('0', '_')}\n`)}`,
		`5\n\n${lines(path, (board) => `3\n${stacked(board).replace('0', ' ')}\n`)}`,
		lines(path, (board) => `${stacked(board).replace('0', ' ').replace(/ +$/gm, '')}\n  |\n  ↓`),
		lines(path, (board) => stacked(board, '-').replace('0', 'e')),
		lines(path, (board) => stacked(board, '\t').replace('0', '')),
		lines(path, (board) => stacked(board, ' ').replace('0', '9')),
		lines(path, (board) => stacked(board, '').replace('0', '#')),
		lines(path, (board, number) => `Move ${number}: ${words[number - 2] ?? ''}\n${stacked(board)}`),
		lines(path, (board, number) => `${number - 1} [[${stacked(board).replaceAll('\n', ']\n [')}]]`),
		lines(path, ({ cells }) => `[${cells.map((tile) => `np.int64(${tile})`).join(', ')}] is next`),
		lines(path, ({ cells }) => [0, 3, 6, 1, 4, 7, 2, 5, 8].map((cell) => cells[cell]).join(' ')),
		lines([0, 1, 2], (row) =>
			path
				.map((board) => rowsOf(board)[row].join(' ').replace('0', ' '))
				.join(row === 1 ? ' => ' : '    ')
		),
		path.map(run).join(' -> '),
		path.map(run).join(' '),
		JSON.stringify(path.map(rowsOf)),
		JSON.stringify(
			path.map(({ cells }) => cells),
			null,
			2
		)
	]
};

describe.each(Object.entries(WRITTEN))('a right solution, read as %s', (reading, texts) => {
	test.each(texts)('%j', (text) => {
		expect(checked(text)).toMatchObject({
			solution: { reading, moves: 'UULDR', legal: true, reachesGoal: true, shortest: true },
			mistakes: [],
			suspicions: []
		});
	});
});

describe('a wrong solution', () => {
	test.each([
		['UUULDR', 3],
		['Path: DDRRUL\nTime: 0.5 s', 4],
		['down, up, up, left, down, right', 1],
		['Solution: 6 8 1 2 8', 3],
		[lines(path.toSpliced(3, 1), keyOf), 3]
	])('%j has its first illegal move at %i', (text, firstIllegal) => {
		expect(checked(text)).toMatchObject({
			solution: { legal: false, firstIllegal },
			mistakes: ['illegal-move']
		});
	});

	test.each([
		['UUL', 'goal-not-reached'],
		[`Solution:\n${lines(path.slice(0, 4), run)}`, 'goal-not-reached'],
		['ULRULDR', 'not-shortest'],
		[lines(pathOf(START, 'LRUULDR'), run), 'not-shortest'],
		['No solution found.', 'no-answer']
	])('%j is %s', (text, mistake) => expect(checked(text).mistakes).toEqual([mistake]));

	test.each(['RRR', 'Path: 6 7 8', '123450678\n123456078\n123456708\n123456780'])(
		'%j wraps round the edge',
		(output) => {
			expect(check({ output, start: '123450678', goal: 'blank-last' }).mistakes).toEqual([
				'illegal-move',
				'row-wrap'
			]);
		}
	);

	test('is no mistake where no shortest one is promised', () => {
		for (const more of [
			{ algorithm: 'dfs' },
			{ algorithm: 'greedy' },
			{ weight: 2 },
			{ cost: 'tile' }
		])
			expect(checked('ULRULDR', more)).toMatchObject({
				solution: { shortest: false },
				mistakes: []
			});
		expect(checked('Running DFS\nULRULDR').mistakes).toEqual([]);
	});

	test('is shortest just when each move gets nearer', () => {
		const goal = parseBoard('123/450');
		const distances = distancesFrom(goal);
		const turns = fc.array(fc.constantFrom(...'UDLR'), { maxLength: 4 });
		fc.assert(
			fc.property(puzzles(20, fc.constant(goal)), turns, ({ start }, turns) => {
				let moves = '';
				for (const turn of turns) if (moved(played(start, moves), turn)) moves += turn;
				moves += referenceSearch({ start: played(start, moves), goal }).result.moves;
				fc.pre(moves !== '');
				expect(
					check({ output: `Path: ${moves}`, start, goal, directions: 'blank' }).solution
				).toMatchObject({
					reachesGoal: true,
					shortest: moves.length === distances.get(keyOf(start))
				});
			}),
			seeded(60)
		);
	});
});

describe('what cannot be read is no verdict', () => {
	test.each([
		['up, up, lfet, down, right', 'stray'],
		['up\nup\nlfet\ndown\nright', 'stray'],
		['U U ... R', 'stray'],
		['First 3 moves: U U L\nTotal moves: 5', 'partial'],
		[lines(path, run).replace('203184765', '203184766'), 'spoilt'],
		[lines(path, run).replace('203184765\n023184765', '...'), 'spoilt'],
		[`Start: 123456780\n${'UULDRR'}`, 'other-start'],
		['724506831\n724056831\n024756831', 'unplaced']
	])('%j', (text, code) => {
		expect(checked(text)).toMatchObject({ solution: null, mistakes: [], unread: [{ code }] });
	});

	test.each([
		'',
		'Setting up',
		'We see news',
		'Possible moves: U D L R',
		'Path: 0 0 2 1 3',
		'Time: 3 s',
		'd = 4',
		lines([START, GOAL], run)
	])('%j holds no solution', (text) =>
		expect(checked(text)).toMatchObject({ solution: null, order: null, mistakes: [] })
	);
});

describe('what is not given', () => {
	test('is taken from the output', () => {
		for (const output of [
			lines(path, run),
			lines(path.toReversed(), run),
			`Initial: ${run(START)}\nUULDR`
		])
			expect(check({ output })).toMatchObject({
				start: '283/164/705',
				goal: '123/804/765',
				solution: { shortest: true }
			});
		expect(check({ output: 'start: 123/405/678\ngoal: 123/450/678\nR' }).solution.shortest).toBe(
			true
		);
		expect(check({ output: 'UULDR' })).toMatchObject({
			unread: [{ code: 'no-start' }],
			mistakes: []
		});
	});

	test('is not held against the program', () => {
		expect(check({ output: 'Path: UUL', start: START })).toMatchObject({
			mistakes: [],
			suspicions: ['goal-not-reached']
		});
	});

	test('is the goal that makes “no solution” right', () => {
		expect(check({ output: 'No solution exists.', start: '123456870' })).toMatchObject({
			goal: '123/456/780',
			mistakes: [],
			suspicions: []
		});
	});

	test('a reading can be overruled', () => {
		expect(checked('UULDR', { directions: 'tiles' }).solution).toMatchObject({ firstIllegal: 1 });
		expect(checked(lines(path, run), { cells: 'columns' }).solution).toBeNull();
		expect(checked(lines(path, run), { boards: 'order' })).toMatchObject({
			solution: null,
			order: { expansions: 5 }
		});
		expect(checked('expanded 5, foo 11', { expanded: 11 }).count).toBe(11);
	});

	test.each([
		['Nodes expanded: 1,234\nNodes generated: 2,000', 1234],
		['Max nodes in queue: 9\nExplored 12 states in 30 ms', 12],
		['Moves: 5, visited=14, time=3', 14],
		['17 nodes were expanded at depth 5', 17],
		['Số nút đã mở rộng: 1.234', 1234],
		['共扩展了15个节点，用时2秒', 15],
		['Solved in 5 moves, 12 ms', null]
	])('the count in %j is %s', (text, count) => {
		expect(checked(text, { algorithm: 'beam' }).count).toBe(count);
	});
});

test('no heading or cost is ever taken for a row', () => {
	const boards = [...distancesFrom(GOAL, 12).keys()].slice(0, 900).map((key) => parseBoard(key));
	for (const between of [' ', ''])
		for (const heading of [
			(at) => `Step ${at}`,
			(at) => `(f=${at % 30}, g=${at % 9}, h=${at % 13})`
		]) {
			const text = lines(boards, (board, at) => `${heading(at)}\n${stacked(board, between)}`);
			expect(scan(text).boards.map(({ board }) => board)).toEqual(boards);
		}
});
