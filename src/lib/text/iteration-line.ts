import type { Trace } from '../trace/trace.ts';
import type { Dictionary } from './index.ts';

export function iterationLine(trace: Trace, step: number, { story }: Dictionary): string | null {
	const iteration = trace.iterationOf(step);
	const bounded = trace.facts.picks === 'within-bound' ? 'f' : 'depth';
	return iteration && story.iteration[bounded](iteration.index + 1, iteration.bound);
}
