import type { Shape } from '../board.ts';
import type { ReadingNote } from './problems.ts';
import { cellsOf, type Row } from './rows.ts';
import { shapeHolding } from './shape.ts';
import { tileOf } from './tokens.ts';

export interface SizeLine extends Shape {
	readonly line: number;
}

const SIZE = /^([1-9]\d?)(?:\.0)?(?:(?: ?[x*] ?| )([1-9]\d?)(?:\.0)?)?$/i;

/** The size that the first row states, unless that row is tiles, as `2 x 4` and `12` can be. */
export function findSizeLine(rows: Row[]): SizeLine | undefined {
	if (rows.length < 2 || rows[0].cells.length > 3 || rows[0].line === rows[1].line) return;
	const [, height, width = height] =
		SIZE.exec(rows[0].cells.map(({ text }) => text).join(' ')) ?? [];
	if (!height) return;
	const size = { line: rows[0].line, rows: Number(height), cols: Number(width) };
	const rest = cellsOf(rows.slice(1));
	const inRuns = rest.length <= rows.length;
	const isAlone = rows[0].cells.length === 1 && rows[1].cells.length !== 2;
	if (isAlone && (!inRuns || rows[0].cells[0].text.length === 1)) return size;

	// A board's sides are among its tiles, so only a size line has its numbers come again.
	const comesAgain = (side: number) =>
		rest.some((cell) =>
			inRuns ? side < 10 && cell.text.includes(`${side}`) : tileOf(cell) === side
		);
	const fitsAsRow = !inRuns && rows[0].cells.length === rows[1].cells.length;
	if (fitsAsRow && size.rows !== rows.length - 1) return;
	return comesAgain(size.rows) && comesAgain(size.cols) ? size : undefined;
}

/** Benchmark lists number their boards, which leaves one cell more than a square. */
export function dropInstanceNumber(rows: Row[], notes: ReadingNote[]): Row[] {
	const count = rows[0].cells.length - 1;
	if (rows.length > 1 || count < 4 || !Number.isInteger(Math.sqrt(count))) return rows;
	const [first, ...cells] = rows[0].cells;
	const number = /^\d/.test(first.text) ? tileOf(first) : NaN;

	// If the board needs that number as a tile, the extra cell is elsewhere.
	if (!(number >= count || cells.some((cell) => tileOf(cell) === number))) return rows;
	if (shapeHolding(rows[0].cells.map(tileOf))) return rows;
	notes.push({ code: 'instance-number-dropped', token: first.text });
	return [{ ...rows[0], cells }];
}
