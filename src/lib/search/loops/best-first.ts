import type { Heuristic } from '../../heuristics/heuristic.ts';
import { frontierFor, type Frontier } from '../frontier.ts';
import { NO_NODE, type Recorder } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { memoryFor, type BoardMemory } from '../structures/board-memory.ts';
import { BucketGrid } from '../structures/bucket-grid.ts';
import type { Judge } from '../structures/judge.ts';
import type { Task } from '../task.ts';
import { START, TreeLoop } from './tree-loop.ts';

// Here and in the structures, `!== null` and `=== true` compile to one test, and truthiness to several.

/** A*, and with the frontier in other orders, BFS, uniform-cost, DFS and greedy search. */
export class BestFirst extends TreeLoop implements Judge {
	private readonly frontier: Frontier;
	/** The frontier again, if it is of the usual kind: a call that meets one kind is built into the loop. */
	private readonly grid: BucketGrid | null;
	private readonly memory: BoardMemory;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null, frontier?: Frontier) {
		super(task, heuristic, recorder);
		this.memory = memoryFor(task.duplicates, this.tree);
		this.memory.reached?.add(START);
		this.frontier = frontier ?? frontierFor(task, this.tree, this.tree.arena);
		this.grid = this.frontier instanceof BucketGrid ? this.frontier : null;
		this.frontier.push(START, 0, this.tree.h(START), 0);
	}

	expandUntil(last: number): Ending | null {
		const { tree, frontier, grid, recorder } = this;
		const { closed, checksTaken } = this.memory;
		const { depthLimit } = this.task;
		while (tree.expanded < last) {
			const node = grid !== null ? grid.pop() : frontier.pop();
			if (node === NO_NODE) return 'depth';
			if (!tree.take(node)) continue; // a cheaper path has replaced it
			if (tree.isGoal(node)) return this.solution(node);

			const twin = closed !== null && checksTaken ? closed.find(node) : NO_NODE;
			if (twin !== NO_NODE) recorder?.skip(node, twin);
			else if (tree.depth(node) >= depthLimit) recorder?.cut(node);
			else {
				if (closed !== null) closed.add(node);
				tree.expand(node, this);
				tree.endExpansion();
				if (this.ending !== null) return this.ending;
			}
		}
		return null;
	}

	/** For each child of the node that is being expanded. False ends the search. */
	consider(child: number, g: number, depth: number, hash: number): boolean {
		const { tree } = this;
		const { reached, keepsCheaper, closed, checksChildren } = this.memory;
		let twin = NO_NODE;
		if (reached !== null) twin = reached.findHashed(child, hash);
		else if (closed !== null && checksChildren) twin = closed.find(child);
		if (twin !== NO_NODE && !(keepsCheaper && g < tree.g(twin))) {
			tree.discard(child, twin);
			return true;
		}
		tree.keep(child);
		if (reached !== null) reached.set(child);
		if (twin !== NO_NODE) tree.replace(twin, child);
		if (this.grid !== null) this.grid.push(child, g, tree.h(child));
		else this.frontier.push(child, g, tree.h(child), depth);
		return !(this.testsChildren === true || tree.isFull) || this.goesOnAfter(child);
	}
}
