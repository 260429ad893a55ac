import { deepens } from '../search/task.ts';
import { inChunksBackwards, type Job } from '../puzzle/job.ts';
import { EXPANDED, type Trace } from './trace.ts';

/** The nodes from the start to `node`. */
export function* pathTo(trace: Trace, node: number): Job<Int32Array> {
	const { parent, g } = trace.nodes;
	const path = new Int32Array(g[node] + 1);
	yield* inChunksBackwards(0, path.length, (from, to) => {
		for (let depth = to - 1; depth >= from; depth--, node = parent[node]) path[depth] = node;
	});
	return path;
}

/** The children that `node` has at `step`, in move order. */
export function childrenOf(trace: Trace, node: number, step: number): number[] {
	if (trace.statusAt(node, step) !== EXPANDED) return [];
	const { parent, g, leftAt } = trace.nodes;
	// Best-first children come together; a deepening search puts their subtrees between them.
	const lastStep = deepens(trace.task.algorithm) ? step : leftAt[node];
	const end = trace.steps.nodeEnd[lastStep];
	const children = [];
	const first = Math.max(trace.steps.nodeEnd[leftAt[node] - 1], node + 1);
	for (let later = first; later < end && g[later] > g[node]; later++)
		if (parent[later] === node) children.push(later);
	return children;
}

export type Relative = 'parent' | 'child' | 'previous' | 'next';

/** Undefined where the tree at `step` has no such node. */
export function relativeOf(trace: Trace, node: number, step: number, relative: Relative) {
	if (relative === 'child') return childrenOf(trace, node, step).at(0);
	if (trace.nodes.g[node] === 0) return;
	const parent = trace.nodes.parent[node];
	if (relative === 'parent') return parent;
	const siblings = childrenOf(trace, parent, step);
	return siblings[siblings.indexOf(node) + (relative === 'next' ? 1 : -1)] as number | undefined;
}
