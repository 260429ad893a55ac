import { HEURISTICS, isNamed } from '../heuristics/named.ts';
import { factsOf, takes } from './algorithms/index.ts';
import { Evaluation } from './evaluation.ts';
import { Arena } from './structures/arena.ts';
import { BinaryHeap } from './structures/binary-heap.ts';
import { BucketGrid } from './structures/bucket-grid.ts';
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

/** A search by g + h or by g cannot get deep, and h is below a few hundred up to this size. */
const SMALL_BOARD = 25;

function hasSmallWholeRanks({ algorithm, heuristic, weight, cost, goal }: Task) {
	const { ranksBy, picks } = factsOf(algorithm);
	if (cost !== 'unit' || ranksBy === 'h' || picks === 'deepest') return false;
	if (heuristic === null) return true;
	const isWhole = isNamed(heuristic) && !HEURISTICS[heuristic].fractional;
	return isWhole && weight === 1 && goal.cells.length <= SMALL_BOARD;
}

/** A frontier in the task's order. Without `nodes`, ties by the board go to the oldest. */
export function frontierFor(task: Task, nodes?: NodeStore, arena = new Arena(false)): Frontier {
	const evaluation = new Evaluation(task);
	const tieBreak = tieBreakOf(task);
	if (tieBreak === 'heap') return new BinaryHeap(evaluation, 'from-leaf');
	if (tieBreak === 'java-heap') return new BinaryHeap(evaluation, 'from-top');
	if (tieBreak === 'board' && nodes)
		return new BinaryHeap(evaluation, 'from-top', (a, b) => nodes.compareBoards(a, b) || a - b);
	const Buckets = hasSmallWholeRanks(task) ? BucketGrid : BucketQueue;
	return new Buckets(evaluation, tieBreak === 'lifo', arena);
}
