import { Cost, roundOff } from './cost.ts';
import { breaksTies, type Task } from './task.ts';

/** Which waiting node is next: lowest rank, then lowest tie, then oldest or newest. */
export class Order {
	readonly newestFirst: boolean;
	private readonly lowHFirst: boolean;
	private readonly deepestFirst: boolean;
	private readonly cost: Cost;

	constructor(task: Task) {
		const tieBreak = breaksTies(task.algorithm) ? task.tieBreak : 'fifo';
		this.newestFirst = tieBreak === 'lifo';
		this.lowHFirst = tieBreak === 'low-h';
		// The deepest waiting nodes are always siblings, so oldest first visits them in move order.
		this.deepestFirst = task.algorithm === 'dfs';
		this.cost = new Cost(task);
	}

	rank(g: number, h: number): number {
		return this.deepestFirst ? 0 - g : this.cost.f(g, h);
	}

	tie(h: number): number {
		return this.lowHFirst ? roundOff(h) : 0;
	}
}
