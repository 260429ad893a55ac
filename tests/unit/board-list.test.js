import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../src/lib/puzzle/board.ts';
import { MAX_LIST_TEXT } from '../../src/lib/puzzle/read/limits.ts';
import { readBoardList } from '../../src/lib/puzzle/read/list.ts';
import { readPuzzles } from '../../src/lib/puzzle/read/puzzles.ts';
import { boardsOf, seeded, shapes } from './arbitraries.js';

const THREE = ['724506831', '125340678', '618402735'].map((digits) => ({
	rows: 3,
	cols: 3,
	cells: [...digits].map(Number)
}));
const FIFTEENS = [
	[5, 1, 2, 4, 9, 6, 3, 8, 13, 10, 7, 11, 0, 14, 15, 12],
	[1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12]
].map((cells) => ({ rows: 4, cols: 4, cells }));

const rowsOf = ({ rows, cols, cells }) =>
	Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
const joined = (board, cells, rows) =>
	rowsOf(board)
		.map((row) => row.join(cells))
		.join(rows);
const flat = ({ cells }) => cells.join(' ');
const stacked = (board) => joined(board, ' ', '\n');
/** Makes a writer of lists from a writer of one board and its number. */
const each =
	(write, between = '\n', before = '', after = '\n') =>
	(boards) =>
		before + boards.map((board, index) => write(board, index + 1)).join(between) + after;

const boardsIn = (text) => readBoardList(text).map(({ board }) => board);
function problemIn(text) {
	try {
		return boardsIn(text);
	} catch (error) {
		return error.problem ?? error;
	}
}

const LAYOUTS = {
	'a board on each line': each(flat),
	'commas, as a spreadsheet saves them': each(({ cells }) => cells.join(), '\r\n', '\ufeff'),
	'the short form': each((board) => joined(board, ',', '/')),
	'blank lines and comments': each((board) => `${flat(board)}  # 26 moves`, '\n\n', '# Set 2\n'),
	'a title': each(flat, '\n', 'Boards for homework 2\n\n'),
	'a title with a course and a year': each(flat, '\n', 'CS 170 homework, Fall 2026\n\n'),
	'a count on the first line': (boards) => each(flat, '\n', `${boards.length}\n`)(boards),
	'instance numbers': each((board, number) => `${number} ${flat(board)}`),
	'numbered lines': each((board, number) => `${number}. ${flat(board)}`),
	'labelled lines': each((board, number) => `Puzzle ${number}: ${flat(board)}`),
	'labels with #': each((board, number) => `Puzzle #${number}: ${flat(board)}`),
	'a title with a comma and a date': each(flat, '\n', 'Boards, saved 2026-10-04 09:30\n'),
	'stacked rows with None': each((board) =>
		`[${joined(board, ', ', ']\n[')}]`.replace(/\b0/, 'None')
	),
	'a Markdown table': each(
		(board, number) => `| ${number} | ${flat(board)} |`,
		'\n',
		'| No. | Board |\n|---|---|\n'
	),
	'Python tuples on lines': each(({ cells }) => `(${cells.join(', ')})`),
	'nested lists on lines': each((board) => `[[${joined(board, ', ', '], [')}]]`),
	'one list of flat lists': (boards) => JSON.stringify(boards.map(({ cells }) => cells)),
	'one list of nested lists': (boards) => JSON.stringify(boards.map(rowsOf)),
	'one list of strings': (boards) => JSON.stringify(boards.map(flat)),
	'NumPy arrays': each((board) => `[[${joined(board, ' ', ']\n [')}]]`),
	'NumPy’s savetxt': each(({ cells }) =>
		cells.map((tile) => tile.toExponential(18).replace('+', '+0')).join(' ')
	),
	arrows: each(flat, ' -> '),
	'stacked rows': each(stacked),
	'stacked rows and blank lines': each(stacked, '\n\n'),
	'stacked rows and rules': each(stacked, '\n-------\n'),
	'stacked rows and arrows': each(stacked, '\n  |\n  V\n'),
	'stacked rows with _ for the blank': each((board) => stacked(board).replace(/\b0/, '_'), '\n\n'),
	'stacked rows under headings': each((board, number) => `Step ${number}:\n${stacked(board)}`),
	'stacked rows under their costs': each(
		(board, number) => `Step ${number}: g=${number}, h=18, f=${18 + number}\n${stacked(board)}`
	),
	'stacked rows under Chinese headings': each(
		(board, number) => `第${number}步：\n${stacked(board)}`
	),
	'stacked rows under size lines': each((board) => `${board.rows}\n${stacked(board)}`, '\n\n'),
	'a closing line of totals': each(
		stacked,
		'\n\n',
		'',
		'\n\nNodes expanded: 1480\nTime: 0.0018808 s\n'
	),
	'a TSV table': each(
		(board, number) => `${number}\t${flat(board)}\t57\t276361933`,
		'\n',
		'id\ttiles\tlength\tidastar_generated\n'
	),
	'a CSV table with quotes': each(({ cells }) => `"${cells}",26`, '\r\n', '"Board","Moves"\r\n'),
	'a table with semicolons': each((board) => `easy;${flat(board)}`, '\n', 'Set 2\nname;start\n'),
	'a table with a digit in its header': each(
		(board) => `${flat(board)},6,18`,
		'\n',
		'state,h1,h2\n'
	),
	'a table with a column for each cell': (boards) =>
		each(
			({ cells }) => cells.join(),
			'\n',
			`${boards[0].cells.map((_, at) => `c${at}`)}\n`
		)(boards),
	'a table whose boards have a longer name': each(
		(board, number) => `${number},${flat(board)},26`,
		'\n',
		'id,initial_state,length\n'
	),
	'a table that numbers its puzzles': each(
		(board, number) => `${number},${flat(board)}`,
		'\n',
		'puzzle,tiles\n'
	)
};

