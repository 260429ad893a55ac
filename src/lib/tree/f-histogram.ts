import { inChunks, type Job } from '../puzzle/job.ts';
import { EXPANDED, type Trace } from '../trace/trace.ts';
import type { FScale } from './f-scale.ts';

/** How many nodes of each band the tree holds at a step, and how many of them are expanded. */
export function* fHistogram(
	trace: Trace,
	step: number,
	scale: FScale
): Job<{ generated: number; expanded: number }[]> {
	const { root, end } = trace.spanAt(step);
	const counts = scale.starts.map(() => ({ generated: 0, expanded: 0 }));
	yield* inChunks(root, end, (from, to) => {
		for (let node = from; node < to; node++) {
			const count = counts[scale.bandOf(trace.f(node))];
			count.generated++;
			if (trace.statusAt(node, step) === EXPANDED) count.expanded++;
		}
	});
	return counts;
}
