import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { Order } from '../search/order.ts';
import { NO_NODE } from '../search/recorder.ts';
import { deepens } from '../search/task.ts';
import { CUT_OFF, DISCARD, SUPERSEDE } from './events.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { CUT, GOAL, REPLACED, WAITING, type Trace } from './trace.ts';

/** Why a node was next. `tied` counts the nodes that shared its f, itself included. */
export type Reason =
	| { rule: 'start' | 'only' | 'given' | 'longest-waiting' | 'deepest' | 'lowest-f' }
	| { rule: 'new-iteration' | 'within-bound'; bound: number }
	| { rule: 'low-h' | 'oldest' | 'newest'; tied: number }
	| { rule: 'low-h-then-oldest'; tied: number; tiedOnH: number };

export interface Outcome {
	parent: number;
	move: number;
	fate:
		'added' | 'replaces' | 'reopens' | 'discarded' | 'entered' | 'over-bound' | 'at-limit' | 'goal';
	/** NO_NODE for a discarded child. */
	child: number;
	/** The node that the child duplicates, replaces or reopens. */
	twin: number;
}

export interface StepStory {
	step: number;
	node: number;
	reason: Reason;
	/** In order. A deepening search may back up, and so try the moves of ancestors too. */
	outcomes: Outcome[];
	/** Nodes taken from the frontier afterwards and left unexpanded at the depth limit. */
	passedOver: number;
	/** The goal, if this step ends on it. */
	goal: number;
	endsIteration: boolean;
}

export function* stepStory(trace: Trace, step: number): Job<StepStory> {
	const { steps, notes, goal } = trace;
	const deepening = deepens(trace.task.algorithm);
	const reason = yield* reasonFor(trace, step);
	const outcomes: Outcome[] = [];
	const superseded = new Map<number, number>();
	let passedOver = 0;
	for (let note = step && steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
		const [kind, node, twin] = [notes.kind[note], notes.node[note], notes.other[note]];
		if (kind === SUPERSEDE) superseded.set(twin, node);
		if (kind === CUT_OFF && !deepening) passedOver++;
		if (kind === DISCARD)
			outcomes.push({
				parent: node,
				move: notes.move[note],
				fate: 'discarded',
				child: NO_NODE,
				twin
			});
	}
	const { parent, move, g } = trace.nodes;
	for (let child = step && steps.nodeEnd[step - 1]; child < steps.nodeEnd[step]; child++) {
		if (g[child] === 0) continue;
		const twin = superseded.get(child) ?? NO_NODE;
		const fate = fateOf(trace, step, child, twin);
		outcomes.push({ parent: parent[child], move: move[child], fate, child, twin });
	}
	const turn = (outcome: Outcome) => trace.task.moveOrder.indexOf(MOVE_LETTERS[outcome.move]);
	outcomes.sort((a, b) => g[b.parent] - g[a.parent] || turn(a) - turn(b));
	return {
		step,
		node: trace.currentAt(step),
		reason,
		outcomes,
		passedOver,
		goal: step === trace.lastStep ? goal : NO_NODE,
		endsIteration: trace.iterationAt(step + 1) > trace.iterationAt(step)
	};
}

function fateOf(trace: Trace, step: number, child: number, twin: number): Outcome['fate'] {
	const status = trace.statusAt(child, step);
	const { algorithm, goalTest } = trace.task;
	if (status === GOAL && (deepens(algorithm) || goalTest === 'generation')) return 'goal';
	if (twin !== NO_NODE) return trace.nodes.fate[twin] === REPLACED ? 'replaces' : 'reopens';
	if (!deepens(algorithm)) return 'added';
	if (status !== CUT) return 'entered';
	return trace.f(child) > trace.iterations[trace.iterationAt(step)].bound
		? 'over-bound'
		: 'at-limit';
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
