import type { Job } from '../puzzle/job.ts';
import { factsOf } from '../search/algorithms/index.ts';
import { NO_NODE } from '../search/recorder.ts';
import { frontierAt } from './frontier-order.ts';
import { pathTo } from './relatives.ts';
import type { StepFacts } from './step-facts.ts';
import { GOAL, WAITING, type Trace } from './trace.ts';

/**
 * The nodes waiting at a step, in the order they would be taken; a goal just found leads them.
 * A deepening search holds only a path: that to the next node it will take, deepest first.
 */
export function* openList(trace: Trace, step: number): Job<Int32Array> {
	const { keeps } = factsOf(trace.task.algorithm);
	const found = trace.goal !== NO_NODE && trace.statusAt(trace.goal, step) === GOAL;
	if (keeps === 'path') {
		const newest = trace.spanAt(step).end - 1;
		const holdsPath = found || trace.statusAt(newest, step) === WAITING;
		return holdsPath ? (yield* pathTo(trace, newest)).reverse() : new Int32Array();
	}
	const waiting = yield* frontierAt(trace, step);
	// Where two sides meet, the last child is never taken.
	if (found && trace.met === NO_NODE) return inserted(waiting, 0, trace.goal);
	// A local search that takes no child stays where it is.
	return keeps === 'node' && waiting.length === 0 ? Int32Array.of(trace.currentAt(step)) : waiting;
}

/** The same list in the middle of a step, once its node is taken and `settled` moves are dealt with. */
export function* openListDuring(
	trace: Trace,
	{ step, node, outcomes }: StepFacts,
	settled: number
): Job<Int32Array> {
	const { keeps } = factsOf(trace.task.algorithm);
	if (keeps === 'path' || keeps === 'node') {
		const at = (outcomes[settled] ?? outcomes.at(-1))?.parent ?? node;
		return keeps === 'path' ? (yield* pathTo(trace, at)).reverse() : Int32Array.of(at);
	}
	const after = yield* openList(trace, step);
	let open = without(yield* openList(trace, step - 1), node);
	for (const { child, twin, fate } of outcomes.slice(0, settled)) {
		if (fate === 'replaces') open = without(open, twin);
		if (child !== NO_NODE) open = inserted(open, placeFor(trace, child, open, after), child);
	}
	return open;
}

/** Behind whatever is ahead of it when the step is over. Nodes that leave before then go by f. */
function placeFor(trace: Trace, child: number, open: Int32Array, after: Int32Array): number {
	const final = after.indexOf(child);
	let place = 0;
	for (let ahead = final - 1; ahead >= 0 && place === 0; ahead--)
		place = open.indexOf(after[ahead]) + 1;
	const step = trace.generatedAt(child);
	const leaves = (node: number) => final < 0 || trace.statusAt(node, step) !== WAITING;
	while (place < open.length && leaves(open[place]) && trace.f(open[place]) <= trace.f(child))
		place++;
	return place;
}

function inserted(list: Int32Array, place: number, node: number): Int32Array {
	const longer = new Int32Array(list.length + 1);
	longer.set(list.subarray(0, place));
	longer[place] = node;
	longer.set(list.subarray(place), place + 1);
	return longer;
}

function without(list: Int32Array, node: number): Int32Array {
	const place = list.indexOf(node);
	if (place < 0) return list;
	const rest = list.slice().copyWithin(place, place + 1);
	return rest.subarray(0, -1);
}

/** The nodes of the tree at a step that have been expanded, in order. */
export function closedList(trace: Trace, step: number): Int32Array {
	const before = trace.iterations[trace.iterationAt(step)]?.expanded ?? 0;
	return trace.steps.node.subarray(before + 1, step + 1);
}
