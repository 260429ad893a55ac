import { seededRandom } from '../../puzzle/random.ts';
import { acceptance, ANNEALING_STEPS, temperatureAt } from '../algorithms/annealing.ts';
import type { Ending } from '../search.ts';
import { START, TreeLoop } from './tree-loop.ts';

/** Tries one random move a step, and grows less willing to make one that raises h. */
export class Annealing extends TreeLoop {
	private current = START;
	private readonly random = seededRandom(this.task.seed);

	expandUntil(last: number): Ending | null {
		const { tree, task, random } = this;
		while (tree.expanded < last) {
			const node = this.current;
			if (tree.isGoal(node)) return this.solution(node);
			if (tree.expanded === ANNEALING_STEPS) return this.stuckAt(node);
			tree.take(node);
			if (tree.depth(node) >= task.depthLimit) {
				this.recorder?.cut(node);
				return 'depth';
			}
			const child = tree.expandByChance(node, random);
			const deltaH = tree.h(child) - tree.h(node);
			if (random() < acceptance(deltaH, temperatureAt(task, tree.expanded))) this.current = child;
			else tree.drop(child);
			tree.endExpansion();
			if (tree.isFull) return 'nodes';
		}
		return null;
	}
}
