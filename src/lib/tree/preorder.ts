import { inChunks, inChunksBackwards, type Job } from '../puzzle/job.ts';
import type { Scratch } from './scratch.ts';

/** The nodes in preorder, which keeps edges from crossing. */
export function* leftToRight(parent: Int32Array, root: number, scratch: Scratch): Job<Int32Array> {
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
