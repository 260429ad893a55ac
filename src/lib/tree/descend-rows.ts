import type { Job } from '../puzzle/job.ts';
import { BUNDLES_AT_ONCE, OVERHANG, Row } from './bundles.ts';
import type { Layout, Reach } from './layout.ts';
import type { Projection } from './projection.ts';

/** Places of a row, and the slots that their subtrees take up. It goes on down with their children. */
interface Tuft {
	from: number;
	to: number;
	left: number;
	right: number;
	parentSlot: number;
}

/** In cells. Tufts are then about one cell wide on average. */
const WIDEST_TUFT = 1.5;

/**
 * The rows in view of a layout in which each subtree has a range of slots to itself. Once some
 * subtrees fit in a cell, a `resolution`th of a pixel, all their rows are ranges that need no
 * position looked up. So the work grows with the picture, and hardly with the number of nodes.
 */
export function* descendRows(
	layout: Layout,
	reach: Reach,
	projection: Projection,
	resolution: number
): Job<Row[]> {
	const { atlas, all, depths } = layout.census;
	const { plane } = projection;
	const view = projection.view(OVERHANG);
	const rows: Row[] = [];
	let work = 0;
	for (const [side, deepest] of depths.entries()) {
		const [least, most] = plane.depthsIn(view, side);
		const windows = plane.slotsIn(view, side);
		const root = atlas.rootOf(side);
		let tufts: Tuft[] = [
			{ from: root, to: root + 1, left: reach.left(root), right: reach.right(root), parentSlot: 0 }
		];
		for (let depth = 0; depth <= Math.min(Math.ceil(most), deepest); depth++) {
			const row = new Row(atlas.rootRows[side] + depth, layout, projection);
			if (depth > 0) tufts = under(tufts, WIDEST_TUFT / row.widestSlot / resolution);
			if (depth >= Math.floor(least)) {
				for (const { from, to, left, right, parentSlot } of tufts)
					row.add(from, to, (left + right) / 2, parentSlot, to - from > 1 ? right - left : 0);
				if (tufts.length > 0) rows.push(row);
			}
			if ((work += tufts.length + 1) > BUNDLES_AT_ONCE) yield (work = 0);
		}

		function under(above: Tuft[], widest: number): Tuft[] {
			const below: Tuft[] = [];
			const inView = (left: number, right: number) =>
				windows.some(([from, to]) => right >= from && left <= to);
			const keep = (tuft: Tuft) => {
				const last = below[below.length - 1];
				if (last && tuft.right - last.left <= widest) {
					last.to = tuft.to;
					last.right = tuft.right;
				} else below.push(tuft);
			};
			const split = (from: number, to: number, parentSlot: number) => {
				from = all.next(from, to);
				if (from === to) return;
				to = all.previous(to) + 1;
				const [left, right] = [reach.left(from), reach.right(to - 1)];
				if (!inView(Math.min(left, parentSlot), Math.max(right, parentSlot))) return;
				if (to - from === 1 || right - left <= widest)
					return keep({ from, to, left, right, parentSlot });
				split(from, (from + to) >> 1, parentSlot);
				split((from + to) >> 1, to, parentSlot);
			};
			for (const tuft of above) {
				const to = atlas.childrenTo(tuft.to - 1);
				const from = all.next(atlas.childrenFrom(tuft.from), to);
				if (from === to) continue;
				const middle = (tuft.left + tuft.right) / 2;
				if (tuft.right - tuft.left > widest) split(from, to, middle);
				else {
					tuft.from = from;
					tuft.to = to;
					tuft.parentSlot = middle;
					keep(tuft);
				}
			}
			return below;
		}
	}
	return rows;
}
