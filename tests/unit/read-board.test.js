import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../src/lib/puzzle/board.ts';
import { InputError, word } from '../../src/lib/puzzle/input-error.ts';
import { MAX_BOARD_TEXT, readBoard } from '../../src/lib/puzzle/read/index.ts';
import { boardProblems, readingNotes } from '../../src/lib/text/en/board-problems.ts';

const shortForm = (text) => formatBoard(readBoard(text).board);

function problemOf(text) {
	try {
		readBoard(text);
	} catch (error) {
		if (error instanceof InputError) return error.problem;
		throw error;
	}
}

describe('notations', () => {
	test('clean text gives a plain board and no notes', () => {
		const board = { rows: 3, cols: 3, cells: [7, 2, 4, 5, 0, 6, 8, 3, 1] };
		for (const text of ['724506831', '724/506/831', '7 2 4 5 0 6 8 3 1', '7 2 4\n5 _ 6\n8 3 1']) {
			expect(readBoard(text)).toStrictEqual({ board, notes: [] });
		}
	});

	test.each([
		'724 506 831',
		'7 2 4\n5 [ ] 6\n8 3 1',
		'724-506-831',
		'724\n5X6\n831',
		'724/5-6/831',
		'724/5o6/831',
		'Board A\n7 2 4\n5 E 6\n8 3 1',
		'724\n5.6\n831',
		'724\n5 6\n831',
		'724506831.',
		'724/506/831.',
		'724,506,831.',
		'7-2-4-5-0-6-8-3-1',
		'7 - 2 - 4\n5 - 0 - 6\n8 - 3 - 1',
		'7/2/4\n5/B/6\n8/3/1',
		'7 2 4 | 5 * 6 | 8 3 1',
		'7, 2, 4, 5, 0, 6, 8, 3, 1.',
		'7\n2\n4\n5\n_\n6\n8\n3\n1',
		'07 02 04\n05 00 06\n08 03 01',
		'7 2 4\r5 \u22121 6\r8 3 1',
		'\ufeff7\u00a02\u00a04\r\n5\u00a0\u2014\u00a06\r\n8\u00a03\u00a01\r\n',
		'７、２、４、５、０、６、８、３、１。',
		'int[][] b = {{7, 2, 4}, {5, 0, 6}, {8, 3, 1}};',
		'int b[3][3] = {\n\t{7, 2, 4}, // top\n\t{5, 0, 6},\n\t{8, 3, 1},\n};',
		'start: list[int] = [7, 2, 4, 5, None, 6, 8, 3, 1]',
		'{"start": [[7,2,4],[5,null,6],[8,3,1]]}',
		"[['7','2','4'],['5','','6'],['8','3','1']]",
		"[7, 2, 4, 5, ' ', 6, 8, 3, 1]",
		'["7 2 4", "5 _ 6", "8 3 1"]',
		'((7, 2, 4), (5, 0, 6), (8, 3, 1)).',
		'[[7. 2. 4.]\n [5. 0. 6.]\n [8. 3. 1.]]',
		'np.array([[7, 2, 4],\n [5, 0, 6],\n [8, 3, 1]], dtype=int8)',
		'[7 2 4; 5 0 6; 8 3 1]',
		'```text\n7 2 4\n5 0 6\n8 3 1\n```',
		'[7][2][4]\n[5][ ][6]\n[8][3][1]',
		'+---+---+---+\n| 7 | 2 | 4 |\n+---+---+---+\n| 5 |   | 6 |\n| 8 | 3 | 1 |\n+---+---+---+',
		'┌─┬─┬─┐\n│7│2│4│\n├─┼─┼─┤\n│5│ │6│\n│8│3│1│\n└─┴─┴─┘',
		' _______\n| 7 2 4 |\n| 5   6 |\n| 8 3 1 |',
		'| A | B | C |\n|:-:|:-:|:-:|\n| 7 | 2 | 4 |\n| 5 |   | 6 |\n| 8 | 3 | 1 |',
		'|  |  |  |\n|--|--|--|\n|7|2|4|\n|5|0|6|\n|8|3|1|',
		'c1,c2,c3\n7.0,2.0,4.0\n5.0,,6.0\n8.0,3.0,1.0',
		'"7","2","4",""\n"","","",""\n"5","","6",""\n"8","3","1",""',
		',,,\n,7,2,4\n,5,,6\n,8,3,1',
		'3\n724506831',
		'3 3\n724\n506\n831',
		'3x3\n7 2 4 5 0 6 8 3 1',
		'3 × 3\n7 2 4\n5 0 6\n8 3 1',
		'3,,\n7,2,4\n5,,6\n8,3,1',
		'Puzzle 1:\n7 2 4\n5 0 6\n8 3 1',
		'8-puzzle\n724506831',
		'8 puzzle (3 x 3)\n724506831',
		'CS 170, week 3\nSaved 2024-01-05 10:30\n7 2 4\n5 0 6\n8 3 1\nSolved in 26 moves',
		'初始状态：7 2 4 5 0 6 8 3 1',
		'Start: 724\n506\n831',
		'Start 7 2 4\n5 0 6\n8 3 1',
		'Row 1: 7 2 4\nRow 2: 5 0 6\nRow 3: 8 3 1',
		'Puzzle #2: 724506831',
		'12 7 2 4 5 0 6 8 3 1',
		'1) 7 2 4 5 0 6 8 3 1',
		'1. 724506831',
		'1. 724/506/831',
		'12 7,2,4/5,0,6/8,3,1'
	])('%j', (text) => expect(shortForm(text)).toBe('724/506/831'));

	test.each([
		['12/30', '12/30'],
		['1-2-3\n4-5-6\ne-7-8', '123/456/078'],
		['12\n30', '12/30'],
		['12\n34\n50', '12/34/50'],
		['12345678.', '123/456/780'],
		['12345678_.', '123/456/780'],
		['-12/345', '012/345'],
		['01 02 03 00', '12/30'],
		['1,2,3 4,5,0', '123/450'],
		[',1,2\n3,4,5', '012/345'],
		['1\t2\t3\n4\t5\t', '123/450'],
		['1,2,3,\n4,5,,', '123/450'],
		['1,2,3,4,5,6,7,8,', '123/456/780'],
		['  1 2\n3 4 5', '012/345'],
		['1 2 3\n4 5  ', '123/450'],
		['2 x 4\n1 2 3 4 5 6 7 0', '1234/5670'],
		['2 x 3\n1 2 3\n4 5 0', '123/450'],
		['2 x 3\n1 4 5\n6 7 8', '203/145/678'],
		['2x3\n145\n678', '203/145/678'],
		['2x3\n123\n450', '123/450'],
		['2 2\n1 2\n3 0', '12/30'],
		['2,\n3,1', '20/31'],
		[
			JSON.stringify(
				[
					[1, 2, 3],
					[4, null, 5]
				],
				null,
				2
			),
			'123/405'
		],
		['2 2\n1 2 3 0', '12/30'],
		['3 2\n1 4\n5 0', '32/14/50']
	])('%j is %s', (text, board) => expect(shortForm(text)).toBe(board));
});

