import { range, sort } from 'd3';
import type { Shape } from '../../board.ts';
import {
	holdsBoard,
	isSign,
	signsIn,
	stretchesOf,
	touch,
	type Cell,
	type Sighting
} from './cells.ts';
import { isNumber, isWord, type Item } from './items.ts';

/** Rules and empty lines that may come between two rows. */
const MOST_BETWEEN = 3;
/** Numbers before or after a row, such as its index or the board's cost. */
const MOST_BESIDE = 3;

/** `count` evenly spaced lines with numbers, from `first` on; null if there are not so many. */
export function rowLines(lines: Item[][], first: number, count: number): number[] | null {
	const isSpacer = (index: number) =>
		index < lines.length && !lines[index].some((item) => isNumber(item) || isWord(item));
	let pitch = 1;
	while (pitch <= MOST_BETWEEN && isSpacer(first + pitch)) pitch++;
	const indices = range(count).map((row) => first + row * pitch);
	const isRow = (index: number) =>
		lines[index]?.some(isNumber) &&
		(index === first || range(index - pitch + 1, index).every(isSpacer));
	return indices.every(isRow) ? indices : null;
}

/** Finds boards with a row on each of the lines at `indices`: one board, or several side by side. */
export function stackedBoards(
	lines: Item[][],
	sources: string[],
	indices: number[],
	shape: Shape
): Sighting[] {
	const size = shape.rows * shape.cols;
	const rowOf = (items: Item[], sign: string, least = shape.cols - (sign ? 0 : 1)) =>
		stretchesOf(items, sign, shape)
			.filter(({ length }) => length >= least)
			.flat();
	const rowsWith = (sign: string) => indices.map((index) => rowOf(lines[index], sign));
	const top = lines[indices[0]].filter((item) => !(isWord(item) && isSign(item.text)));
	if (rowOf(top, '0', shape.cols - 1).length === 0) return [];
	const sight = (sign: string, boards: Cell[][][]): Sighting[] =>
		boards.every((rows) => holdsBoard(rows.flat(), size) && (!sign || spacedAlike(rows)))
			? boards.map((rows) => ({
					parts: rows.map((cells, row) => ({ line: indices[row] + 1, cells })),
					sign,
					dropped: []
				}))
			: [];

	for (const sign of signsIn(
		indices.flatMap((index) => lines[index]),
		size
	))
		for (const boards of cutsOf(rowsWith(sign), shape.cols)) {
			const found = sight(sign, boards);
			if (found.length > 0) return found;
		}
	const filled = withGaps(rowsWith(''), shape.cols);
	const found = filled ? sight('', sideBySide(filled, shape.cols)) : [];
	const stopsEarly = ({ line, cells }: Sighting['parts'][number]) =>
		cells.some(({ tile, from }) => tile === 0 && from >= sources[line - 1].length);
	return found.map((sighting) => ({ ...sighting, unsure: sighting.parts.some(stopsEarly) }));
}

/** The digits of “Step 120” are no row above rows such as “3 4 5”. */
function spacedAlike(rows: Cell[][]): boolean {
	const isRun = (row: Cell[]) => row.every((cell, at) => at === 0 || touch(row[at - 1], cell));
	return rows.every((row) => isRun(row) === isRun(rows[0]));
}

const sideBySide = (rows: Cell[][], cols: number) =>
	range(0, rows[0].length, cols).map((first) => rows.map((row) => row.slice(first, first + cols)));

/** The ways to take boards out of rows of cells. */
function* cutsOf(rows: Cell[][], cols: number): Generator<Cell[][][]> {
	const { length } = rows[0];
	if (length > 0 && length % cols === 0 && rows.every((row) => row.length === length))
		yield sideBySide(rows, cols);
	const extras = rows.map((row) => row.length - cols);
	if (extras.some((extra) => extra < 0 || extra > MOST_BESIDE) || !extras.some(Boolean)) return;
	yield [rows.map((row) => row.slice(-cols))];
	yield [rows.map((row) => row.slice(0, cols))];
}

/** Lines the cells up in columns, and puts a blank wherever a row has nothing in one. */
function withGaps(rows: Cell[][], cols: number): Cell[][] | null {
	const columns: { from: number; to: number }[] = [];
	for (const { from, to } of sort(rows.flat(), ({ from }) => from)) {
		const last = columns.at(-1);
		if (last && from < last.to) last.to = Math.max(last.to, to);
		else columns.push({ from, to });
	}
	if (columns.length === 0 || columns.length % cols !== 0) return null;
	const filled = rows.map((row) => {
		let next = 0;
		return columns.map((column) =>
			row[next]?.from < column.to ? row[next++] : { tile: 0, ...column }
		);
	});
	return filled.every((row, index) => rows[index].every((cell) => row.includes(cell)))
		? filled
		: null;
}

/** Finds a flat list that is written downwards, as indented JSON is. */
export function columnBoard(lines: Item[][], first: number, shape: Shape): Sighting[] {
	const size = shape.rows * shape.cols;
	const parts: Sighting['parts'] = [];
	for (let index = first; parts.length < size; index++) {
		if (index === lines.length || lines[index].length === 0) return [];
		const numbers = lines[index].filter(isNumber);
		if (numbers.length > 1 || lines[index].some(isWord)) return [];
		const cells = stretchesOf(numbers, '0', shape).flat();
		if (cells.length > 1) return [];
		if (cells.length === 1) parts.push({ line: index + 1, cells });
	}
	const cells = parts.flatMap(({ cells }) => cells);
	return holdsBoard(cells, size) ? [{ parts, sign: '0', dropped: [] }] : [];
}
