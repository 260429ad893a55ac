import { inChunksBackwards, type Job } from '../puzzle/job.ts';
import { MOVE_LETTERS, movesOf } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { BACKWARD, EXPANDED, FORWARD, type Trace } from './trace.ts';

/** The nodes from its root to `node`. */
export function* pathTo(trace: Trace, node: number): Job<Int32Array> {
	const { parent, depth } = trace.nodes;
	const path = new Int32Array(depth[node] + 1);
	yield* inChunksBackwards(0, path.length, (from, to) => {
		for (let index = to - 1; index >= from; index--, node = parent[node]) path[index] = node;
	});
	return path;
}

/** The children that `node` has at `step`, in the order they were made. */
export function childrenOf(trace: Trace, node: number, step: number): number[] {
	if (trace.statusAt(node, step) !== EXPANDED) return [];
	const { parent, depth, leftAt } = trace.nodes;
	// Children come together, except that a deepening search puts their subtrees between them.
	const nested = trace.facts.keeps === 'path';
	const children = [];
	const first = Math.max(trace.steps.nodeEnd[leftAt[node] - 1], node + 1);
	for (let later = first; later < trace.steps.nodeEnd[step]; later++)
		if (parent[later] === node) children.push(later);
		else if (!nested || depth[later] <= depth[node]) break;
	return children;
}

export type Relative = 'parent' | 'child' | 'previous' | 'next';

/** Undefined where the tree at `step` has no such node. Two roots count as siblings. */
export function relativeOf(trace: Trace, node: number, step: number, relative: Relative) {
	if (relative === 'child') return childrenOf(trace, node, step).at(0);
	const parent = trace.nodes.parent[node];
	if (relative === 'parent') return parent === NO_NODE ? undefined : parent;
	const siblings = parent === NO_NODE ? trace.roots(step) : childrenOf(trace, parent, step);
	return siblings[siblings.indexOf(node) + (relative === 'next' ? 1 : -1)] as number | undefined;
}

const MOST_MOVES_SPELT = 60;
const FROM_GOAL = 'G';

/**
 * A node as a link holds it: its moves, after a G in the tree from the goal. A node too deep for
 * that goes by its name, such as n123.
 */
export function addressOf(trace: Trace, node: number): string {
	const { parent, move, depth, side } = trace.nodes;
	if (depth[node] > MOST_MOVES_SPELT) return `n${trace.numberOf(node)}`;
	let letters = '';
	for (let at = node; depth[at] > 0; at = parent[at]) letters = MOVE_LETTERS[move[at]] + letters;
	return side[node] === BACKWARD ? FROM_GOAL + letters : letters;
}

export function readAddress(address: string) {
	if (address.startsWith('n')) return { number: Number(address.slice(1)) };
	const side = address.startsWith(FROM_GOAL) ? BACKWARD : FORWARD;
	return { side, moves: movesOf(address.slice(side)) };
}

/** The node that the tree at `step` has at an address, or NO_NODE. */
export function nodeAt(trace: Trace, address: string, step: number): number {
	const { root, end } = trace.spanAt(step);
	const { number, side, moves } = readAddress(address);
	if (number !== undefined) return trace.isShown(root + number, step) ? root + number : NO_NODE;
	const { parent, move, depth } = trace.nodes;
	let reached = trace.roots(step)[side] ?? NO_NODE;
	if (reached === NO_NODE) return NO_NODE;
	for (let node = reached + 1; node < end; node++) {
		// A move that was tried again counts as its last try.
		const follows = parent[node] === reached || parent[node] === parent[reached];
		if (follows && depth[node] > 0 && move[node] === moves[depth[node] - 1]) reached = node;
	}
	return depth[reached] === moves.length ? reached : NO_NODE;
}
