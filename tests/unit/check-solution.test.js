import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { checkSolution } from '../../src/lib/study/check/solution.ts';
import { puzzles, seeded } from './arbitraries.js';
import { distancesFrom, keyOf, moved, played, referenceSearch } from './reference-search.js';

// Nilsson's example, whose only shortest solution is UULDR.
const START = parseBoard('283/164/705');
const GOAL = parseBoard('123/804/765');

const pathOf = (start, moves) =>
	[...` ${moves}`].map((_, length) => played(start, moves.slice(0, length)));
const rowsOf = ({ rows, cols, cells }) =>
	Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
const stacked = (board) =>
	rowsOf(board)
		.map((row) => row.join(' '))
		.join('\n');

describe('a solution', () => {
	function check(text, start = START, goal = GOAL) {
		try {
			return checkSolution(text, start, goal);
		} catch (error) {
			return error.problem ?? error;
		}
	}
	const path = pathOf(START, 'UULDR');
	const words = ['Up', 'Up', 'Left', 'Down', 'Right'];

	test.each([
		['125340678', 'ULL', '123456780', 'blank-first'],
		['125340678', 'ULL', '012345678', null],
		['125340678', 'UL', '123456780', null],
		['125340678', 'ULLL', '123456780', null],
		// Legal as the blank's moves too, which lead nowhere.
		['142305678', 'DR', '123456780', 'blank-first']
	])('from %s by %s, meant for %s, ends on the other goal %s', (start, text, goal, otherGoal) => {
		expect(check(text, parseBoard(start), parseBoard(goal))).toMatchObject({ otherGoal });
	});
	const tiles = [6, 8, 2, 1, 8];
	const lines = (items, write) => items.map((item, index) => write(item, index + 1)).join('\n');

	const WRITTEN = {
		blank: [
			'UULDR',
			'u u l d r',
			'U-U-L-D-R',
			'U -> U -> L -> D -> R',
			'Up → Up → Left → Down → Right',
			'↑↑←↓→',
			'NNWSE',
			'up, up, left, down, then right.',
			'UpUpLeftDownRight',
			"['Up', 'Up', 'Left', 'Down', 'Right']",
			"[None, 'Up', 'Up', 'Left', 'Down', 'Right']",
			'[Action.UP, Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT]',
			'MOVE_UP MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_RIGHT',
			"path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']\ncost_of_path: 5\nnodes_expanded: 5",
			'Solution: UULDR (5 moves)',
			'Solution found in 5 moves\nUULDR',
			'U2 L D R',
			lines(words, (word, number) => `${number}. ${word}`),
			lines(words, (word, number) => `Step ${number}: move the blank ${word}`),
			'lên, lên, trái, xuống, phải',
			'上，上，左，下，右'
		],
		'tile-moves': ['DDRUL', 'Move 6 down\nMove 8 down\nMove 2 right\nMove 1 up\nMove 8 left'],
		tiles: [
			'6 8 2 1 8',
			'68218',
			'[6, 8, 2, 1, 8]',
			'6 -> 8 -> 2 -> 1 -> 8',
			'6\n8\n2\n1\n8',
			lines(tiles, (tile, number) => `${number}. ${tile}`),
			lines(tiles, (tile, number) => `Step ${number}: slide tile ${tile}`)
		],
		boards: [
			lines(path, keyOf),
			lines(path.slice(1), keyOf),
			lines(path.toReversed(), keyOf),
			lines(path.slice(1).toReversed(), keyOf),
			lines(path, (board) => `${stacked(board).replace('0', '_')}\n`),
			lines(path, (board) => `${stacked(board).replace('0', ' ')}\n`),
			lines(
				path,
				(board, number) => `Move ${number}: ${words[number - 2] ?? ''}\n${stacked(board)}`
			),
			lines(path, (board) => rowsOf(board).reduce((text, row) => `${text}[${row}]\n`, '')),
			path.map(({ cells }) => cells.join('')).join(' -> '),
			path.map(({ cells }) => cells.join('')).join(' '),
			path.map(({ cells }) => cells.join('')).join(', '),
			JSON.stringify(path.map(({ cells }) => cells)),
			JSON.stringify(path.map(rowsOf))
		]
	};

	describe.each(Object.entries(WRITTEN))('read as %s', (reading, texts) => {
		test.each(texts)('%j', (text) => {
			expect(check(text)).toEqual({
				reading,
				moves: 'UULDR',
				end: GOAL,
				illegal: null,
				reachesGoal: true,
				otherGoal: null,
				shortest: 5,
				detour: null
			});
		});
	});

	test('tile numbers that happen to spell a board of another size', () => {
		const goal = parseBoard('123/456/780');
		expect(check('4 1 2 3', played(goal, 'ULLURRDD'), goal)).toMatchObject({ reading: 'tiles' });
	});

	test('tiles of two digits', () => {
		const goal = parseBoard('1,2,3/4,5,6/7,8,9/10,11,0');
		expect(check('11', played(goal, 'L'), goal)).toMatchObject({ moves: 'R', reachesGoal: true });
		expect(check('10, 11', played(goal, 'LL'), goal)).toMatchObject({ moves: 'RR', shortest: 2 });
	});

	test.each([
		['UUULDR', 'UU', { code: 'off-board', move: 0, ofTile: false }],
		['DDRRUL', 'UUL', { code: 'off-board', move: 3, ofTile: true }],
		['6 8 1 2 8', 'UU', { code: 'not-beside-blank', tile: 1 }],
		['6 8 9', 'UU', { code: 'no-such-tile', tile: 9 }],
		[lines(path.toSpliced(3, 1), keyOf), 'UU', { code: 'not-one-move', board: path[4] }]
	])('%j stops at its first illegal move', (text, moves, illegal) => {
		expect(check(text)).toMatchObject({ moves, illegal, reachesGoal: false });
	});

	test('legal moves that stop short of the goal or pass it', () => {
		expect(check('UUL')).toMatchObject({ illegal: null, reachesGoal: false, detour: null });
		expect(check('UULDRU')).toMatchObject({ reachesGoal: false, detour: { move: 6, board: GOAL } });
	});

	test.each([
		['', { code: 'bad-value' }],
		['up, up, lfet, down', { code: 'bad-value', given: 'lfet' }],
		['UULXR', { code: 'bad-value', given: 'UULXR' }],
		['283164705\n283104765\n203184766', { code: 'bad-list-entry', line: 3 }]
	])('%j is refused', (text, problem) => {
		expect(check(text)).toMatchObject(problem);
	});

	test('the first detour is the first move that gets no nearer', () => {
		const goal = parseBoard('123/450');
		const distances = distancesFrom(goal);
		const turns = fc.array(fc.constantFrom(...'UDLR'), { maxLength: 4 });
		const good = fc.nat(8);
		fc.assert(
			fc.property(puzzles(20, fc.constant(goal)), good, turns, ({ start }, length, turns) => {
				let moves = referenceSearch({ start, goal }).result.moves.slice(0, length);
				for (const turn of turns) if (moved(played(start, moves), turn)) moves += turn;
				fc.pre(moves !== '');
				const path = pathOf(start, moves);
				const left = path.map((board) => distances.get(keyOf(board)));
				const move = left.findIndex((distance, index) => distance > left[index - 1]);
				expect(check(path.map(stacked).join('\n\n'), start, goal)).toMatchObject({
					moves,
					shortest: left[0],
					reachesGoal: left.at(-1) === 0,
					detour: move < 0 ? null : { move, board: path[move - 1] }
				});
			}),
			seeded(200)
		);
	});
});
