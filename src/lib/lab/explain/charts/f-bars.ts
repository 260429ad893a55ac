import { extent, range, tickStep } from 'd3';
import { inChunks, type Job } from '../../../puzzle/job.ts';
import { EXPANDED, REPLACED, SKIPPED, type Trace } from '../../../trace/trace.ts';

const MOST_BARS = 32;

export interface Bar {
	generated: number;
	expanded: number;
}

/** The nodes of a step's tree by f. One that a cheaper copy replaced, or that was skipped, is left out. */
export function* countByF(trace: Trace, step: number): Job<Map<number, Bar>> {
	const { root, end } = trace.spanAt(step);
	const counts = new Map<number, Bar>();
	yield* inChunks(root, end, (from, to) => {
		for (let node = from; node < to; node++) {
			const status = trace.statusAt(node, step);
			if (status === REPLACED || status === SKIPPED) continue;
			const f = trace.f(node);
			let bar = counts.get(f);
			if (!bar) counts.set(f, (bar = { generated: 0, expanded: 0 }));
			bar.generated++;
			if (status === EXPANDED) bar.expanded++;
		}
	});
	return counts;
}

/** Sorts the counts of several panels into the same bars, one of which starts at `edge`. */
export function barsByF(counts: Map<number, Bar>[], edge: number | undefined) {
	const values = counts.flatMap((count) => [...count.keys()]);
	const [least = 0, most = 0] = extent(edge === undefined ? values : [edge, ...values]);
	const origin = edge ?? Math.floor(least);
	// With Manhattan distance f keeps its parity, and every other bar would be empty.
	const finest = values.every((f) => (f - origin) % 2 === 0) ? 2 : 1;
	const crowded = (most - least) / finest > MOST_BARS;
	const width = crowded ? Math.max(tickStep(least, most, MOST_BARS / 1.5), finest) : finest;
	const first = Math.floor((least - origin) / width);
	const barOf = (f: number) => Math.floor((f - origin) / width) - first;
	const starts = range(barOf(most) + 1).map((bar) => origin + (first + bar) * width);
	const bars = counts.map((count) => {
		const totals = starts.map((): Bar => ({ generated: 0, expanded: 0 }));
		for (const [f, { generated, expanded }] of count) {
			totals[barOf(f)].generated += generated;
			totals[barOf(f)].expanded += expanded;
		}
		return totals;
	});
	/** Whether each bar holds a single value. */
	const exact = values.every((f) => (f - origin) % width === 0);
	return { starts, width, exact, barOf, bars };
}
