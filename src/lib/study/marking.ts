import { FAULT_OF, NAMED, type HeuristicName } from '../heuristics/named.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import type { Board } from '../puzzle/board.ts';
import { finish } from '../puzzle/job.ts';
import { addsGAndH } from '../search/task.ts';
import type { Trace } from '../trace/trace.ts';

/** What is wrong with a student's h or f, by its likeliest cause. */
export type Slip =
	| { code: 'other-heuristic'; heuristic: HeuristicName }
	| { code: 'counted-blank' | 'counted-pairs' | 'counted-placed' | 'too-high' | 'too-low' }
	| { code: 'forgot-g' | 'parents-g' | 'bad-sum'; g: number };

/** Half of the last decimal that is shown. */
const near = (a: number, b: number) => Math.abs(a - b) < 0.0051;

/** Null if the answer is right. `f` is read only where it differs from h. */
export function markEstimate(
	trace: Trace,
	node: number,
	board: Board,
	given: { h: number; f: number }
): Slip | null {
	const { heuristic, goal, algorithm } = trace.task;
	const [g, h, f] = [trace.nodes.g[node], trace.nodes.h[node], trace.f(node)];
	const gives = (name: HeuristicName) =>
		finish<Heuristic>(NAMED[name](goal)).evaluate(board.cells) === given.h;
	if (given.h !== h) {
		const fault = FAULT_OF[heuristic as string];
		if (fault && gives(fault))
			return { code: fault === 'pairwise-conflict' ? 'counted-pairs' : 'counted-blank' };
		const other = (['misplaced', 'manhattan'] as const).find(gives);
		if (other) return { code: 'other-heuristic', heuristic: other };
		if (heuristic === 'misplaced' && given.h === board.cells.length - 1 - h)
			return { code: 'counted-placed' };
		return { code: given.h > h ? 'too-high' : 'too-low' };
	}
	if (!addsGAndH(algorithm) || near(given.f, f)) return null;
	if (near(given.f, f - g)) return { code: 'forgot-g', g };
	return { code: g > 0 && near(given.f, f - 1) ? 'parents-g' : 'bad-sum', g };
}

/** `tied` is no mistake: only a convention prefers `next`. In a queue, that is so only of siblings. */
export function markPick(trace: Trace, picked: number, next: number) {
	if (picked === next) return 'right';
	const { parent } = trace.nodes;
	const tied =
		trace.task.algorithm === 'bfs'
			? parent[picked] === parent[next]
			: trace.f(picked) === trace.f(next);
	return tied ? 'tied' : 'wrong';
}
