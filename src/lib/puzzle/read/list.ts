import { dsvFormat } from 'd3';
import { MAX_SIDE, sameShape, type Board, type Shape } from '../board.ts';
import { InputError } from '../input-error.ts';
import { readBoard } from './index.ts';
import { MAX_LIST_TEXT, refuseOver } from './limits.ts';
import { refuse, type BoardProblem } from './problems.ts';
import { DATE_OR_TIME, FAILED_CELL, splitAt, splitLines, tokenise, type Token } from './tokens.ts';

export { MAX_LIST_TEXT };

/** Lines count from 1. */
interface Piece {
	line: number;
	text: string;
}
export type Listed = { line: number; board: Board };

const BOARD_COLUMN = /tiles|board|start|state|puzzle/i;
const DELIMITER = /[\t;,|]/;
/** What a search's log prints beside a board. */
const COSTS = /[,;]? ?\b[fgh](?:\(n\))? ?[=:] ?[\d.]+/gi;
/** A line may hold several boards: between arrows, as the items of a list in code, or as runs. */
const BETWEEN_BOARDS = /-{1,4}>|=>|→|(?<=[\])'"])\s*,\s*(?=[[('"])|(?<=\b\d{9})[,;\s]+(?=\d{9}\b)/;

const linesOf = (text: string) =>
	splitLines(text).map((text, index) => ({ line: index + 1, text }));
const digitsIn = (text: string) => text.replace(/\D/g, '').length;

const isProse = ({ kind, text }: Token) =>
	kind === 'colon' ||
	(kind === 'word' &&
		digitsIn(text.replace(DATE_OR_TIME, '')) < 5 &&
		/\p{L}{2}|^\p{L}.|\p{Lo}|\d[-.:]\d/u.test(text));

/** Tells tiles from the numbers in a heading or a total, such as “Step 3:” or “Nodes: 1480”. */
function holdsTiles({ text }: Piece): boolean {
	const stretches = splitAt(tokenise(text), isProse);
	return stretches.some((stretch) => {
		const numbers = stretch.filter(({ kind, text }) => kind !== 'filler' && /\d/.test(text));
		if (stretches.length === 1) return numbers.length > 0;
		const written = numbers.map(({ text }) => text.replace(/\.\d+/, '')).join('');
		return numbers.length > 2 || written.length > (numbers.length === 2 ? 5 : 6);
	});
}

function looksSquare(text: string) {
	const rows = text.split('\n');
	return rows.length > 1 && rows[0].match(/\d+|[_x*]/gi)?.length === rows.length;
}

/** Reads boards of one shape: one on each line, in a table's column, or each on several lines. */
export function readBoardList(text: string, expected?: Shape): Listed[] {
	refuseOver(MAX_LIST_TEXT, text.length);
	const lines = linesOf(text);
	const column = tableColumn(lines);
	const cuts = column ? [column] : cutsOf(lines.flatMap(splitLine).filter(holdsTiles));
	// A line of a larger board may read as a small board, so the cut that gets furthest is believed.
	let furthest: BoardProblem = { code: 'no-board' };
	let mostRead = -1;
	for (const cut of cuts) {
		const boards: Listed[] = [];
		try {
			for (const { line, text } of cut) {
				const { board, notes } = readBoard(text);
				// The titles are gone, so what was taken for one is a spoilt board.
				if (notes.some(({ code }) => code === 'title-skipped')) refuse({ code: 'no-board' });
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

/** The pieces one by one, two by two, and so on. A first line may give the number of boards. */
function* cutsOf(pieces: Piece[]): Generator<Piece[]> {
	const cut = (rows: Piece[], height: number) =>
		Array.from({ length: Math.ceil(rows.length / height) }, (_, index) => {
			const own = rows.slice(index * height, (index + 1) * height);
			return { line: own[0].line, text: own.map(({ text }) => text).join('\n') };
		});
	for (let height = 1; height <= Math.min(MAX_SIDE + 1, pieces.length); height++) {
		yield cut(pieces, height);
		if (pieces.length > 1 && Number(pieces[0].text) * height === pieces.length - 1)
			yield cut(pieces.slice(1), height);
	}
}

function splitLine({ line, text }: Piece): Piece[] {
	if (/^\s*(#|\/\/)/.test(text) && !FAILED_CELL.test(text)) return [];
	return text
		.replace(COSTS, '')
		.split(BETWEEN_BOARDS)
		.map((text) => ({ line, text }));
}

export const isTableOfBoards = (text: string) => tableColumn(linesOf(text)) !== null;

/** The cells under a header that names a column of boards; null if there is none. */
function tableColumn(lines: Piece[]): Piece[] | null {
	const first = lines.findIndex(holdsTiles);
	const header = lines
		.slice(0, Math.max(first, 0))
		.findLast(({ text }) => DELIMITER.test(text) && BOARD_COLUMN.test(text));
	if (!header) return null;
	const table = dsvFormat(header.text.match(DELIMITER)?.[0] ?? ',');
	const cellsOf = (text: string) => table.parseRows(text)[0] ?? [];
	const sample = cellsOf(lines[first].text);
	const column = cellsOf(header.text).findIndex(
		(name, at) => BOARD_COLUMN.test(name) && digitsIn(sample[at] ?? '') >= 5
	);
	// A title such as “Boards, set 2” has no columns under it.
	if (column < 0 || sample.length < 2) return null;
	return lines
		.slice(first)
		.filter(holdsTiles)
		.map(({ line, text }) => ({ line, text: cellsOf(text)[column] ?? '' }));
}