test.each([
	['Week 2\n1230', 'Line 1, “Week 2”, was skipped as a title.'],
	['start = 1230', 'The label “start =” on line 1 was skipped.'],
	['# easy\n2 3\n1 2 3 4 5 0', 'Line 2 was read as the size, 2×3.'],
	['55 1 2 3 0', 'The first number, “55”, was read as the board’s number, not as a tile.'],
	['1 4\n2 3', 'The highest number, 4, was read as the blank.'],
	['1-5-2\n7-4-3\ne-8-6', 'The letter “e” was read as the blank.'],
	['1,2,,3', 'The empty cell in row 2, column 1 was read as the blank.'],
	['1 2 3\n4   5', 'The gap in row 2, column 2 was read as the blank.']
])('the reading of %j is noted', (text, note) => {
	expect(readBoard(text).notes.map((each) => word(readingNotes, each))).toEqual([note]);
});

describe('refusals', () => {
	test.each([
		['', 'No board'],
		['hello', 'No board'],
		['72456831', 'The blank is missing'],
		['1 2 3\n4 o 0\n6 7 8', 'Line 2 has “o”'],
		['1 2 3\n4 o 5\n6 e 8', 'Line 2 has “o”'],
		['a 1 2 3 4 5 6 7 8 0', '“a”'],
		['9 1 2 3 4 5 6 7 0 8', 'could be 2×5 or 5×2'],
		['1,2,3\n4,5,0\n#N/A,7,8', 'Line 3 has “#N/A”'],
		['1,2,3\n4,5,0\n6,7,#REF!', 'Line 3 has “#REF!”'],
		['6 7 eight\n1 2 3\n4 5 0', 'Line 1 has “eight”'],
		['1 2 0\n6 seven 8\n3 4 5', 'Line 2 has “seven”'],
		['six,7,8\n1,2,3\n4,5,0', 'Line 1 has “six”'],
		['1234567891011121314150', 'run together'],
		['724/5o0/831', '“5o0”'],
		['1 2\n3.5 0', 'Line 2 has “3.5”'],
		['1 2\n-3 0', 'Line 2 has “-3”'],
		['Start: 724506831 Goal: 012345678', '“Goal”'],
		['Start: 724506831\nGoal: 012345678', 'again on line 2'],
		['3\n7 2 4\n5 0 6\n8 3 1\n\n3\n1 2 3\n4 5 6\n7 8 0', 'more than one board'],
		['1 2 3 0\n0 1 2 3', 'more than one board'],
		['1 2 3\n4 5 0\n6 2 8', 'Tile 2 is both in row 1, column 2 and in row 3, column 2. Tile 7 is'],
		['1 _ 3 0', 'blank both in row 1, column 2 and in row 2, column 2. Tile 2 is missing'],
		['123/405/679', '“9” in row 3, column 3 is too high. Tile 8 is missing'],
		['1 2 3\n4 0\n6 7 8', 'Row 2 has 2 cells instead of 3. Tile 5 is missing'],
		['6 7\n1 2 3\n4 5 0', 'Row 1 has 2 cells'],
		['1,2,3;4;5,6,7,8,0', 'Row 1 has 3 cells'],
		['1 2 3\n4 5 6\n7 8', 'Write 0 where the blank is'],
		['1 2 3\n4,,\n6 7 8', 'Row 2 has 1 cell '],
		['1 2 3 4 5 6 7 0', 'could be 2×4 or 4×2'],
		['0 1 2 3 4 5 6 7 8 9', 'could be 2×5 or 5×2'],
		['1 2 3 4 0 6 7 8', 'Tile 5 is missing'],
		['4\n123/456/780', 'size as 4×4, but the board is 3×3'],
		['3 2\n1 2 3\n4 5 0', 'size as 3×2, but the board is 2×3'],
		['3\n1 2 3 0', 'has 4 cells'],
		[Array.from({ length: 17 * 17 }, (_, tile) => tile).join(' '), 'The board is 17×17'],
		['0'.padEnd(MAX_BOARD_TEXT + 1), 'over 64 kB'],
		[`1 2 ${'z'.repeat(500)} 0`, `“${'z'.repeat(24)}…”`]
	])('case %#', (text, message) => {
		expect(word(boardProblems, problemOf(text))).toContain(message);
	});

	test.each([...'1 ,[-."\n\u0301', '1 ', '1\n', 'a:', 'a\n', 'a[1]', '1-', '1 2/', '1,2\n', '_'])(
		'the longest text of %j is refused without hanging',
		(unit) => {
			expect(problemOf(unit.repeat(MAX_BOARD_TEXT / unit.length - 1) + 'é')).toBeDefined();
		}
	);
});

