import { bisector } from 'd3';
import { inChunks, type Job } from '../puzzle/job.ts';
import type { Span, Trace } from '../trace/trace.ts';
import type { Picture } from './picture.ts';
import { leftToRight } from './preorder.ts';
import type { Scratch } from './scratch.ts';

/** Past either of these, one pass over all nodes in order is quicker than picking some out. */
const LARGEST_SHARE = 1 / 4;
const MOST_ROWS = 2000;

/** A tree's nodes by depth, left to right. Edges never cross, so those in view are a run of each row. */
export class RowIndex {
	private constructor(
		private readonly nodes: Int32Array,
		private readonly rowEnds: Int32Array,
		private readonly scratch: Scratch
	) {}

	static *of(trace: Trace, { root, end }: Span, depth: number, scratch: Scratch): Job<RowIndex> {
		const g = trace.nodes.g.subarray(root, end);
		const order = yield* leftToRight(trace.nodes.parent.subarray(root, end), root, scratch);
		const nodes = scratch.array('by row', Int32Array, g.length);
		// First each row's size, then its next free place, which ends up as its end.
		const rows = scratch.array('row ends', Int32Array, depth + 2).fill(0);
		yield* inChunks(0, g.length, (from, to) => {
			for (let index = from; index < to; index++) rows[g[index] + 1]++;
		});
		for (let row = 1; row <= depth; row++) rows[row] += rows[row - 1];
		yield* inChunks(0, g.length, (from, to) => {
			for (let place = from; place < to; place++)
				nodes[rows[g[order[place]]]++] = root + order[place];
		});
		return new RowIndex(nodes, rows.subarray(0, depth + 1), scratch);
	}

	/** The nodes that are in view or have an edge across it; null if that is much of the tree. */
	inView(picture: Picture): Int32Array | null {
		const { nodes, rowEnds } = this;
		const { parent, g } = picture.trace.nodes;
		const { firstDepth, slot, width } = picture;
		const lastDepth = Math.min(picture.lastDepth, rowEnds.length - 1);
		if (lastDepth - firstDepth > MOST_ROWS) return null;
		const byEnd = (end: typeof Math.max) =>
			bisector((node: number) =>
				end(picture.x(node), picture.x(g[node] === 0 ? node : parent[node]))
			);
		const [byRightEnd, byLeftEnd] = [byEnd(Math.max), byEnd(Math.min)];
		const picked = this.scratch.array(
			'in view',
			Int32Array,
			Math.floor(nodes.length * LARGEST_SHARE)
		);
		let count = 0;
		for (let depth = firstDepth; depth <= lastDepth; depth++) {
			const first = byRightEnd.left(nodes, -slot, rowEnds[depth - 1] ?? 0, rowEnds[depth]);
			const run = nodes.subarray(
				first,
				byLeftEnd.right(nodes, width + slot, first, rowEnds[depth])
			);
			if (count + run.length > picked.length) return null;
			picked.set(run, count);
			count += run.length;
		}
		return picked.subarray(0, count);
	}
}
