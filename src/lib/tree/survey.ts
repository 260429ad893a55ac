import { sum } from 'd3';
import type { Job } from '../puzzle/job.ts';
import type { Row } from './bundles.ts';
import { clamp } from './camera.ts';
import { siteOf, siteOfStub, type Layout, type Site, type Stub } from './layout.ts';
import { descendRows } from './descend-rows.ts';
import { DETAILS, markSizes, NO_MARK, type Detail, type MarkSize } from './mark-sizes.ts';
import type { Pen } from './pen.ts';
import type { Pair } from './plane.ts';
import type { Projection } from './projection.ts';

import { listRows, scanRows } from './scan-rows.ts';

/** Where a place is in a picture, and the size of its mark. */
export interface Spot extends MarkSize {
	x: number;
	y: number;
	/** From 0 as it leaves its parent to 1 in place. */
	growth: number;
}

/** With more bundles than this, a canvas would be slow to stroke them all. */
const MOST_SPARSE = 2500;
const MOST_SPARSE_IN_MINIMAP = 200;
/** Canvas coordinates lose precision far off the screen. */
const FARTHEST = 50_000;
/** How far above its card an edge's move is written, at most. */
const MOVE_ABOVE = 13;

/** What a camera sees of a map: the geometry that all of its panels have in common. */
export class Survey {
	readonly dense: boolean;
	/** That of the row with the least room. */
	readonly detail: Detail;
	private readonly sizes: Map<number, MarkSize>;

	private constructor(
		readonly layout: Layout,
		readonly projection: Projection,
		readonly resolution: number,
		readonly rows: Row[],
		labelLength: number
	) {
		const most = projection.plane.box.card ? MOST_SPARSE : MOST_SPARSE_IN_MINIMAP;
		this.dense = sum(rows, (row) => row.bundles.length) > most * Math.min(resolution, 1) ** 2;
		this.sizes = markSizes(rows, projection, labelLength, this.dense);
		this.detail =
			DETAILS.findLast((detail) => rows.some((row) => this.sizeIn(row.index).detail === detail)) ??
			'edges';
	}

	static *of(
		layout: Layout,
		projection: Projection,
		resolution: number,
		labelLength: number
	): Job<Survey> {
		const { small, reach } = layout;
		let rows;
		if (small) rows = listRows(layout, small.places, projection);
		else if (reach) rows = yield* descendRows(layout, reach, projection, resolution);
		else rows = yield* scanRows(layout, projection, resolution);
		return new Survey(layout, projection, resolution, rows, labelLength);
	}

	get atlas() {
		return this.layout.census.atlas;
	}

	sizeIn(row: number): MarkSize {
		return this.sizes.get(row) ?? NO_MARK;
	}

	sees({ x, y }: { x: number; y: number }, beyond = 0): boolean {
		const { width, height } = this.projection;
		return x >= -beyond && x <= width + beyond && y >= -beyond && y <= height + beyond;
	}

	spotOf(place: number, row = this.atlas.rowOf(place)): Spot {
		const [x, y] = this.pixelOf(...siteOf(this.layout, place, row));
		const growth = Math.max(1 - (this.layout.motion?.lag(place) ?? 0), 0);
		return { ...this.sizeIn(row), x, y, growth };
	}

	spotOfStub(stub: Stub): Spot {
		const [x, y] = this.pixelOf(...siteOfStub(this.layout, stub));
		return { ...this.spotOf(stub.parent), x, y };
	}

	/** Where the move that led to a card is written. */
	moveSpot(card: Spot, parent: Spot, side: number): { x: number; y: number } {
		if (!this.projection.plane.flat)
			return { x: (card.x + parent.x) / 2, y: (card.y + parent.y) / 2 };
		return { x: card.x, y: card.y + (side ? 1 : -1) * this.moveHeight(card) };
	}

	/** Adds the edge into a place to the pen's path. */
	traceEdge(pen: Pen, place: number, row: number) {
		const { layout, atlas } = this;
		this.curve(pen, siteOf(layout, atlas.parent[place], row - 1), siteOf(layout, place, row), row);
	}

	traceStub(pen: Pen, stub: Stub) {
		const row = this.atlas.rowOf(stub.parent);
		this.curve(pen, siteOf(this.layout, stub.parent, row), siteOfStub(this.layout, stub), row);
	}

	private moveHeight({ halfHeight }: MarkSize) {
		return Math.min(halfHeight + MOVE_ABOVE, this.projection.rowPixels / 2);
	}

	/** An edge fans out from its parent, and meets its child head on. */
	private curve(pen: Pen, [fromSlot, fromDepth, side]: Site, to: Site, row: number) {
		const { plane, rowPixels } = this.projection;
		const [slot, depth] = to;
		const size = this.sizeIn(row);
		const cards = size.detail === 'cards';
		// A ring's centre has no angle of its own.
		if (!plane.flat && fromDepth === 0) fromSlot = slot;
		const start = fromDepth + (cards && plane.flat ? (size.halfHeight - 3) / rowPixels : 0);
		const end = depth - (cards && plane.flat ? this.moveHeight(size) / rowPixels : 0);
		const at = (across: number, down: number) =>
			this.pixelOf(fromSlot + (slot - fromSlot) * across, start + (end - start) * down, side);
		pen.moveTo(...at(0, 0));
		if (fromSlot === slot || (cards && !plane.flat)) return pen.lineTo(...this.pixelOf(...to));
		if (plane.flat) pen.bezierCurveTo(...at(0.18, 0.5), ...at(1, cards ? 0.55 : 0.3), ...at(1, 1));
		else pen.bezierCurveTo(...at(0.4, 0.4), ...at(0.9, 0.6), ...at(1, 1));
		if (cards) pen.lineTo(...this.pixelOf(...to));
	}

	private pixelOf(...site: Site): Pair {
		const { projection } = this;
		return [
			clamp(projection.x(...site), -FARTHEST, FARTHEST),
			clamp(projection.y(...site), -FARTHEST, FARTHEST)
		];
	}
}
