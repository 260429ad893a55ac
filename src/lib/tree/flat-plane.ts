import { SLOT_FILL } from './card-size.ts';
import type { Extent } from './layout.ts';
import { marginOf, type Box, type Pair, type Plane, type Rect } from './plane.ts';

export const GUTTER = 30;
const LEAST_WIDTH_FOR_AXIS = 440;

/** Depth runs down from the start. A tree from the goal grows up from the bottom to meet it. */
export class FlatPlane implements Plane {
	readonly flat = true;
	readonly gutter: number;
	readonly bounds: Rect;
	readonly fit: Pair;
	readonly close: Pair;

	constructor(
		{ spans, depths }: Extent,
		readonly box: Box
	) {
		const { width, height, card } = box;
		const half = (Math.max(...spans) - 1) / 2;
		const bottom = depths.reduce((upper, lower) => upper + lower + 1);
		this.bounds = { left: -half, right: half, top: 0, bottom };
		this.gutter = card && width >= LEAST_WIDTH_FOR_AXIS ? GUTTER : 0;

		const mostRow = card ? card.rowFor(card.most) * 1.1 : height;
		const mostSlot = card ? card.most * 1.5 : width;
		const largest = (most: number, fits: (size: number) => boolean) => {
			let [low, high] = [0, most];
			for (let round = 0; round < 40; round++)
				if (fits((low + high) / 2)) low = (low + high) / 2;
				else high = (low + high) / 2;
			return Math.max(low, 1e-9);
		};
		// Margins grow with the marks, and marks with both scales, so each is found in turn.
		const rowAt = (slot: number) =>
			largest(mostRow, (row) => row * bottom + 2 * marginOf(this, [slot, row])[1] <= height);
		const slotAt = (row: number) =>
			largest(
				// A deep, thin tree would only blur if it were stretched across the panel.
				Math.min(mostSlot, Math.max(row * 2.6, 14)),
				(slot) => 2 * (slot * half + marginOf(this, [slot, row])[0]) <= width - this.gutter
			);
		const slot = slotAt(rowAt(slotAt(mostRow)));
		this.fit = [slot, rowAt(slot)];
		const near = card ? Math.min(card.most, Math.max(height / 5.5 / card.aspect, card.usual)) : 0;
		this.close = [
			Math.max(near / SLOT_FILL, slot * 1.2),
			Math.max((card?.rowFor(near) ?? 0) * 1.1, this.fit[1] * 1.2)
		];
	}

	u(x: number) {
		return x;
	}

	v(_: number, depth: number, side: number) {
		return side === 0 ? depth : this.bounds.bottom - depth;
	}

	cardWidth([slot, row]: Pair) {
		return this.box.card?.widthIn(slot, row) ?? 0;
	}

	rowPixels([, row]: Pair) {
		return row;
	}

	slotPixels([slot]: Pair) {
		return slot;
	}

	depthsIn({ top, bottom }: Rect, side: number): Pair {
		return side === 0 ? [top, bottom] : [this.bounds.bottom - bottom, this.bounds.bottom - top];
	}

	slotsIn({ left, right }: Rect): Pair[] {
		return [[left, right]];
	}
}
