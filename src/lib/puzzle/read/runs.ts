import { refuse } from './problems.ts';
import { cellsOf, type Row } from './rows.ts';
import type { Token } from './tokens.ts';

/** Only ten tiles have one digit: a run of ten and a full stop, or five runs of two. */
const MAX_RUN_LENGTH = 11;
const MAX_RUNS = 5;

function splitCells(row: Row, split: (text: string) => string[]): Row {
	const cells: Token[] = [];
	for (const cell of row.cells) {
		let at = cell.at;
		for (const text of split(cell.text)) {
			if (text) cells.push({ kind: 'cell', text, at });
			at += text.length;
		}
	}
	return { ...row, cells };
}

/** A single dash is the blank; dashes between all the cells, as in `1-2-3`, are separators. */
export function splitAtDashes(rows: Row[]): Row[] {
	const hasDash = ({ cells }: Row) => cells.some(({ text }) => text.includes('-'));
	if (!rows.some(hasDash)) return rows;
	const split = rows.map((row) => splitCells(row, (text) => text.split(/(-)/)));
	const alternates = ({ cells }: Row) =>
		cells.length % 2 === 1 && cells.every(({ text }, i) => i % 2 === 0 || text === '-');
	const dashed = split.filter((row) => row.cells.length > 1 && alternates(row));
	if (cellsOf(dashed).length <= 3 || dashed.length < rows.length - 1) return rows;
	return split.map((row, i) =>
		alternates(row) ? { ...row, cells: row.cells.filter((_, j) => j % 2 === 0) } : rows[i]
	);
}

/** One cell on each line is a flat list written downwards. */
export function joinColumn(rows: Row[]): Row[] {
	if (rows.length < 4 || rows.some(({ cells }) => cells.length > 1)) return rows;
	const cells = cellsOf(rows);
	const runs = cells.filter(({ text }) => text.length > 1);
	const isColumn = runs.length === 0 || (cells.length >= 9 && runs.length < cells.length - 1);
	return isColumn ? [{ line: rows[0].line, cells, tokens: [] }] : rows;
}

/** Takes apart tiles written without separators: `724506831`, `724/506/831`, or a run a line. */
export function splitRuns(rows: Row[]): Row[] {
	const cells = cellsOf(rows);
	if (rows.length === 1) {
		const runs = cells.filter(({ text }) => text.length > 1 && !/^\d\.0*$/.test(text));
		const isPadded = cells.length === 4 && cells.every(({ text }) => text[0] === '0');
		if (cells.length > MAX_RUNS || runs.length * 2 <= cells.length || isPadded) return rows;
		if (cells.length > 1) rows = cells.map((cell) => ({ ...rows[0], cells: [cell], tokens: [] }));
	} else if (cells.length > rows.length) {
		// A gap for the blank may cut one run in two.
		const isCut =
			cells.length === rows.length + 1 && cells.every(({ text }) => /^[1-9]+$/.test(text));
		if (!isCut) return rows;
	}
	const long = rows.find((row) => row.cells[0].text.length > MAX_RUN_LENGTH);
	if (long) refuse({ code: 'long-run', line: long.line, token: long.cells[0].text });
	const split = rows.map((row) => splitCells(row, (text) => text.split('')));
	const last = split[split.length - 1].cells;
	const endsInFullStop =
		last[last.length - 1].text === '.' &&
		(last.length === 10 || cells.some(({ text }) => /[-0_xb*]|\../i.test(text)));
	if (endsInFullStop) last.pop();
	return split;
}
