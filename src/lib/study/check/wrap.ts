import { blankOf, colOf, rowOf, swapCells, type Board } from '../../puzzle/board.ts';
import { cellOffsets, neighbour, OFF_BOARD } from '../../puzzle/moves.ts';

/** Where an unchecked move off the edge takes the blank: in a flat list, or in a list of rows. */
export const WRAPS = [
	(board: Board, move: number) =>
		(blankOf(board) + cellOffsets(board)[move] + board.cells.length) % board.cells.length,
	(board: Board, move: number) => {
		const { rows, cols } = board;
		const row = rowOf(board, blankOf(board)) + [-1, 1, 0, 0][move];
		const col = colOf(board, blankOf(board)) + [0, 0, -1, 1][move];
		return ((row + rows) % rows) * cols + ((col + cols) % cols);
	}
];

export type Wrap = (typeof WRAPS)[number];

export const afterWrap = (wrap: Wrap, board: Board, move: number) =>
	swapCells(board, blankOf(board), wrap(board, move));

/** The boards that a move off the edge could give. */
export const wrappedFrom = (board: Board) =>
	[0, 1, 2, 3]
		.filter((move) => neighbour(board, blankOf(board), move) === OFF_BOARD)
		.flatMap((move) => WRAPS.map((wrap) => afterWrap(wrap, board, move)));
