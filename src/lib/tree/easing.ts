import type { Trace } from '../trace/trace.ts';
import type { Layout } from './layout.ts';

/** In a larger tree no single node's motion can be seen. */
const MOST_EASED = 5000;
/** The time in which a remaining distance shrinks to 1/e. */
const EASING_MS = 75;

/** The share of the remaining way to go in a frame. Unlike a tween, it takes a moving target. */
export const easedShare = (elapsedMs: number) => 1 - Math.exp(-elapsedMs / EASING_MS);

/** Positions on their way to a layout's. New nodes sprout from their parents. */
export class EasedNodes {
	x: Float64Array = new Float64Array();
	/** From 0 at the parent to 1 in place; null when nodes are not being eased. */
	growth: Float64Array | null = null;
	settled = true;
	private root = -1;
	private count = 0;
	private readonly easedX = new Float64Array(MOST_EASED);
	private readonly easedGrowth = new Float64Array(MOST_EASED);

	/** Returns true if the nodes went straight to their places. */
	advance(trace: Trace, layout: Layout, share: number, pixelsPerSlot: number) {
		const count = layout.end - layout.root;
		const before = this.growth && this.root === layout.root ? this.count : 0;
		const jumps = count > MOST_EASED || (before === 0 && count > 8);
		this.root = layout.root;
		this.count = count;
		this.settled = true;
		this.x = count > MOST_EASED ? layout.x : this.easedX;
		this.growth = count > MOST_EASED ? null : this.easedGrowth;
		const { x, growth } = this;
		if (!growth) return jumps;
		if (jumps) share = 1;
		for (let index = before; index < count; index++) {
			x[index] = index === 0 ? 0 : x[trace.nodes.parent[layout.root + index] - layout.root];
			growth[index] = index === 0 ? 1 : 0;
		}
		for (let index = 0; index < count; index++) {
			x[index] += (layout.x[index] - x[index]) * share;
			growth[index] += (1 - growth[index]) * share;
			if (growth[index] < 0.998 || Math.abs(layout.x[index] - x[index]) * pixelsPerSlot > 0.2)
				this.settled = false;
		}
		return jumps;
	}
}
