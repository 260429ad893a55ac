import { inChunks, type Job } from '../puzzle/job.ts';
import { Order } from '../search/order.ts';
import { deepens } from '../search/task.ts';
import { stepFacts, type StepFacts } from './step-facts.ts';
import { WAITING, type Trace } from './trace.ts';

/** Why a node was next. `tied` counts the nodes that shared its f, itself included. */
export type Reason =
	| { rule: 'start' | 'only' | 'given' | 'longest-waiting' | 'deepest' | 'lowest-f' }
	| { rule: 'new-iteration' | 'within-bound'; bound: number }
	| { rule: 'low-h' | 'oldest' | 'newest'; tied: number }
	| { rule: 'low-h-then-oldest'; tied: number; tiedOnH: number };

export interface StepStory extends StepFacts {
	reason: Reason;
}

/** A step with the reason for it, which takes a look at every waiting node. */
export function* stepStory(trace: Trace, step: number): Job<StepStory> {
	const reason = yield* reasonFor(trace, step);
	return { ...stepFacts(trace, step), reason };
}

function* reasonFor(trace: Trace, step: number): Job<Reason> {
	if (step === 0) return { rule: 'start' };
	const { algorithm, tieBreak } = trace.task;
	const { g, h } = trace.nodes;
	const taken = trace.currentAt(step);
	if (deepens(algorithm)) {
		const { bound } = trace.iterations[trace.iterationAt(step)];
		return { rule: g[taken] === 0 ? 'new-iteration' : 'within-bound', bound };
	}
	if (step === 1) return { rule: 'only' };
	if (step <= (trace.task.script?.length ?? 0)) return { rule: 'given' };
	if (algorithm === 'bfs') return { rule: 'longest-waiting' };
	if (algorithm === 'dfs') return { rule: 'deepest' };
	const order = new Order(trace.task);
	const [rank, tie] = [order.rank(g[taken], h[taken]), order.tie(h[taken])];
	let [tied, tiedOnH] = [0, 0];
	yield* inChunks(0, trace.steps.nodeEnd[step - 1], (from, to) => {
		for (let node = from; node < to; node++) {
			if (trace.statusAt(node, step - 1) !== WAITING) continue;
			if (order.rank(g[node], h[node]) !== rank) continue;
			tied++;
			if (order.tie(h[node]) === tie) tiedOnH++;
		}
	});
	if (tied === 1) return { rule: 'lowest-f' };
	if (tiedOnH === 1) return { rule: 'low-h', tied };
	if (tiedOnH < tied) return { rule: 'low-h-then-oldest', tied, tiedOnH };
	return { rule: tieBreak === 'lifo' ? 'newest' : 'oldest', tied };
}
