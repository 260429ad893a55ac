import { movesOf, neighbour, NO_MOVE, OFF_BOARD, opposite } from '../puzzle/moves.ts';
import type { Task } from './task.ts';

// An exit is a legal move, written `target << 2 | move`. A list of them ends with NO_EXIT.
export const NO_EXIT = -1;
/** Stands for the move that undoes the last one, where that is to be announced as discarded. */
export const UNDO = -2;

const LIST_LENGTH = 5;
export const EXITS_PER_CELL = (NO_MOVE + 1) * LIST_LENGTH;

/** Where the list begins for a blank that came to `cell` by `lastMove`. */
export const firstExit = (cell: number, lastMove: number) =>
	cell * EXITS_PER_CELL + lastMove * LIST_LENGTH;

/** Making the lists would take half of a short search's time. */
const listed = new Map<string, Int16Array>();

/** All lists, in move order. Leaving out a move beforehand spares a test for it on every child. */
export function listExits(
	{ start, moveOrder, duplicates }: Task,
	announcesUndo: boolean
): Int16Array {
	const key = `${start.rows} ${start.cols} ${moveOrder} ${duplicates === 'none'} ${announcesUndo}`;
	const known = listed.get(key);
	if (known) return known;
	const order = movesOf(moveOrder);
	const exits = new Int16Array(start.cells.length * EXITS_PER_CELL).fill(NO_EXIT);
	for (let cell = 0; cell < start.cells.length; cell++) {
		const targets = order.map((move) => neighbour(start, cell, move));
		for (let lastMove = 0; lastMove <= NO_MOVE; lastMove++) {
			const undo = duplicates === 'none' ? NO_MOVE : opposite(lastMove);
			for (let turn = 0, next = firstExit(cell, lastMove); turn < order.length; turn++) {
				if (targets[turn] === OFF_BOARD) continue;
				if (order[turn] !== undo) exits[next++] = (targets[turn] << 2) | order[turn];
				else if (announcesUndo) exits[next++] = UNDO;
			}
		}
	}
	listed.set(key, exits);
	return exits;
}
