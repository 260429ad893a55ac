import { frontierFor } from '../frontier.ts';
import { NO_NODE } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { Duplicates } from '../structures/duplicates.ts';
import { START, TreeLoop } from './tree-loop.ts';

/** Expands a whole layer, and keeps only the best few of its children as the next one. */
export class Beam extends TreeLoop {
	/** What is left of the layer, the next node last. */
	private layer = [START];
	private readonly children = frontierFor(this.task, this.tree, this.tree.arena);
	private readonly reached = new Duplicates(this.task.duplicates, this.tree);

	begin(): Ending | null {
		this.reached.add(START);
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
			tree.beginExpansion(node);
			const ending = this.generateChildren();
			if (!ending && this.layer.length === 0) this.layer = this.bestChildren();
			tree.endExpansion();
			if (ending) return ending;
			if (this.layer.length === 0) return this.stuckAt(node);
		}
		return null;
	}

	private generateChildren(): Ending | null {
		const { tree, reached } = this;
		for (let child; (child = tree.nextChild()) !== NO_NODE;) {
			const twin = reached.twinOf(child);
			if (twin !== NO_NODE) {
				tree.discard(child, twin);
				continue;
			}
			tree.keep(child);
			reached.set(child);
			if (this.testsChildren && tree.isGoal(child)) return this.solution(child);
			this.children.push(child, tree.g(child), tree.h(child), tree.depth(child));
		}
		return tree.isFull ? 'nodes' : null;
	}

	private bestChildren(): number[] {
		const best = [];
		for (let child; (child = this.children.pop()) !== NO_NODE;)
			if (best.length < this.task.beamWidth) best.push(child);
			else this.tree.drop(child);
		return best.reverse();
	}
}
