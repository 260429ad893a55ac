import type { Layout } from './layout.ts';
import type { Projection } from './projection.ts';

/** The `count` taken places among [from, to) of a row, which are drawn as one. Sizes are in pixels. */
export interface Bundle {
	from: number;
	to: number;
	count: number;
	x: number;
	y: number;
	parentX: number;
	parentY: number;
	/** How far to the side of its parent it is. */
	lean: number;
	/** How much of the row it has to fill. */
	width: number;
}

/** Half of the largest mark, in pixels: a node this far out of view can still be seen. */
export const OVERHANG = 80;
export const BUNDLES_AT_ONCE = 4000;

/** What is in view of one depth, from left to right. */
export class Row {
	readonly bundles: Bundle[] = [];
	readonly side: number;
	readonly depth: number;
	/** The least distance between two of its nodes at rest, in pixels. */
	gap = Infinity;
	/** The pixels from one slot to the next, where they are fewest and where they are most. */
	readonly slotPixels: number;
	readonly widestSlot: number;
	private lastSlot = -Infinity;

	constructor(
		readonly index: number,
		private readonly layout: Layout,
		private readonly projection: Projection
	) {
		const { atlas } = layout.census;
		const { plane, scale } = projection;
		this.side = atlas.sideOf(index);
		this.depth = atlas.depthOf(index);
		this.slotPixels = plane.slotPixels(scale, this.depth, this.side);
		this.widestSlot = this.slotPixels * (plane.flat ? 1 : Math.max(...scale) / Math.min(...scale));
	}

	add(from: number, to: number, slot: number, parentSlot: number, slots = 0) {
		const { projection, depth, side, slotPixels } = this;
		const { census, motion } = this.layout;
		const count = to - from === 1 ? 1 : census.all.count(from, to);
		const restSlot = motion ? motion.rest.x(from, this.index) : slot;
		if (count > 1) this.gap = 0;
		else if (depth > 0) this.gap = Math.min(this.gap, (restSlot - this.lastSlot) * slotPixels);
		this.lastSlot = restSlot;
		const level = motion ? depth - motion.lag(from) : depth;
		const parentLevel = Math.max(
			depth - 1 - (motion ? motion.lag(census.atlas.parent[from]) : 0),
			0
		);
		this.bundles.push({
			from,
			to,
			count,
			x: projection.x(slot, level, side),
			y: projection.y(slot, level, side),
			parentX: projection.x(parentSlot, parentLevel, side),
			parentY: projection.y(parentSlot, parentLevel, side),
			lean: Math.abs(slot - parentSlot) * slotPixels,
			width: slots * slotPixels
		});
	}
}
