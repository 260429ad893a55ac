import type { Shape } from '../puzzle/board.ts';

/** The share of its slot and of its row that a card fills. */
export const SLOT_FILL = 0.88;
export const ROW_FILL = 0.8;

/** How much room the cards of one board size need, in pixels. */
export interface CardSize {
	/** Height over width. */
	aspect: number;
	leastWidth: number;
	leastRow: number;
	/** A slot and a row when zoomed in all the way. */
	slot: number;
	row: number;
	/** The largest slot and row of a tree that is fitted to its panel. */
	fittedSlot: number;
	fittedRow: number;
}

/** The strip that holds g+h=f, as a share of the card's width. */
export const footerShare = ({ cols }: Shape) => Math.max(0.8 / cols, 0.14);

export function cardSize(shape: Shape, panelHeight: number): CardSize {
	const aspect = shape.rows / shape.cols + footerShare(shape);
	const widthOf = (cell: number, least: number) =>
		Math.max(shape.cols * cell, least / Math.max(aspect, 1));
	const rowFor = (width: number) => (width * aspect) / ROW_FILL;
	// Large boards get cards too small for numerals sooner than no cards at all.
	const leastWidth = Math.min(widthOf(10.5, 36), 60, 72 / aspect);
	const [fitted, closest] = [widthOf(15, 84), widthOf(21, 108)];
	return {
		aspect,
		leastWidth,
		leastRow: rowFor(leastWidth) + 1,
		slot: closest / SLOT_FILL,
		row: rowFor(closest),
		fittedSlot: fitted / SLOT_FILL + 48,
		fittedRow: Math.min(rowFor(fitted) + 12, Math.max(panelHeight / 3, rowFor(leastWidth) + 1))
	};
}
