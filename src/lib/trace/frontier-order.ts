import { inChunks, type Job } from '../puzzle/job.ts';
import { frontierFor } from '../search/frontier.ts';
import { WAITING, type Trace } from './trace.ts';

/** The nodes that wait at a step, in the order they would be taken. */
export function* frontierAt(trace: Trace, step: number): Job<Int32Array> {
	const { g, h, depth } = trace.nodes;
	const frontier = frontierFor(trace.task);
	let count = 0;
	yield* inChunks(0, trace.steps.nodeEnd[step], (from, to) => {
		for (let node = from; node < to; node++) {
			if (trace.statusAt(node, step) !== WAITING) continue;
			frontier.push(node, g[node], h[node], depth[node]);
			count++;
		}
	});
	const waiting = new Int32Array(count);
	yield* inChunks(0, count, (from, to) => {
		for (let place = from; place < to; place++) waiting[place] = frontier.pop();
	});
	return waiting;
}