describe('lists as people save them', () => {
	test.each(Object.entries(LAYOUTS))('%s', (_, write) => {
		expect(problemIn(write(THREE))).toEqual(THREE);
		expect(problemIn(write(FIFTEENS))).toEqual(FIFTEENS);
	});

	test('any shape, on one line or on several', () => {
		const lists = shapes.chain((shape) =>
			fc.array(boardsOf(shape), { minLength: 1, maxLength: 4 })
		);
		const writers = fc.constantFrom(
			LAYOUTS['the short form'],
			LAYOUTS['nested lists on lines'],
			LAYOUTS['stacked rows and blank lines']
		);
		fc.assert(
			fc.property(lists, writers, (boards, write) => {
				expect(problemIn(write(boards))).toEqual(boards);
			}),
			seeded(200)
		);
	});

	test('rows of four are not taken for 2×2 boards', () => {
		expect(boardsIn('1 2 3 0\n5 6 7 4\n\n1 2 3 4\n5 6 7 0')).toMatchObject([
			{ rows: 2, cols: 4 },
			{ rows: 2, cols: 4 }
		]);
	});

	test('each board keeps the line on which it begins', () => {
		const lines = readBoardList(each(stacked, '\n\n', 'Boards\n')(THREE)).map(({ line }) => line);
		expect(lines).toEqual([2, 6, 10]);
	});
});

describe('nothing is dropped or misread in silence', () => {
	const badEntry = (line, code) => ({ code: 'bad-list-entry', line, cause: { code } });

	test.each([
		['a repeated tile', '724506831\n125340678\n618402733', badEntry(3, 'repeated-tile')],
		[
			'a bad board in JSON',
			'[{"start": [1, 2, 3, 4, 5, 6, 7, 0, 8]}, {"start": [1, 1, 3, 4, 5, 6, 7, 0, 8]}]',
			badEntry(1, 'repeated-tile')
		],
		[
			'a word, named by its line',
			'1,2,3,4,0,5,7,8,6\n1,2,oops,4,0,5,7,8,6',
			{ cause: { line: 2 } }
		],
		['a bad first board', '724506833\n125340678\n618402735', badEntry(1, 'repeated-tile')],
		['a missing tile', '7 2 4 5 0 6 8 3 1\n\n1 2 5 3 4 0 6 8', badEntry(3, 'not-square')],
		['a missing last tile', '724506831\n\n1 2 5 3 4 0 6 7', badEntry(3, 'ambiguous-shape')],
		['a letter for a tile', '724506831\n0I3425786\n125340678', { line: 2 }],
		['a failed cell', '1,2,3,4,0,5,7,8,6\n#N/A,2,3,4,0,5,7,8,6', badEntry(2, 'stray-token')],
		['a labelled board cut short', 'Board 724506831\nBoard 12534067', { line: 2 }],
		['another size', `724506831\n${flat(FIFTEENS[0])}`, badEntry(2, 'other-shape')],
		['a bad stacked board', '724\n506\n831\n\n125\n340\n677', badEntry(5, 'repeated-tile')],
		['a bad cell in a table', 'id,tiles\n1,724506831\n2,125340677', badEntry(3, 'repeated-tile')],
		['a table row without its board', 'id,tiles\n1,724506831\n125340678', { line: 3 }],
		['a last board cut short', '724\n506\n831\n\n125\n340', { line: 5 }],
		['a row that is lost', '724\n506\n\n125\n340\n678', { code: 'bad-list-entry' }],
		['no boards', 'Boards\n\n# none yet\n', { code: 'no-board' }],
		['too much text', '724506831\n'.repeat(MAX_LIST_TEXT / 10 + 1), { code: 'text-too-long' }]
	])('%s', (_, text, problem) => {
		expect(problemIn(text)).toMatchObject(problem);
	});

	test('a list with one digit changed is refused at that line', () => {
		const lines = THREE.map(flat);
		for (const [index, line] of lines.entries())
			for (const tile of '12345678') {
				const spoilt = lines.with(index, line.replace(tile, (tile % 8) + 1));
				expect(problemIn(spoilt.join('\n'))).toMatchObject({ line: index + 1 });
			}
	});
});

