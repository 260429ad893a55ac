import type { Shape } from '../../puzzle/board.ts';

/** The widths of a lab, in pixels, below which it shows less. */
export const PHONE = 520;
export const NARROW = 760;
export const SMALL = 900;

/** In ems. Two trees side by side compare better than two low ones, even when they are narrower. */
const [LEAST_WIDTH, LEAST_OF_TWO, LEAST_HEIGHT] = [20.5, 18, 13];

/** How many columns and rows of panels fit in a box, measured in ems. */
export function gridFor(panels: number, width: number, height = Infinity) {
	const pairs = width / 2 >= LEAST_OF_TWO || height / panels < LEAST_HEIGHT;
	const columns = width / panels >= LEAST_WIDTH ? panels : Math.min(pairs ? 2 : 1, panels);
	return { columns, rows: Math.ceil(panels / columns), panelWidth: width / columns };
}

/** A card's proportions, in widths and in ems. */
export const boardAspect = ({ rows, cols }: Shape) => Math.min(Math.max(rows / cols, 0.5), 4 / 3);
export const cardEms = ({ cols }: Shape) => Math.min(Math.max(cols, 3) * 1.35 + 0.45, 7.2);
const FOOTER_AND_LABEL = 2.8;

/**
 * Where the cards of a step go in a stage of this size,
 * how wide each is and the room they take, in ems. They are the node
 * and four children, or where those do not fit the node alone.
 */
export function stepCardsFor(
	shape: Shape,
	width: number,
	height: number,
	{ shrinks, brief }: { shrinks: boolean; brief: boolean }
) {
	const [ideal, aspect] = [cardEms(shape), boardAspect(shape)];
	const beside = (card: number, alone: boolean) => ({
		place: 'beside',
		inRow: false,
		alone,
		card,
		room: alone ? card + 0.8 : 2 * card + 1.3
	});
	const below = (card: number, alone: boolean) => ({
		place: 'below',
		inRow: true,
		alone,
		card,
		room: card * aspect + FOOTER_AND_LABEL + 0.5
	});
	const inThreeRows = ((height - 1.6) / 3 - FOOTER_AND_LABEL) / aspect;
	const inOneRow = (width - 3.2) / 5;
	const wide = width > 1.3 * height && width >= 7 * ideal;
	if (!brief && wide && inThreeRows >= (shrinks ? 0.85 : 1) * ideal)
		return beside(Math.min(ideal, inThreeRows), false);
	if (!brief && height < 20 && width >= 11 * ideal)
		return { ...beside(ideal, false), inRow: true, room: 5 * ideal + 3.2 };
	if (!brief && height >= 20 && inOneRow >= (shrinks ? 0.7 : 1) * ideal)
		return below(Math.min(ideal, inOneRow), false);
	return (width > height ? beside : below)(ideal, true);
}
