import { frontierFor } from '../frontier.ts';
import { NO_NODE } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { memoryFor } from '../structures/board-memory.ts';
import { JudgeBy } from '../structures/judge.ts';
import { START, TreeLoop } from './tree-loop.ts';

/** Expands a whole layer, and keeps only the best few of its children as the next one. */
export class Beam extends TreeLoop {
	/** What is left of the layer, the next node last. */
	private layer = [START];
	private readonly children = frontierFor(this.task, this.tree, this.tree.arena);
	private readonly reached = memoryFor(this.task.duplicates, this.tree).reached;

	begin(): Ending | null {
		this.reached?.add(START);
		return super.begin();
	}

	expandUntil(last: number): Ending | null {
		const { tree } = this;
		while (tree.expanded < last) {
			const node = this.layer.pop();
			if (node === undefined) return 'depth';
			if (tree.isGoal(node)) return this.solution(node);
			tree.take(node);
			if (tree.depth(node) >= this.task.depthLimit) {
				this.recorder?.cut(node);
				continue;
			}
			tree.expand(node, this.judge);
			if (!this.ending && this.layer.length === 0) this.layer = this.bestChildren();
			tree.endExpansion();
			if (this.ending) return this.ending;
			if (this.layer.length === 0) return this.stuckAt(node);
		}
		return null;
	}

	private readonly judge = new JudgeBy((child) => {
		const { tree, reached } = this;
		const twin = reached?.find(child) ?? NO_NODE;
		if (twin !== NO_NODE) {
			tree.discard(child, twin);
			return true;
		}
		tree.keep(child);
		reached?.set(child);
		this.children.push(child, tree.g(child), tree.h(child), tree.depth(child));
		return this.goesOnAfter(child);
	});

	private bestChildren(): number[] {
		const best = [];
		for (let child; (child = this.children.pop()) !== NO_NODE;)
			if (best.length < this.task.beamWidth) best.push(child);
			else this.tree.drop(child);
		return best.reverse();
	}
}
