import type { Shape } from '../../puzzle/board.ts';

/** The widths of a lab, in pixels, below which it shows less. */
export const PHONE = 520;
export const NARROW = 760;
export const SMALL = 900;

const LEAST_PANEL = 300;
/** Two trees side by side compare better than two low ones, even when they are this narrow. */
const LEAST_OF_TWO = 255;

export const drawerWidth = (labWidth: number) => Math.min(Math.max(labWidth * 0.3, 320), 420);

/** How many columns and rows of panels fit in this width. */
export function gridFor(panels: number, labWidth: number, besideDrawer: boolean) {
	const width = (labWidth || Infinity) - (besideDrawer ? drawerWidth(labWidth) : 0);
	const columns =
		width / panels >= LEAST_PANEL ? panels : Math.min(width / 2 >= LEAST_OF_TWO ? 2 : 1, panels);
	return { columns, rows: Math.ceil(panels / columns), panelWidth: width / columns };
}

/** A card's proportions, in widths and in ems. */
export const boardAspect = ({ rows, cols }: Shape) => Math.min(Math.max(rows / cols, 0.5), 4 / 3);
export const cardEms = ({ cols }: Shape) => Math.min(Math.max(cols, 3) * 1.35 + 0.45, 7.2);
const FOOTER_AND_LABEL = 2.8;

/**
 * Where the cards of a step go in a stage of this size, and how wide each is, all in ems: the node
 * and four children below the tree or beside it, or where neither fits the node's board alone.
 */
export function stepCardsFor(shape: Shape, width: number, height: number) {
	const ideal = cardEms(shape);
	const inThreeRows = ((height - 1.6) / 3 - FOOTER_AND_LABEL) / boardAspect(shape);
	const inOneRow = (width - 3.2) / 5;
	if (width > 1.3 * height && width >= 7 * ideal && inThreeRows >= 0.85 * ideal)
		return { place: 'beside', card: Math.min(ideal, inThreeRows) } as const;
	if (height >= 20 && inOneRow >= 0.7 * ideal)
		return { place: 'below', card: Math.min(ideal, inOneRow) } as const;
	return { place: 'alone', card: ideal } as const;
}
