import type { Extent, Site } from './layout.ts';
import { marginOf, type Box, type Pair, type Plane, type Rect } from './plane.ts';

const TURN = 2 * Math.PI;
/** Rings stretch to fill a panel, up to this ratio. */
const MOST_STRETCH = 1.7;
/** Between two cards that lie corner to corner there is room for a move. */
const CARD_SPACING = 1.22;

/** Depth is the distance from the start. A tree from the goal has rings of its own, to the right. */
export class RingPlane implements Plane {
	readonly flat = false;
	readonly gutter = 0;
	readonly bounds: Rect;
	readonly fit: Pair;
	readonly close: Pair;
	private readonly centres: number[];
	private readonly spans: number[];
	/** The least distance between two nodes, in rings. */
	private readonly tightest: number;
	private readonly diagonal: number;

	/** Given the sites of all nodes, it is bounded by them and not by the outer ring. */
	constructor(
		{ spans, depths }: Extent,
		readonly box: Box,
		sites?: Site[]
	) {
		const { width, height, card } = box;
		const radius = Math.max(...depths);
		this.spans = spans;
		this.centres = [0, depths[0] + depths[1] + 1];
		const rim = depths.length > 1 ? this.centres[1] + depths[1] : radius;
		const us = sites?.map((site) => this.u(...site)) ?? [-depths[0], rim];
		const vs = sites?.map((site) => this.v(...site)) ?? [-radius, radius];
		const [left, right, top, bottom] = [us, vs].flatMap((all) => [
			Math.min(...all),
			Math.max(...all)
		]);
		this.bounds = { left, right, top, bottom };
		this.tightest = Math.min(
			...spans.map((span, side) => (Math.PI * Math.max(depths[side], 1)) / span),
			1
		);
		this.diagonal = Math.hypot(1, card?.aspect ?? 0) * CARD_SPACING;

		const most = card ? (card.most * this.diagonal) / this.tightest : width;
		const within = ([across, down]: Pair): Pair => {
			const wide = Math.min(Math.max(width - 2 * across, 1) / (right - left), most);
			const high = Math.min(Math.max(height - 2 * down, 1) / (bottom - top), most);
			return [Math.min(wide, high * MOST_STRETCH), Math.min(high, wide * MOST_STRETCH)];
		};
		this.fit = within(marginOf(this, within([0, 0])));
		const near = card ? (card.usual * this.diagonal) / this.tightest : 0;
		this.close = [Math.max(near, this.fit[0] * 1.2), Math.max(near, this.fit[1] * 1.2)];
	}

	u(x: number, depth: number, side: number) {
		return this.centres[side] + depth * Math.sin((TURN * x) / this.spans[side]);
	}

	v(x: number, depth: number, side: number) {
		return depth * Math.cos((TURN * x) / this.spans[side]);
	}

	cardWidth(scale: Pair) {
		const width = (this.rowPixels(scale) * this.tightest) / this.diagonal;
		return Math.min(width, this.box.card?.most ?? 0);
	}

	rowPixels([across, down]: Pair) {
		return Math.min(across, down);
	}

	slotPixels(scale: Pair, depth: number, side: number) {
		return (this.rowPixels(scale) * TURN * depth) / this.spans[side];
	}

	depthsIn(view: Rect, side: number): Pair {
		const [left, right] = [view.left - this.centres[side], view.right - this.centres[side]];
		return [
			Math.hypot(Math.max(left, -right, 0), Math.max(view.top, -view.bottom, 0)),
			Math.hypot(Math.max(-left, right), Math.max(-view.top, view.bottom))
		];
	}

	slotsIn(view: Rect, side: number): Pair[] {
		if (this.depthsIn(view, side)[0] === 0) return [[-Infinity, Infinity]];
		const span = this.spans[side];
		const corners = [view.left, view.right].flatMap((u) =>
			[view.top, view.bottom].map((v) => (Math.atan2(u - this.centres[side], v) / TURN) * span)
		);
		const [least, most] = [Math.min(...corners), Math.max(...corners)];
		if (most - least < span / 2) return [[least, most]];
		// The view lies across the seam at the top, where the two ends of each row meet.
		return [
			[-Infinity, Math.max(...corners.filter((x) => x < 0))],
			[Math.min(...corners.filter((x) => x >= 0)), Infinity]
		];
	}
}
