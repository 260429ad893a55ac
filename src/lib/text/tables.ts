import { csvFormatRows } from 'd3';
import { formatBoard, type Board } from '../puzzle/board.ts';

/** Rows of cells, the heading first. */
export type Table = (string | number)[][];

/** A spreadsheet would take 12/30 for a date. */
export const boardCell = (board: Board) =>
	formatBoard(board)
		.split('/')
		.map((row) => (row.includes(',') ? row.split(',') : [...row]).join(' '))
		.join(' / ');

/** An apostrophe keeps a spreadsheet from running text as a formula. */
const asText = (cell: string | number) =>
	typeof cell === 'string' ? cell.replace(/^[=+\-@\t\r]/, "'$&") : String(cell);

export const toCsv = (table: Table) => `${csvFormatRows(table.map((row) => row.map(asText)))}\n`;

export function toMarkdown([heading, ...rows]: Table): string {
	const line = (cells: Table[number]) =>
		`| ${cells.map((cell) => String(cell).replace(/[\\|*_`<[]/g, '\\$&')).join(' | ')} |\n`;
	return [heading, heading.map(() => '---'), ...rows].map(line).join('');
}
