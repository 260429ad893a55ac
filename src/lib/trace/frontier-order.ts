import { inChunks, type Job } from '../puzzle/job.ts';
import { cellOffsets } from '../puzzle/moves.ts';
import { slideTo } from '../puzzle/slide.ts';
import { frontierFor, tieBreakOf, type Frontier } from '../search/frontier.ts';
import { NO_NODE } from '../search/recorder.ts';
import { Arena } from '../search/structures/arena.ts';
import { ONLY_ONE } from '../search/structures/judge.ts';
import { NodeStore } from '../search/structures/node-store.ts';
import { WAITING, type Trace } from './trace.ts';

/** The nodes that wait at a step, in the order they would be taken if no more were added. */
export function* frontierAt(trace: Trace, step: number): Job<Int32Array> {
	const end = trace.steps.nodeEnd[step];
	const tieBreak = tieBreakOf(trace.task);
	const boards = tieBreak === 'board' ? yield* boardsOf(trace, end) : undefined;
	const frontier = frontierFor(trace.task, boards);
	const waits = (node: number) => trace.statusAt(node, step) === WAITING;
	if (tieBreak === 'heap' || tieBreak === 'java-heap') yield* replay(trace, step, frontier);
	else
		yield* inChunks(0, end, (from, to) => {
			for (let node = from; node < to; node++) if (waits(node)) push(trace, node, frontier);
		});
	const waiting = new Int32Array(end);
	let count = 0;
	yield* inChunks(0, end, (from, to) => {
		for (let pops = from; pops < to; pops++) {
			const node = frontier.pop();
			if (node === NO_NODE) return true;
			if (waits(node)) waiting[count++] = node;
		}
	});
	return waiting.slice(0, count);
}

const push = ({ nodes }: Trace, node: number, frontier: Frontier) =>
	frontier.push(node, nodes.g[node], nodes.h[node], nodes.depth[node]);

/** A heap's order among equals depends on all that has gone in and out. */
function* replay(trace: Trace, last: number, frontier: Frontier): Job {
	const { steps } = trace;
	yield* inChunks(0, last + 1, (from, to) => {
		for (let step = from; step < to; step++) {
			let taken = step > trace.given ? frontier.pop() : NO_NODE;
			while (taken !== NO_NODE && taken !== steps.node[step]) taken = frontier.pop();
			for (let node = step && steps.nodeEnd[step - 1]; node < steps.nodeEnd[step]; node++)
				push(trace, node, frontier);
		}
	});
}

function* boardsOf({ task, nodes }: Trace, end: number): Job<NodeStore> {
	const store = new NodeStore(task, new Arena(false));
	const slide = new Int16Array(1);
	const offsets = cellOffsets(task.start);
	yield* inChunks(0, end, (from, to) => {
		for (let node = from; node < to; node++) {
			const [parent, move] = [nodes.parent[node], nodes.move[node]];
			if (parent === NO_NODE) store.draftRoot(task.start);
			else
				store.draftChildren(
					parent,
					slide.fill(slideTo(store.blank(parent) + offsets[move], move)),
					0,
					ONLY_ONE
				);
			store.keepDraft();
		}
	});
	return store;
}
