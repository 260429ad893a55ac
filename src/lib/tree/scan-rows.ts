import type { Job } from '../puzzle/job.ts';
import { BUNDLES_AT_ONCE, OVERHANG, Row } from './bundles.ts';
import type { Layout } from './layout.ts';
import type { Projection } from './projection.ts';

const AMPLE_SAMPLE = 10_000;

/** Every node of a small layout by itself, since nodes in motion are in no order. */
export function listRows(layout: Layout, places: number[], projection: Projection): Row[] {
	const { atlas } = layout.census;
	const rows: Row[] = [];
	for (const place of places) {
		const index = atlas.rowOf(place);
		if (rows.at(-1)?.index !== index) rows.push(new Row(index, layout, projection));
		const parent = atlas.depthOf(index) === 0 ? place : atlas.parent[place];
		rows[rows.length - 1].add(
			place,
			place + 1,
			layout.x(place, index),
			layout.x(parent, index - 1)
		);
	}
	return rows;
}

/** The rows in view of a very deep tree, each searched by itself, in cells of a `resolution`th of a pixel. */
export function* scanRows(layout: Layout, projection: Projection, resolution: number): Job<Row[]> {
	const { atlas, all, depths } = layout.census;
	const { plane, rowPixels } = projection;
	const view = projection.view(OVERHANG);
	const rows: Row[] = [];
	let work = 0;
	for (const [side, deepest] of depths.entries()) {
		const [least, most] = plane.depthsIn(view, side);
		const first = atlas.rootRows[side] + Math.max(Math.floor(least), 0);
		const last = atlas.rootRows[side] + Math.min(Math.ceil(most), deepest);
		if (first > last) continue;
		// Where many rows fall on each pixel, a sample of them will do.
		const excess = all.count(atlas.rowStarts[first], atlas.rowStarts[last + 1]) / AMPLE_SAMPLE;
		const stride = Math.max(Math.floor(Math.min(1 / rowPixels, excess)), 1);
		for (let index = first; index <= last; index += stride) {
			const row = new Row(index, layout, projection);
			fillRow(row, layout, view, 1 / row.slotPixels / resolution);
			if (row.bundles.length > 0) rows.push(row);
			if ((work += row.bundles.length + 1) > BUNDLES_AT_ONCE) yield (work = 0);
		}
	}
	return rows;
}

/** Adds the nodes that lie between two slots, or whose edges cross there. Edges never cross each other. */
function fillRow(
	row: Row,
	layout: Layout,
	{ left, right }: { left: number; right: number },
	cell: number
) {
	const { atlas, all } = layout.census;
	const { index, depth } = row;
	const slotOf = (place: number) => layout.x(place, index);
	const parentSlotOf = (place: number) =>
		depth === 0 ? slotOf(place) : layout.x(atlas.parent[place], index - 1);
	const rowEnd = atlas.rowStarts[index + 1];
	const first = firstWhere(
		atlas.rowStarts[index],
		rowEnd,
		(place) => Math.max(slotOf(place), parentSlotOf(place)) >= left
	);
	const end = firstWhere(
		first,
		rowEnd,
		(place) => Math.min(slotOf(place), parentSlotOf(place)) > right
	);
	for (let from = all.next(first, end), to; from < end; from = all.next(to, end)) {
		const slot = slotOf(from);
		to = cell <= 1 ? from + 1 : firstWhere(from + 1, end, (place) => slotOf(place) >= slot + cell);
		row.add(from, to, slot, parentSlotOf(from));
	}
}

/** The first of [from, to) that passes a test which all later ones pass too. */
function firstWhere(from: number, to: number, passes: (place: number) => boolean) {
	while (from < to) {
		const middle = (from + to) >> 1;
		if (passes(middle)) to = middle;
		else from = middle + 1;
	}
	return from;
}
