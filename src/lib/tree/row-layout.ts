import { inChunks, inChunksBackwards, type Job } from '../puzzle/job.ts';
import type { Span, Trace } from '../trace/trace.ts';
import type { Layout } from './layout.ts';
import { leftToRight } from './preorder.ts';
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
