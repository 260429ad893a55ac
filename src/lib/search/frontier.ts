import { takes } from './algorithms/index.ts';
import { Evaluation } from './evaluation.ts';
import { Arena } from './structures/arena.ts';
import { BinaryHeap } from './structures/binary-heap.ts';
import { BucketQueue } from './structures/bucket-queue.ts';
import type { NodeStore } from './structures/node-store.ts';
import type { Task } from './task.ts';

/** The nodes that wait to be expanded. */
export interface Frontier {
	push(node: number, g: number, h: number, depth: number): void;
	/** The next node, or NO_NODE. */
	pop(): number;
}

export const tieBreakOf = ({ algorithm, tieBreak }: Task) =>
	takes(algorithm, 'tieBreak') ? tieBreak : 'fifo';

/** A frontier in the task's order. Without `nodes`, ties by the board go to the oldest. */
export function frontierFor(task: Task, nodes?: NodeStore, arena = new Arena(0)): Frontier {
	const evaluation = new Evaluation(task);
	const tieBreak = tieBreakOf(task);
	if (tieBreak === 'heap') return new BinaryHeap(evaluation, 'from-leaf');
	if (tieBreak === 'java-heap') return new BinaryHeap(evaluation, 'from-top');
	if (tieBreak === 'board' && nodes)
		return new BinaryHeap(evaluation, 'from-top', (a, b) => nodes.compareBoards(a, b) || a - b);
	return new BucketQueue(evaluation, tieBreak === 'lifo', arena);
}

// Deprecated: use frontierFor.
export const Frontier = function ({ task }: { task: Task }) {
	const frontier = frontierFor(task);
	return {
		push: (node: number, g: number, h: number) => frontier.push(node, g, h, g),
		pop: () => frontier.pop()
	};
} as unknown as new (...given: unknown[]) => {
	push(node: number, g: number, h: number): void;
	pop(): number;
};

// Deprecated: pass a frontier.
export function scripted(task: Task): Frontier | undefined {
	if (!task.script) return;
	const frontier = frontierFor(task);
	let pops = 0;
	return {
		push: (...node) => frontier.push(...node),
		pop: () => task.script?.[pops++] ?? frontier.pop()
	};
}