describe('starts and goals', () => {
	const [A, B, G, H] = ['724/506/831', '125/340/678', '012/345/678', '123/456/780'];
	const tiles = (board) => [...board.replaceAll('/', '')].map(Number);
	const rows = (board) => board.replaceAll('/', '\n');
	function puzzlesIn(text, pairs = false) {
		const { starts, goals } = readPuzzles(text, pairs);
		return starts
			.map((start, at) => [start, goals?.[at]].filter(Boolean).map(formatBoard).join('>'))
			.join(' ');
	}

	test.each([
		[`Initial state:\n${rows(A)}\n\nGoal state:\n${rows(G)}`, `${A}>${G}`],
		[`target = [${tiles(G)}]\nsource = [${tiles(A)}]`, `${A}>${G}`],
		[`Start: ${A} Final: ${G}`, `${A}>${G}`],
		[`Goal: ${G}\n${A}\n${B}`, `${A}>${G} ${B}>${G}`],
		[`目标状态：${G}\n初始状态：${A}`, `${A}>${G}`],
		[
			JSON.stringify([
				{ goal: tiles(G), begin: tiles(A), best: 26 },
				{ goal: tiles(H), begin: tiles(B) }
			]),
			`${A}>${G} ${B}>${H}`
		],
		[`id;goal_state;start_state\n1;${G};${A}\n2;blank-last;${B}\nMean;;`, `${A}>${G} ${B}>${H}`],
		[`case([${tiles(A)}], tough). % long`, A],
		[`${A}\n${G}`, `${A} ${G}`]
	])('%j', (text, puzzles) => expect(puzzlesIn(text)).toBe(puzzles));

	test('unlabelled boards are pairs only when asked', () => {
		expect(puzzlesIn([A, G, B, H, 4].join('\n'), true)).toBe(`${A}>${G} ${B}>${H}`);
		expect(readPuzzles(`${A}\n${G}`, false).notes).toEqual([{ code: 'maybe-pairs' }]);
	});

	test.each([
		[`${A}\n${G}\n${B}`, true, 'unpaired'],
		[A, true, 'unpaired'],
		[`${A}\ngoal: ${G}\n${B}\n${A}\ngoal: ${H}`, false, 'unpaired'],
		[`board,goal\n${A},${G}\n${B},#N/A`, false, 'bad-list-entry'],
		['9 1 2 3 4 5 6 7 0 8', false, 'ambiguous-shape'],
		['6 4 3 a\n8 1 5\n2 7 0', false, 'stray-token'],
		['4\n6 4 3\n8 1 5\n2 7 0', false, 'size-mismatch']
	])('%j is refused', (text, pairs, code) => expect(() => readPuzzles(text, pairs)).toThrow(code));
});

test.each([
	['Start      Goal', 0],
	['Goal state   Initial state', 1]
])('the heading %j names the boards side by side under it', (heading, start) => {
	const boards = ['283164705', '123804765'];
	const { starts, goals } = readPuzzles(
		`${heading}\n2 8 3      1 2 3\n1 6 4      8 0 4\n7 0 5      7 6 5`,
		false
	);
	expect([...starts, ...goals].map(({ cells }) => cells.join(''))).toEqual([
		boards[start],
		boards[1 - start]
	]);
});
