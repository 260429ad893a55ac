import { Arena } from '../search/arena.ts';
import { Frontier } from '../search/frontier.ts';
import { Order } from '../search/order.ts';
import { NO_NODE } from '../search/recorder.ts';
import { deepens } from '../search/task.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { pathTo } from './relatives.ts';
import { GOAL, WAITING, type Trace } from './trace.ts';

/**
 * The nodes waiting at a step, in the order they would be taken; a goal just found leads them.
 * A deepening search holds only a path: that to the next node it will take, deepest first.
 */
export function* openList(trace: Trace, step: number): Job<Int32Array> {
	const { root, end } = trace.spanAt(step);
	const goal =
		trace.goal !== NO_NODE && trace.statusAt(trace.goal, step) === GOAL ? trace.goal : NO_NODE;
	if (deepens(trace.task.algorithm)) {
		const holdsPath = goal !== NO_NODE || trace.statusAt(end - 1, step) === WAITING;
		return holdsPath ? (yield* pathTo(trace, end - 1)).reverse() : new Int32Array();
	}
	const { g, h } = trace.nodes;
	const arena = new Arena();
	const frontier = new Frontier(new Order(trace.task), end, arena);
	const first = goal === NO_NODE ? 0 : 1;
	let count = first;
	yield* inChunks(root, end, (from, to) => {
		for (let node = from; node < to; node++) {
			if (trace.statusAt(node, step) !== WAITING) continue;
			frontier.push(node, g[node], h[node]);
			count++;
		}
	});
	const open = new Int32Array(count).fill(goal, 0, first);
	yield* inChunks(first, count, (from, to) => {
		for (let place = from; place < to; place++) open[place] = frontier.pop();
	});
	arena.release();
	return open;
}

/** The nodes of the tree at a step that have been expanded, in order. */
export function closedList(trace: Trace, step: number): Int32Array {
	const before = trace.iterations[trace.iterationAt(step)]?.expanded ?? 0;
	return trace.steps.node.subarray(before + 1, step + 1);
}
