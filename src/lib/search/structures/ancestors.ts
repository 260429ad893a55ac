import { grown } from '../../puzzle/grown.ts';
import { NO_NODE } from '../recorder.ts';
import type { NodeStore } from './node-store.ts';
import { NOT_ON_PATH, PathBoards } from './path-boards.ts';

/** The path to the node that a best-first search is expanding, for the `path` duplicate rule. */
export class Ancestors {
	private path = new Int32Array(64);
	private depth = -1;
	private sought = NO_NODE;
	private readonly boards = new PathBoards((depth) =>
		this.nodes.sameBoard(this.path[depth], this.sought)
	);

	constructor(private readonly nodes: NodeStore) {}

	/** Ends the path at `node`, rewriting only the part that differs from the last one. */
	add(node: number) {
		const end = this.nodes.depth(node);
		if (end === this.path.length) this.path = grown(this.path, end * 2);
		let depth = end;
		for (; depth > this.depth || this.path[depth] !== node; node = this.nodes.parent(node)) {
			this.path[depth--] = node;
			if (depth < 0) break;
		}
		while (++depth <= end) this.boards.set(depth, this.nodes.hash(this.path[depth]));
		this.depth = end;
	}

	/** The node on the path that has the board of `node`, or NO_NODE. */
	find(node: number): number {
		const depth = this.boards.find(this.nodes.hash((this.sought = node)), this.depth);
		return depth === NOT_ON_PATH ? NO_NODE : this.path[depth];
	}
}
