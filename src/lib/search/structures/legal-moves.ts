import { movesOf, neighbour, NO_MOVE, OFF_BOARD, opposite } from '../../puzzle/moves.ts';
import { slideTo } from '../../puzzle/slide.ts';
import type { Task } from '../task.ts';

/** Ends a list of slides. */
export const NO_MORE = -1;
/** After each list: how many of its slides come before the one left out, or NO_MORE. */
export const UNDO_PLACE = 5;

const LIST_LENGTH = 6;
export const TURNS_PER_CELL = (NO_MOVE + 1) * LIST_LENGTH;

/** Where the list begins for a blank that came to `cell` by `lastMove`. */
export const firstTurn = (cell: number, lastMove: number) =>
	cell * TURNS_PER_CELL + lastMove * LIST_LENGTH;

/** Making the lists would take half of a short search's time. */
const listed = new Map<string, Int16Array>();

/**
 * The slides to try from each cell, in move order. Most duplicate rules are sure to discard the
 * move that undoes the last one, and leaving it out here spares a test on every child.
 */
export function legalMoves({ start, moveOrder, duplicates }: Task) {
	const keepsUndo = duplicates === 'none' || duplicates === 'closed-taken';
	const key = `${start.rows} ${start.cols} ${moveOrder} ${keepsUndo}`;
	const known = listed.get(key);
	if (known) return known;
	const slides = new Int16Array(start.cells.length * TURNS_PER_CELL).fill(NO_MORE);
	for (let cell = 0; cell < start.cells.length; cell++)
		for (let lastMove = 0; lastMove <= NO_MOVE; lastMove++) {
			const first = firstTurn(cell, lastMove);
			let turn = first;
			for (const move of movesOf(moveOrder)) {
				const target = neighbour(start, cell, move);
				if (target === OFF_BOARD) continue;
				if (keepsUndo || move !== opposite(lastMove)) slides[turn++] = slideTo(target, move);
				else slides[first + UNDO_PLACE] = turn - first;
			}
		}
	listed.set(key, slides);
	return slides;
}
