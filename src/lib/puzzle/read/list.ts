import { dsvFormat } from 'd3';
import { MAX_SIDE, sameShape, type Board, type Shape } from '../board.ts';
import { InputError } from '../input-error.ts';
import { readBoard } from './index.ts';
import { refuse, type BoardProblem } from './problems.ts';

export const MAX_LIST_TEXT = 4 * 1024 * 1024;

/** Lines count from 1. */
interface Piece {
	line: number;
	text: string;
}
export type Listed = { line: number; board: Board };

const BOARD_COLUMN = /^\W*(tiles|board|start|state|puzzle)\W*$/i;
const holdsTiles = (text: string) => /\p{N}/u.test(text.replace(/#.*/, ''));

function looksSquare(text: string) {
	const rows = text.split('\n');
	return rows.length > 1 && rows[0].match(/\d+|[_x*]/gi)?.length === rows.length;
}

/** Reads boards of one shape: one on each line, in a table's column, or each on several lines. */
export function readBoardList(text: string, expected?: Shape): Listed[] {
	if (text.length > MAX_LIST_TEXT) refuse({ code: 'text-too-long', limit: MAX_LIST_TEXT });
	const lines = text.split(/\r\n?|\n/).map((text, index) => ({ line: index + 1, text }));
	const pieces = (tableColumn(lines) ?? lines.flatMap(splitLine)).filter(({ text }) =>
		holdsTiles(text)
	);
	// A line of a larger board may read as a small board, so the cut that gets furthest is believed.
	let furthest: BoardProblem = { code: 'no-board' };
	let mostRead = -1;
	for (const cut of cutsOf(pieces)) {
		const boards: Listed[] = [];
		try {
			for (const { line, text } of cut) {
				const { board } = readBoard(text);
				const shape = expected ?? boards[0]?.board ?? board;
				if (!sameShape(board, shape))
					refuse({ code: 'other-shape', shape: board, expected: shape });
				boards.push({ line, board });
			}
			return boards;
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			const { line } = cut[boards.length];
			const progress = boards.length > 0 ? line : Number(looksSquare(cut[0].text)) / 2;
			if (progress > mostRead) {
				mostRead = progress;
				furthest = { code: 'bad-list-entry', line, cause: error.problem };
			}
		}
	}
	return refuse(furthest);
}

/** The pieces one by one, two by two, and so on, without headings such as “Step 3:”. */
function* cutsOf(pieces: Piece[]): Generator<Piece[]> {
	const isHeading = ({ text }: Piece) =>
		/\p{L}{3}/u.test(text) && (text.match(/\d/g)?.length ?? 0) < 4;
	const untitled = pieces.filter((piece) => !isHeading(piece));
	for (let height = 1; height <= Math.min(MAX_SIDE, untitled.length); height++)
		yield Array.from({ length: Math.ceil(untitled.length / height) }, (_, index) => {
			const rows = untitled.slice(index * height, (index + 1) * height);
			return { line: rows[0].line, text: rows.map(({ text }) => text).join('\n') };
		});
}

/** A line may hold several boards, between arrows or as the items of a list in code. */
function splitLine({ line, text }: Piece): Piece[] {
	return text.split(/-+>|=>|→|(?<=[\])'"])\s*,\s*(?=[[('"])/).map((text) => ({ line, text }));
}

function tableColumn(lines: Piece[]): Piece[] | null {
	const header = lines.findIndex(
		({ text }) =>
			/[\t;,]/.test(text) &&
			text.split(/[\t;,]/).some((name) => BOARD_COLUMN.test(name)) &&
			!holdsTiles(text)
	);
	if (header < 0) return null;
	const table = dsvFormat(lines[header].text.match(/[\t;,]/)?.[0] ?? ',');
	const cellsOf = (text: string) => table.parseRows(text)[0] ?? [];
	const column = cellsOf(lines[header].text).findIndex((name) => BOARD_COLUMN.test(name));
	return lines
		.slice(header + 1)
		.map(({ line, text }) => ({ line, text: cellsOf(text)[column] ?? '' }));
}
