import type { Board } from '../board.ts';
import { fillBlank } from './blank.ts';
import { dropInstanceNumber, findSizeLine } from './heading.ts';
import { refuse, type ReadingNote } from './problems.ts';
import { readRows } from './rows.ts';
import { joinColumn, splitAtDashes, splitRuns } from './runs.ts';
import { checkShape, checkSides, intendedShape } from './shape.ts';
import { checkTiles, readTiles, refuseSeveralBoards } from './tiles.ts';

export type { BoardProblem, Place, ReadingNote } from './problems.ts';

export const MAX_BOARD_TEXT = 64 * 1024;

/** Reads a board in any notation of docs/boards.md, or throws an `InputError<BoardProblem>`. */
export function readBoard(text: string): { board: Board; notes: ReadingNote[] } {
	if (text.length > MAX_BOARD_TEXT) refuse({ code: 'text-too-long', limit: MAX_BOARD_TEXT });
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
