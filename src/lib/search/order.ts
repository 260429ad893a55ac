// Deprecated: use Evaluation.
import { Evaluation } from './evaluation.ts';
import type { Task } from './task.ts';

export class Order {
	readonly evaluation: Evaluation;
	constructor(readonly task: Task) {
		this.evaluation = new Evaluation(task);
	}
	rank = (g: number, h: number) => this.evaluation.rank(g, h, g);
	tie = (h: number) => this.evaluation.tie(0, h);
}
