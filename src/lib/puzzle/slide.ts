import type { Board } from './board.ts';
import { neighbour, OFF_BOARD } from './moves.ts';

// A slide is a legal move together with the cell that the blank goes to, as one small number.

export const slideTo = (cell: number, move: number) => (cell << 2) | move;
export const cellOf = (slide: number) => slide >> 2;
export const moveOf = (slide: number) => slide & 3;

/** All slides on a board of `cells` are below this. */
export const slidesOn = (cells: number) => cells << 2;

/** A slide together with the tile that it moves, as one number. */
export const tileSlideOf = (slide: number, tile: number, cells: number) =>
	(Math.imul(slide, cells) + tile) | 0;

export function everySlide(
	board: Board,
	visit: (tileSlide: number, tile: number, from: number, to: number) => void
) {
	const size = board.cells.length;
	for (let to = 0; to < size; to++)
		for (let move = 0; move < 4; move++) {
			const from = neighbour(board, to, move);
			for (let tile = 1; tile < size && from !== OFF_BOARD; tile++)
				visit(tileSlideOf(slideTo(from, move), tile, size), tile, from, to);
		}
}
