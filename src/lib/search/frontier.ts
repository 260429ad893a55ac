import { Arena } from './arena.ts';
import { BucketQueue } from './bucket-queue.ts';
import { Order } from './order.ts';
import type { Task } from './task.ts';

/** The nodes that wait to be expanded. */
export interface Frontier {
	push(node: number, g: number, h: number, depth: number): void;
	/** The next node, or NO_NODE. */
	pop(): number;
}
export const Frontier = BucketQueue;

export const frontierFor = (task: Task): Frontier =>
	new BucketQueue(new Order(task), 1024, new Arena());
