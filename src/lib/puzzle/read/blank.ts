import { placeOf, type ReadingNote } from './problems.ts';
import type { Row } from './rows.ts';
import { isCell, splitAt, type Token } from './tokens.ts';

const DELIMITERS = ['|', ';', ',', '\t'];
const endOf = ({ at, text }: Token) => at + text.length;

/** How many empty fields come before each cell of a row, and then after the last. */
function countEmpties({ tokens }: Row): number[] {
	const delimiter = DELIMITERS.find((mark) => tokens.some(({ kind }) => kind === mark));
	return splitAt(tokens, isCell).map((marks, i, all) => {
		const count = marks.filter(({ kind }) => kind === delimiter).length;
		return i === 0 || i === all.length - 1 ? count : Math.max(count - 1, 0);
	});
}

/** Empty fields at the ends are a table's frame as far as the full rows have them too. */
function findEmptyCell(short: Row, full: Row[]): number | undefined {
	const empties = countEmpties(short);
	if (empties.length !== short.cells.length + 1) return;
	const last = empties.length - 1;
	const frames = full.map(countEmpties).map((counts) => [counts[0], counts[counts.length - 1]]);
	if (full.length === 0) frames.push(Array(2).fill(Math.min(empties[0], empties[last])));
	empties[0] -= Math.max(...frames.map(([before]) => before));
	empties[last] -= Math.max(...frames.map(([, after]) => after));
	const places = empties.flatMap((count, i) => (count > 0 ? [i] : []));
	return places.length === 1 ? places[0] : undefined;
}

/** A row that just stops early shows no gap: it may as well have lost a blank further left. */
function findGap(short: Row, full: Row[]): number | undefined {
	if (full.length === 0 || short.tokens.length === 0) return;
	const linesUp = (cell: Token, col: number) =>
		full.every(({ cells }) => cell.at < endOf(cells[col]) && cells[col].at < endOf(cell));
	const shifted = short.cells.findIndex((cell, col) => !linesUp(cell, col));
	if (shifted >= 0) {
		return short.cells.every((cell, i) => i < shifted || linesUp(cell, i + 1))
			? shifted
			: undefined;
	}
	const end = endOf(short.tokens.findLast(({ kind }) => kind !== 'filler') ?? short.cells[0]);
	const last = short.cells.length;
	return full.every(({ cells }) => cells[last].at < end) ? last : undefined;
}

/** Writes in the blank where the one row that is a cell short of `width` shows a place for it. */
export function fillBlank(rows: Row[], width: number, cols: number, notes: ReadingNote[]): Row[] {
	const full = rows.filter(({ cells }) => cells.length === width);
	const index = rows.findIndex(({ cells }) => cells.length === width - 1);
	if (index < 0 || full.length < rows.length - 1) return rows;
	const short = rows[index];
	const empty = findEmptyCell(short, full);
	const col = empty ?? findGap(short, full);
	if (col === undefined) return rows;
	const code = empty === undefined ? 'gap-as-blank' : 'empty-cell-as-blank';
	notes.push({ code, place: placeOf(index * width + col, cols) });
	const cells = short.cells.toSpliced(col, 0, { kind: 'cell', text: '0', at: 0 });
	return rows.with(index, { ...short, cells });
}
