import { Cost, roundOff } from './cost.ts';
import { breaksTies, type Task } from './task.ts';

/** Which waiting node is next: lowest rank, then lowest tie, then oldest or newest. */
export class Order {
	readonly newestFirst: boolean;
	private readonly gWeight: number;
	private readonly hWeight: number;
	private readonly tieWeight: number;

	constructor(task: Task) {
		const tieBreak = breaksTies(task.algorithm) ? task.tieBreak : 'fifo';
		const { gWeight, hWeight } = new Cost(task);
		this.newestFirst = tieBreak === 'lifo';
		this.tieWeight = tieBreak === 'low-h' ? 1 : 0;
		// The deepest waiting nodes are always siblings, so oldest first visits them in move order.
		this.gWeight = task.algorithm === 'dfs' ? -1 : gWeight;
		this.hWeight = hWeight;
	}

	rank(g: number, h: number): number {
		return roundOff(this.gWeight * g + this.hWeight * h);
	}

	tie(h: number): number {
		return roundOff(this.tieWeight * h);
	}
}
