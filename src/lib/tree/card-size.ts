import type { Shape } from '../puzzle/board.ts';

/** The share of its slot that a card fills. */
export const SLOT_FILL = 0.86;
/** No text in a picture is smaller. A larger least size scales the whole picture. */
export const TEXT_SIZE = 10;
export const DIGIT_WIDTH = TEXT_SIZE * 0.57;

/** Between rows of cards there is room for the moves, and more between cards higher than this. */
const LEAST_GAP = 16;
const SMALL_HEIGHT = 54;
const GAP_GROWTH = 0.45;

/** How much room the cards of one board size need, in pixels. */
export class CardSize {
	/** The strip that holds g+h=f, and the whole height, as shares of the width. */
	readonly footer: number;
	readonly aspect: number;
	readonly least: number;
	/** The width in a figure, and the largest on screen. */
	readonly usual: number;
	readonly most: number;

	/** `sumLength`: the characters in the longest footer; 0 for none. */
	constructor({ rows, cols }: Shape, sumLength: number) {
		const cell = rows * cols > 10 ? 14 : 12.5;
		// Large boards get cards too small for numerals sooner than no cards at all.
		const board = Math.min(cols * cell + 2, 74, (74 * cols) / rows);
		this.least = Math.max(board, sumLength * DIGIT_WIDTH * 0.92, 30);
		this.footer = sumLength && (TEXT_SIZE + 1.5) / this.least;
		this.aspect = rows / cols + this.footer;
		this.usual = Math.max(cols * 16, this.least * 1.5);
		this.most = Math.max(cols * 21, this.least * 1.6, 128 / Math.max(this.aspect, 1));
	}

	rowFor(width: number): number {
		const height = width * this.aspect;
		return height + LEAST_GAP + GAP_GROWTH * Math.max(height - SMALL_HEIGHT, 0);
	}

	/** The width of a card in a slot and a row of these sizes, even if that is too small to draw. */
	widthIn(slot: number, row: number): number {
		const room = row - LEAST_GAP;
		const height = Math.min(room, (room + GAP_GROWTH * SMALL_HEIGHT) / (1 + GAP_GROWTH));
		return Math.min(slot * SLOT_FILL, height / this.aspect, this.most);
	}
}
