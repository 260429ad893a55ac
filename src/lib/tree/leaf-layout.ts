import { inChunks, inChunksBackwards, type Job } from '../puzzle/job.ts';
import type { Span, Trace } from '../trace/trace.ts';
import type { Layout } from './layout.ts';
import type { Scratch } from './scratch.ts';

/** Gives each leaf a slot and centres each node over its leaves, in two passes. */
export function* leafLayout(trace: Trace, { root, end }: Span, scratch: Scratch): Job<Layout> {
	const parent = trace.nodes.parent.subarray(root, end);
	const x = scratch.array('x', Float64Array, end - root);
	// First a node's number of leaves; once it is placed, the next free slot among them.
	const slots = scratch.array('slots', Int32Array, end - root);
	yield* inChunks(0, slots.length, (from, to) => slots.fill(0, from, to));
	// A child always comes after its parent, so no recursion is needed.
	yield* inChunksBackwards(1, slots.length, (from, to) =>
		countLeaves(parent, root, slots, from, to)
	);
	const half = slots[0] / 2;
	x[0] = slots[0] = 0;
	yield* inChunks(1, slots.length, (from, to) => place(parent, root, slots, x, half, from, to));
	return { root, end, x, left: 0.5 - half, right: half - 0.5, ghosts: [] };
}

function countLeaves(
	parent: Int32Array,
	root: number,
	leaves: Int32Array,
	from: number,
	to: number
) {
	for (let index = to - 1; index >= from; index--)
		leaves[parent[index] - root] += leaves[index] = Math.max(leaves[index], 1);
}

function place(
	parent: Int32Array,
	root: number,
	slots: Int32Array,
	x: Float64Array,
	half: number,
	from: number,
	to: number
) {
	for (let index = from; index < to; index++) {
		const above = parent[index] - root;
		const leaves = slots[index];
		const first = (slots[index] = slots[above]);
		slots[above] = first + leaves;
		x[index] = first + leaves / 2 - half;
	}
}
