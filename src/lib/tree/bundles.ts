import type { Job } from '../puzzle/job.ts';
import type { Layout } from './layout.ts';
import type { Projection } from './projection.ts';

/** The places [from, to) of a row, which fall on one pixel. Positions are those of the first. */
export interface Bundle {
	from: number;
	to: number;
	x: number;
	y: number;
	parentX: number;
	parentY: number;
	/** How many pixels to the side of its parent it is. */
	lean: number;
}

export interface Row {
	index: number;
	side: number;
	bundles: Bundle[];
	/** The least distance between two of its nodes at rest, in pixels. */
	gap: number;
}

/** Half of the largest mark, in pixels: a node this far out of view can still be seen. */
const OVERHANG = 80;
const AMPLE_SAMPLE = 10_000;
const BUNDLES_AT_ONCE = 4000;

/**
 * The rows in view, as bundles of a `resolution`th of a pixel. The work grows with the size of the
 * picture, and hardly at all with the number of nodes.
 */
export function* bundleRows(
	layout: Layout,
	projection: Projection,
	resolution: number
): Job<Row[]> {
	const { atlas } = layout.census;
	const { plane, rowPixels } = projection;
	const view = projection.view(OVERHANG);
	const rows: Row[] = [];
	let work = 0;
	for (const [side, deepest] of layout.census.depths.entries()) {
		// A small layout is taken whole, since nodes in motion are in no order.
		const [least, most] = layout.small ? [0, deepest] : plane.depthsIn(view, side);
		const windows = layout.small ? [[-Infinity, Infinity]] : plane.slotsIn(view, side);
		const [first, last] = [Math.max(Math.floor(least), 0), Math.min(Math.ceil(most), deepest)];
		if (first > last) continue;
		// Where many rows fall on each pixel, a sample of them will do.
		const rowStart = (depth: number) => atlas.rowStarts[atlas.rootRows[side] + depth];
		const excess = layout.census.all.count(rowStart(first), rowStart(last + 1)) / AMPLE_SAMPLE;
		const stride = Math.max(Math.floor(Math.min(1 / rowPixels, excess)), 1);
		for (let depth = first; depth <= last; depth += stride) {
			const row: Row = { index: atlas.rootRows[side] + depth, side, bundles: [], gap: Infinity };
			for (const [left, right] of windows)
				fillRow(row, layout, projection, resolution, left, right);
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
	projection: Projection,
	resolution: number,
	left: number,
	right: number
) {
	const { atlas, all } = layout.census;
	const { index, side, bundles } = row;
	const { motion } = layout;
	const depth = atlas.depthOf(index);
	const xOf = (place: number) => layout.x(place, index);
	const parentXOf = (place: number) =>
		depth === 0 ? xOf(place) : layout.x(atlas.parent[place], index - 1);
	let [from, end] = [atlas.rowStarts[index], atlas.rowStarts[index + 1]];
	if (left > -Infinity)
		from = firstWhere(from, end, 1, (place) => Math.max(xOf(place), parentXOf(place)) >= left);
	if (right < Infinity)
		end = firstWhere(from, end, 1, (place) => Math.min(xOf(place), parentXOf(place)) > right);

	const { plane, scale, origin } = projection;
	const slotPixels = plane.slotPixels(scale, depth, side);
	// Cells are the columns of pixels, or in a ring arcs no longer than a pixel.
	const stretch = plane.flat ? 1 : Math.max(...scale) / Math.min(...scale);
	const cellsPerSlot = slotPixels * stretch * resolution;
	const cellOffset = plane.flat ? origin[0] * resolution : 0;
	let [cellEnd, length, lastX] = [0, 1, -Infinity];
	const pastCell = (place: number) => xOf(place) * cellsPerSlot + cellOffset >= cellEnd;
	for (from = all.next(from, end); from < end; from = all.next(from + length, end)) {
		const [x, parentX] = [xOf(from), parentXOf(from)];
		cellEnd = Math.floor(x * cellsPerSlot + cellOffset) + 1;
		if (!layout.small) length = firstWhere(from + 1, end, length, pastCell) - from;
		const restX = motion ? motion.rest.x(from, index) : x;
		const crowded = length > 1 && all.count(from, from + length) > 1;
		row.gap = Math.min(row.gap, crowded ? 0 : (restX - lastX) * slotPixels || Infinity);
		lastX = restX;
		const level = depth - (motion?.lag(from) ?? 0);
		const parentLevel = Math.max(depth - 1 - (motion?.lag(atlas.parent[from]) ?? 0), 0);
		bundles.push({
			from,
			to: from + length,
			x: projection.x(x, level, side),
			y: projection.y(x, level, side),
			parentX: projection.x(parentX, parentLevel, side),
			parentY: projection.y(parentX, parentLevel, side),
			lean: Math.abs(x - parentX) * slotPixels
		});
	}
}

/** The first of [from, to) that passes a test which all later ones pass too. Looks `leap` ahead first. */
function firstWhere(from: number, to: number, leap: number, passes: (place: number) => boolean) {
	while (from + leap <= to && !passes(from + leap - 1)) {
		from += leap;
		leap *= 2;
	}
	to = Math.min(to, from + leap - 1);
	while (from < to) {
		const middle = (from + to) >> 1;
		if (passes(middle)) to = middle;
		else from = middle + 1;
	}
	return from;
}
