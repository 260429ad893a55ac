import { blankOf, colOf, rowOf, swapCells, type Board, type Shape } from './board.ts';

/** A move is an index into this string: the direction in which the blank goes. */
export const MOVE_LETTERS = 'UDLR';
export const NO_MOVE = 4;
export const OFF_BOARD = -1;

export const opposite = (move: number) => move ^ 1;
export const movesOf = (letters: string) => Array.from(letters, (l) => MOVE_LETTERS.indexOf(l));

/** The same solution told by the tiles, which go the other way. */
export const asTileMoves = (letters: string) =>
	letters.replace(/./g, (letter) => MOVE_LETTERS[opposite(MOVE_LETTERS.indexOf(letter))]);

/** What each move adds to the blank's cell. */
export const cellOffsets = ({ cols }: Shape) => [-cols, cols, -1, 1];

export function neighbour(shape: Shape, cell: number, move: number): number {
	const line = move < 2 ? rowOf(shape, cell) : colOf(shape, cell);
	const edge = move % 2 === 0 ? 0 : (move < 2 ? shape.rows : shape.cols) - 1;
	return line === edge ? OFF_BOARD : cell + cellOffsets(shape)[move];
}

export const neighbours = (shape: Shape, cell: number) =>
	[0, 1, 2, 3].map((move) => neighbour(shape, cell, move)).filter((to) => to !== OFF_BOARD);

export function applyMove(board: Board, move: number): Board {
	const blank = blankOf(board);
	return swapCells(board, blank, neighbour(board, blank, move));
}

/** Pushes the tile at `cell`, and any between it and the blank, if they share a row or column. */
export function slideFrom(board: Board, cell: number): Board | null {
	const blank = blankOf(board);
	const sameCol = colOf(board, cell) === colOf(board, blank);
	if (sameCol === (rowOf(board, cell) === rowOf(board, blank))) return null;
	const move = (sameCol ? 0 : 2) + (cell > blank ? 1 : 0);
	while (board.cells[cell] !== 0) board = applyMove(board, move);
	return board;
}
