import { inChunks, inChunksBackwards, type Job } from '../trace/job.ts';
import type { Span, Trace } from '../trace/trace.ts';
import type { Layout } from './layout.ts';
import type { Scratch } from './scratch.ts';

/** For very deep trees: packs each depth side by side, around a straight line to the deepest node. */
export function* rowLayout(
	trace: Trace,
	{ root, end }: Span,
	depth: number,
	scratch: Scratch
): Job<Layout> {
	const count = end - root;
	const parent = trace.nodes.parent.subarray(root, end);
	const g = trace.nodes.g.subarray(root, end);
	const order = yield* leftToRight(parent, root, scratch);
	const x = scratch.array('x', Float64Array, count);
	// First how many nodes each row has so far, then where the line crosses it.
	const rows = scratch.array('rows', Int32Array, depth + 1).fill(0);
	let onLine = 0;
	yield* inChunks(0, count, (from, to) => {
		for (let place = from; place < to; place++) {
			const index = order[place];
			x[index] = rows[g[index]]++;
			if (g[index] > g[onLine]) onLine = index;
		}
	});
	yield* inChunksBackwards(0, depth + 1, (from, to) => {
		for (let row = to - 1; row >= from; row--, onLine = parent[onLine] - root)
			rows[row] = x[onLine];
	});
	const layout = { root, end, x, left: 0, right: 0, ghosts: [] };
	yield* inChunks(0, count, (from, to) => {
		for (let index = from; index < to; index++) {
			const position = (x[index] -= rows[g[index]]);
			if (position < layout.left) layout.left = position;
			if (position > layout.right) layout.right = position;
		}
	});
	return layout;
}

/** The nodes in preorder, which keeps edges from crossing. */
function* leftToRight(parent: Int32Array, root: number, scratch: Scratch): Job<Int32Array> {
	// First the size of a node's subtree; once it is placed, the next free place within it.
	const places = scratch.array('slots', Int32Array, parent.length);
	const order = scratch.array('order', Int32Array, parent.length);
	yield* inChunks(0, places.length, (from, to) => places.fill(1, from, to));
	yield* inChunksBackwards(1, places.length, (from, to) => {
		for (let index = to - 1; index >= from; index--) places[parent[index] - root] += places[index];
	});
	[order[0], places[0]] = [0, 1];
	yield* inChunks(1, places.length, (from, to) => {
		for (let index = from; index < to; index++) {
			const above = parent[index] - root;
			const place = places[above];
			order[place] = index;
			places[above] += places[index];
			places[index] = place + 1;
		}
	});
	return order;
}
