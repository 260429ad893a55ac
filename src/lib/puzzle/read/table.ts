import { dsvFormat } from 'd3';
import { FAILED_CELL, splitLines } from './tokens.ts';

/** Lines count from 1. */
export interface TableRow {
	line: number;
	start: string;
	/** Null if the table has no column of goals. */
	goal: string | null;
}

const GOAL_COLUMN = /goal|target|final|đích|目标/i;
const START_COLUMN = /tiles|board|start|state|puzzle|initial|begin|trạng thái|状态|棋局/i;
const DELIMITER = /[\t;,|]/;
/** A header comes within so many lines. */
const MOST_TITLES = 40;

const holdsBoard = (cell = '') => !/^\d+\.\d+$/.test(cell) && new Set(cell.match(/\d/g)).size >= 4;
const isRule = (line: string) => !/[\p{L}\d]/u.test(line);
export const isComment = (line: string) => /^\s*(#|\/\/)/.test(line) && !FAILED_CELL.test(line);

/** The cells under a header that names a column of boards; null if the text has no such header. */
export function readTable(text: string) {
	const head = splitLines(text.slice(0, 100_000)).slice(0, MOST_TITLES);
	for (const [index, header] of head.entries()) {
		const delimiter = DELIMITER.exec(header)?.[0];
		if (!delimiter || holdsBoard(header) || !START_COLUMN.test(header)) continue;
		const format = dsvFormat(delimiter);
		const cellsOf = (line = '') => (format.parseRows(line)[0] ?? []).map((cell) => cell.trim());
		const names = cellsOf(header);
		// A title such as “Boards, set 2” has no such columns under it.
		const samples = head
			.slice(index + 1)
			.filter((line) => !isRule(line) && !isComment(line))
			.map(cellsOf)
			.filter((cells) => cells.length > 1);
		const column = (isNamed: (name: string) => boolean, holds: (cell: string) => boolean) =>
			names.findIndex((name, at) => isNamed(name) && samples.some((cells) => holds(cells[at])));
		const start = column((name) => START_COLUMN.test(name) && !GOAL_COLUMN.test(name), holdsBoard);
		if (start < 0) continue;
		const goal = column(
			(name) => GOAL_COLUMN.test(name),
			(cell) => holdsBoard(cell) || /^(blank-|spiral)/i.test(cell)
		);
		return rowsUnder(splitLines(text), index, cellsOf, start, goal);
	}
	return null;
}

function rowsUnder(
	lines: string[],
	header: number,
	cellsOf: (line: string) => string[],
	start: number,
	goal: number
) {
	const names = cellsOf(lines[header]);
	// An experiment's CSV has a row for each solver of a start.
	const number = names.includes('solver') ? names.indexOf('number') : -1;
	const rows: TableRow[] = [];
	const skipped: { line: number; text: string }[] = [];
	let last: string[] = [];
	for (let index = header + 1; index < lines.length; index++) {
		const [line, text] = [index + 1, lines[index]];
		if (isRule(text) || isComment(text) || text === lines[header]) continue;
		const cells = cellsOf(text);
		const board = cells[start] ?? '';
		const isRow = /^\d+$/.test(cells.find(Boolean) ?? '') || FAILED_CELL.test(board);
		if (!isRow && !holdsBoard(board) && !/\d{7}|(\d\W+){5}/.test(text)) {
			skipped.push({ line, text });
			continue;
		}
		if (number < 0 || cells[number] !== last[number] || board !== last[start])
			rows.push({ line, start: board, goal: goal < 0 ? null : (cells[goal] ?? '') });
		last = cells;
	}
	return { rows, skipped };
}
