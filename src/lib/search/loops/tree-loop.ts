import type { Heuristic } from '../../heuristics/heuristic.ts';
import type { Recorder } from '../recorder.ts';
import type { Counts, Ending, SearchLoop } from '../search.ts';
import { SearchTree } from '../structures/search-tree.ts';
import type { Task } from '../task.ts';

export const START = 0;

/** A search that keeps its nodes, in a tree that begins with the start. */
export abstract class TreeLoop implements SearchLoop {
	readonly counts: Counts;
	protected readonly tree: SearchTree;
	protected readonly testsChildren: boolean;
	/** Set by a child that ends the search in the middle of an expansion. */
	protected ending: Ending | null = null;

	constructor(
		protected readonly task: Task,
		heuristic: Heuristic,
		protected readonly recorder: Recorder | null
	) {
		this.counts = this.tree = new SearchTree(task, heuristic, recorder);
		this.testsChildren = task.goalTest === 'generation';
		this.tree.plant(task.start);
	}

	begin(): Ending | null {
		if (this.tree.isGoal(START)) return this.solution(START);
		return this.tree.isFull ? 'nodes' : null;
	}

	abstract expandUntil(last: number): Ending | null;

	end(goal: number) {
		this.tree.end(goal);
	}

	/** False if the child that was just kept is a goal to be accepted now, or the last that fits. */
	protected goesOnAfter(child: number): boolean {
		if (this.testsChildren && this.tree.isGoal(child)) this.ending = this.solution(child);
		else if (this.tree.isFull) this.ending = 'nodes';
		return this.ending === null;
	}

	protected solution(goal: number): Ending {
		this.tree.take(goal);
		return { goal, moves: this.tree.movesTo(goal) };
	}

	protected stuckAt(node: number): Ending {
		this.recorder?.stuck(node);
		return 'stuck';
	}
}
