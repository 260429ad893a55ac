import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { deepens } from '../search/task.ts';
import { CUT_OFF, DISCARD, SUPERSEDE } from './events.ts';
import { CUT, GOAL, REPLACED, type Trace } from './trace.ts';

export type Fate =
	'added' | 'replaces' | 'reopens' | 'discarded' | 'entered' | 'over-bound' | 'at-limit' | 'goal';

/** One move that a step tried. */
export interface Outcome {
	parent: number;
	move: number;
	fate: Fate;
	/** NO_NODE for a discarded child. */
	child: number;
	/** The node that the child duplicates, replaces or reopens. */
	twin: number;
}

/** What happened in a step. Sentences, cards and exports all tell it from here. */
export interface StepFacts {
	step: number;
	node: number;
	/** In order. A deepening search may back up, and so try the moves of ancestors too. */
	outcomes: Outcome[];
	/** Nodes taken from the frontier afterwards and left unexpanded at the depth limit. */
	passedOver: number;
	/** The goal, if this step ends on it. */
	goal: number;
	iteration: { index: number; bound: number; begins: boolean; ends: boolean } | null;
}

export function stepFacts(trace: Trace, step: number): StepFacts {
	const { steps, notes } = trace;
	const deepening = deepens(trace.task.algorithm);
	const outcomes: Outcome[] = [];
	const superseded = new Map<number, number>();
	let passedOver = 0;
	for (let note = step && steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
		const [kind, node, twin] = [notes.kind[note], notes.node[note], notes.other[note]];
		const move = notes.move[note];
		if (kind === SUPERSEDE) superseded.set(twin, node);
		if (kind === CUT_OFF && !deepening) passedOver++;
		if (kind === DISCARD)
			outcomes.push({ parent: node, move, fate: 'discarded', child: NO_NODE, twin });
	}
	const { parent, move } = trace.nodes;
	for (let child = step && steps.nodeEnd[step - 1]; child < steps.nodeEnd[step]; child++) {
		if (parent[child] === NO_NODE) continue;
		const twin = superseded.get(child) ?? NO_NODE;
		const fate = fateOf(trace, step, child, twin);
		outcomes.push({ parent: parent[child], move: move[child], fate, child, twin });
	}
	const turn = (outcome: Outcome) => trace.task.moveOrder.indexOf(MOVE_LETTERS[outcome.move]);
	// Backing up leads to ever older nodes.
	outcomes.sort((a, b) => b.parent - a.parent || turn(a) - turn(b));
	return {
		step,
		node: trace.currentAt(step),
		outcomes,
		passedOver,
		goal: step === trace.lastStep ? trace.goal : NO_NODE,
		iteration: iterationOf(trace, step)
	};
}

export function iterationOf(trace: Trace, step: number): StepFacts['iteration'] {
	if (trace.iterations.length === 0) return null;
	const index = trace.iterationAt(step);
	const { bound, expanded } = trace.iterations[index];
	return { index, bound, begins: step === expanded + 1, ends: trace.iterationAt(step + 1) > index };
}

function fateOf(trace: Trace, step: number, child: number, twin: number): Fate {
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
