import type { Row } from './bundles.ts';
import { DIGIT_WIDTH } from './card-size.ts';
import type { Projection } from './projection.ts';

/** What stands for a node, from the most room to the least. */
export const DETAILS = ['cards', 'numbers', 'dots', 'edges'] as const;
export type Detail = (typeof DETAILS)[number];

export interface MarkSize {
	detail: Detail;
	halfWidth: number;
	halfHeight: number;
}

export const NO_MARK: MarkSize = { detail: 'edges', halfWidth: 2, halfHeight: 2 };
const LARGEST_DISC = 13;
const LEAST_DISC = 7.5;
const LARGEST_DOT = 4.5;
const LEAST_DOT = 1.4;

/**
 * Gives each row the largest mark that it has room for. Cards are for all rows or none; other marks
 * only shrink away from the root, so that the picture has an even grain.
 */
export function markSizes(
	rows: Row[],
	{ plane, scale, rowPixels }: Projection,
	labelLength: number,
	dense: boolean
): Map<number, MarkSize> {
	const { card } = plane.box;
	if (!card) return new Map();
	const halfWidth = plane.cardWidth(scale) / 2;
	if (halfWidth * 2 >= card.least) {
		const size: MarkSize = { detail: 'cards', halfWidth, halfHeight: halfWidth * card.aspect };
		return new Map(rows.map(({ index }) => [index, size]));
	}
	const leastDisc = Math.max(LEAST_DISC, (labelLength * DIGIT_WIDTH) / 2 + 1);
	const discIn = (gap: number) =>
		Math.min(
			gap * 0.46,
			rowPixels * 0.42,
			Math.max(Math.min(LARGEST_DISC, rowPixels * 0.34), leastDisc)
		);
	const sizes = new Map<number, MarkSize>();
	const disc: MarkSize = { detail: 'numbers', halfWidth: Infinity, halfHeight: Infinity };
	const gaps = [Infinity, Infinity];
	for (const { index, side, gap: own } of rows) {
		const gap = (gaps[side] = Math.min(gaps[side], own));
		const dot = Math.min(gap * (dense ? 0.25 : 0.5), rowPixels * 0.22, LARGEST_DOT);
		if (discIn(gap) >= leastDisc) {
			disc.halfWidth = disc.halfHeight = Math.min(disc.halfWidth, discIn(gap));
			sizes.set(index, disc);
		} else if (dot >= LEAST_DOT)
			sizes.set(index, { detail: 'dots', halfWidth: dot, halfHeight: dot });
	}
	// Beside dots, large discs would make the first rows look like the ones that matter.
	if (rows.some(({ index }) => sizes.get(index) !== disc))
		disc.halfWidth = disc.halfHeight = Math.min(disc.halfWidth, leastDisc + 1.5);
	return sizes;
}
