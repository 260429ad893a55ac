import { attempt } from '../attempt.ts';
import type { Board } from '../board.ts';
import { fillBlank } from './blank.ts';
import { dropInstanceNumber, findSizeLine } from './heading.ts';
import { MAX_BOARD_TEXT, refuseOver } from './limits.ts';
import { refuse, type BoardProblem, type ReadingNote } from './problems.ts';
import { readRows } from './rows.ts';
import { joinColumn, splitAtDashes, splitRuns } from './runs.ts';
import { checkShape, checkSides, intendedShape } from './shape.ts';
import { checkTiles, readTiles, refuseSeveralBoards } from './tiles.ts';

export { MAX_BOARD_TEXT };
export type { BoardProblem, Place, ReadingNote } from './problems.ts';

export interface Reading {
	board: Board;
	notes: ReadingNote[];
}

const LONE_LETTER = /(?<![a-z#]|#N\/)[a-z](?![a-z])/gi;
/** Enough for a lettered head over the largest board. */
const MOST_LETTERS = 20;

const guessesBlank = ({ notes }: Reading) => notes.some(({ code }) => code.endsWith('-as-blank'));

/** Reads a board in any notation of docs/boards.md, or throws an `InputError<BoardProblem>`. */
export function readBoard(text: string): Reading {
	refuseOver(MAX_BOARD_TEXT, text.length);
	const { value: reading, problem } = attempt(() => readAsWritten(text));
	if (reading && !guessesBlank(reading)) return reading;
	for (const { 0: letter, index } of [...text.matchAll(LONE_LETTER)].slice(-MOST_LETTERS)) {
		const { value } = attempt(() =>
			readAsWritten(`${text.slice(0, index)}_${text.slice(index + 1)}`)
		);
		if (value && !guessesBlank(value))
			return { ...value, notes: [...value.notes, { code: 'letter-as-blank', letter }] };
	}
	return reading ?? refuse(problem as BoardProblem);
}

/** What a user should be told of how `text` was read. Nothing, if it is not a board. */
export const notesOn = (text: string): ReadingNote[] =>
	attempt(() => readBoard(text)).value?.notes ?? [];

function readAsWritten(text: string): Reading {
	const notes: ReadingNote[] = [];
	let rows = joinColumn(splitAtDashes(readRows(text, notes)));
	if (rows.length === 0) refuse({ code: 'no-board' });

	const size = findSizeLine(rows);
	if (size) {
		notes.push({ code: 'size-line-used', ...size });
		rows = joinColumn(rows.slice(1));
	}
	rows = splitRuns(rows);
	if (!size) rows = dropInstanceNumber(rows, notes);

	let tiles = readTiles(rows);
	refuseSeveralBoards(rows, tiles);
	const shape = intendedShape(rows, size);
	checkSides(shape);
	if (!tiles.includes(0)) {
		const width = rows.length === 1 ? shape.rows * shape.cols : shape.cols;
		rows = fillBlank(rows, width, shape.cols, notes);
		tiles = readTiles(rows);
	}
	checkShape(rows, tiles, shape, size);
	const cells = checkTiles(rows, tiles, shape, notes);
	return { board: { rows: shape.rows, cols: shape.cols, cells }, notes };
}
