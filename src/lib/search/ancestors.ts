import { grown } from '../puzzle/grown.ts';
import type { NodeStore } from './node-store.ts';
import { NOT_ON_PATH, PathBoards } from './path-boards.ts';
import { NO_NODE } from './recorder.ts';

/** The path to the node that a best-first search is expanding, for the `path` duplicate rule. */
export class Ancestors {
	private path = new Int32Array(64);
	private depth = -1;
	private readonly boards = new PathBoards((depth) => this.nodes.matchesDraft(this.path[depth]));

	constructor(private readonly nodes: NodeStore) {}

	/** Rewrites only the part of the path that differs from the last one. */
	moveTo(node: number) {
		const end = this.nodes.g(node);
		if (end === this.path.length) this.path = grown(this.path, end * 2);
		let depth = end;
		for (; depth > this.depth || this.path[depth] !== node; node = this.nodes.parent(node)) {
			this.path[depth--] = node;
			if (depth < 0) break;
		}
		while (++depth <= end) this.boards.set(depth, this.nodes.hash(this.path[depth]));
		this.depth = end;
	}

	/** The ancestor whose board is the store's draft, or NO_NODE. */
	findDraft(hash: number): number {
		const depth = this.boards.find(hash, this.depth);
		return depth === NOT_ON_PATH ? NO_NODE : this.path[depth];
	}
}
