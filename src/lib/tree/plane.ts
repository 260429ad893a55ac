import type { CardSize } from './card-size.ts';

export type Pair = [across: number, down: number];

export interface Rect {
	left: number;
	right: number;
	top: number;
	bottom: number;
}

/** The room that a map is drawn in, in pixels. */
export interface Box {
	width: number;
	height: number;
	/** Null for a picture of edges alone, which needs no margin or axis either. */
	card: CardSize | null;
}

/** Room at the edges for a numbered node and its ring, and what a card needs besides itself. */
const DISC_MARGIN = 19;
const CARD_MARGIN = 10.5;
const BARE_MARGIN = 3;

/** A layout spread out in two dimensions (u, v), and the scales, in pixels, at which to see it. */
export interface Plane {
	readonly box: Box;
	/** Whether depth runs straight down. */
	readonly flat: boolean;
	/** Pixels kept at the left for the depth axis. */
	readonly gutter: number;
	readonly bounds: Rect;
	/** The scales that show all of it, and that show cards. */
	readonly fit: Pair;
	readonly close: Pair;
	u(x: number, depth: number, side: number): number;
	v(x: number, depth: number, side: number): number;
	cardWidth(scale: Pair): number;
	/** The pixels from one row to the next, and from one slot to the next, where they are fewest. */
	rowPixels(scale: Pair): number;
	slotPixels(scale: Pair, depth: number, side: number): number;
	depthsIn(view: Rect, side: number): [least: number, most: number];
	/** The ranges of x that reach into a view, from left to right. */
	slotsIn(view: Rect, side: number): [from: number, to: number][];
}

/** The pixels that marks need beyond a plane's bounds. */
export function marginOf(plane: Plane, scale: Pair): Pair {
	const { card } = plane.box;
	if (!card) return [BARE_MARGIN, BARE_MARGIN];
	const half = plane.cardWidth(scale) / 2;
	return [
		Math.max(half + CARD_MARGIN, DISC_MARGIN),
		Math.max(half * card.aspect + CARD_MARGIN, DISC_MARGIN)
	];
}
