import type { Heuristic } from '../../heuristics/heuristic.ts';
import { frontierFor, type Frontier } from '../frontier.ts';
import { NO_NODE, type Recorder } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { Duplicates } from '../structures/duplicates.ts';
import type { Task } from '../task.ts';
import { START, TreeLoop } from './tree-loop.ts';

/** A*, and with the frontier in other orders, BFS, uniform-cost, DFS and greedy search. */
export class BestFirst extends TreeLoop {
	private readonly frontier: Frontier;
	private readonly reached: Duplicates;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null, frontier?: Frontier) {
		super(task, heuristic, recorder);
		this.reached = new Duplicates(task.duplicates, this.tree);
		this.reached.add(START);
		this.frontier = frontier ?? frontierFor(task, this.tree, this.tree.arena);
		this.frontier.push(START, 0, this.tree.h(START), 0);
	}

	expandUntil(last: number): Ending | null {
		const { tree, frontier, reached, recorder } = this;
		while (tree.expanded < last) {
			const node = frontier.pop();
			if (node === NO_NODE) return 'depth';
			if (!tree.take(node)) continue; // a cheaper path has replaced it
			if (tree.isGoal(node)) return this.solution(node);

			const twin = reached.closedTwinOf(node);
			if (twin !== NO_NODE) recorder?.skip(node, twin);
			else if (tree.depth(node) >= this.task.depthLimit) recorder?.cut(node);
			else {
				reached.close(node);
				tree.beginExpansion(node);
				const ending = this.generateChildren();
				tree.endExpansion();
				if (ending) return ending;
			}
		}
		return null;
	}

	private generateChildren(): Ending | null {
		const { tree, frontier, reached } = this;
		for (let child; (child = tree.nextChild()) !== NO_NODE;) {
			const twin = reached.twinOf(child);
			if (twin !== NO_NODE && !(reached.keepsCheaper && tree.g(child) < tree.g(twin))) {
				tree.discard(child, twin);
				continue;
			}
			tree.keep(child);
			reached.set(child);
			if (twin !== NO_NODE) tree.replace(twin, child);
			if (this.testsChildren && tree.isGoal(child)) return this.solution(child);
			frontier.push(child, tree.g(child), tree.h(child), tree.depth(child));
		}
		return tree.isFull ? 'nodes' : null;
	}
}