describe('random boards', () => {
	const settings = { seed: 15, numRuns: 500 };
	const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 16 }));
	const boards = fc.tuple(side, side).chain(([rows, cols]) => {
		const tiles = Array.from({ length: rows * cols }, (_, tile) => tile);
		return fc
			.shuffledSubarray(tiles, { minLength: tiles.length })
			.map((cells) => ({ rows, cols, cells }));
	});

	const joined = (cell, row) => (grid) => grid.map((cells) => cells.join(cell)).join(row);
	const mapped = (grid, spell) => grid.map((cells) => cells.map(spell));
	const aligned = (grid) => mapped(grid, (cell) => cell.padStart(3));
	const withEmptyCells = [
		joined(',', '\r\n'),
		joined(';', '\n\n'),
		joined('\t', '\n'),
		(grid) => joined(' ', '\n')(aligned(grid)),
		(grid) => `|${joined(' |', ' |\n+---+\n|')(aligned(grid))} |`,
		(grid) => JSON.stringify(grid)
	];
	const withWrittenBlanks = [
		joined(' ', '\r'),
		joined(',', '/'),
		joined(' ', '; '),
		joined('-', '\n'),
		(grid) => `int[][] b = {{${joined(', ', '},\n\t{')(grid)}}};`
	];
	const blanks = fc.constantFrom('0', '_', 'x', 'X', 'b', 'B', '*', '.', '-');
	const notations = fc.record({
		style: fc.oneof(
			fc.tuple(fc.constantFrom(...withEmptyCells), fc.constantFrom('', '-1', 'None')),
			fc.tuple(fc.constantFrom(...withEmptyCells, ...withWrittenBlanks), blanks)
		),
		heading: fc.constantFrom('', 'Puzzle 7:\n', '# 1 2 3\n', 'R C\n', 'RxC\n')
	});

	function write({ rows, cols, cells }, { style: [layOut, blank], heading }, damage = () => {}) {
		const grid = Array.from({ length: rows }, (_, row) =>
			cells.slice(row * cols, (row + 1) * cols).map((tile) => String(tile || blank))
		);
		damage(grid);
		return heading.replace('R', rows).replace('C', cols) + layOut(grid);
	}

	test('the short form reads back', () => {
		const readsBack = (board) => {
			expect(readBoard(formatBoard(board))).toEqual({ board, notes: [] });
		};
		fc.assert(fc.property(boards, readsBack), settings);
	});

	test('every notation reads back', () => {
		const readsBack = (board, notation) => {
			expect(readBoard(write(board, notation)).board).toEqual(board);
		};
		fc.assert(fc.property(boards, notations, readsBack), settings);
	});

	test('a dropped, repeated or altered tile is refused', () => {
		const damages = fc.constantFrom(
			(row, col) => row.splice(col, 1),
			(row, col) => row.splice(col, 0, row[col]),
			(row, col) => (row[col] = row[col] === '1' ? '2' : '1'),
			(row, col) => (row[col] = '300'),
			(row, col) => (row[col] += 'q')
		);
		const isRefused = (board, notation, damage, pick) => {
			// Without its highest tile, `,1,2/3,4,5` would be a whole 2×2 board.
			const cell = board.cells.indexOf(1 + (pick % (board.cells.length - 2)));
			const text = write(board, notation, (grid) =>
				damage(grid[Math.floor(cell / board.cols)], cell % board.cols)
			);
			expect(problemOf(text), text).toBeDefined();
		};
		fc.assert(fc.property(boards, notations, damages, fc.nat(), isRefused), settings);
	});

	test('any text gives a whole board or a worded problem', () => {
		const unit = fc.constantFrom(...'0112233  \n\n\t,;/|-._x[]"a:#');
		const isHandled = (text) => {
			const problem = problemOf(text);
			if (problem) return expect(word(boardProblems, problem)).not.toMatch(/undefined|NaN/);
			const { rows, cols, cells } = readBoard(text).board;
			expect(cells.toSorted((a, b) => a - b)).toEqual([...Array(rows * cols).keys()]);
		};
		fc.assert(
			fc.property(fc.string({ unit, maxLength: 16 }), (text) => void isHandled(text)),
			settings
		);
	});
});
