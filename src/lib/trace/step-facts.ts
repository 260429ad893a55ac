import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { factsOf, takes, type Loop } from '../search/algorithms/index.ts';
import { ROUNDING } from '../search/evaluation.ts';
import { NO_NODE } from '../search/recorder.ts';
import { CUT_OFF, DISCARD, DROP, RESTART, SIDEWAYS, SKIP, SUPERSEDE, WANDER } from './events.ts';
import { CUT, GOAL, REPLACED, type Trace } from './trace.ts';

/** What can become of a child, and whether the search may then go on from it. */
export const KEPT = {
	discarded: false,
	goal: true,
	added: true,
	replaces: true,
	reopens: true,
	entered: true,
	'over-bound': false,
	'at-limit': false,
	meets: true,
	'moved-to': true,
	outdone: false,
	'no-better': false,
	sideways: true,
	restart: true,
	wander: true,
	risked: true,
	rejected: false
};
export type Fate = keyof typeof KEPT;

/** One move that a step tried. */
export interface Outcome {
	parent: number;
	move: number;
	fate: Fate;
	/** NO_NODE for a discarded child. */
	child: number;
	/** The node that the child duplicates, replaces, reopens or meets. */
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
	/** Nodes taken afterwards and left unexpanded because `twin` had expanded their board. */
	skipped: { node: number; twin: number }[];
	/** Nodes for which the beam had no room. */
	dropped: number;
	/** The goal, if this step ends on it. */
	goal: number;
	stuck: boolean;
	iteration: ReturnType<Trace['iterationOf']>;
}

/** `note` is the kind of the step's note on the child, if it has one. */
type FateOf = (trace: Trace, step: number, child: number, note: number | undefined) => Fate;

const rise = ({ nodes: { h, parent } }: Trace, child: number) => h[child] - h[parent[child]];
const CLIMBS: Record<number, Fate> = {
	[SIDEWAYS]: 'sideways',
	[RESTART]: 'restart',
	[WANDER]: 'wander'
};

const waits: FateOf = (trace, step, child) => {
	const early = trace.task.goalTest === 'generation' && takes(trace.task.algorithm, 'goalTest');
	return early && trace.statusAt(child, step) === GOAL ? 'goal' : 'added';
};

const FATES: Record<Loop, FateOf> = {
	'best-first': waits,
	beam: waits,
	bidirectional: (trace, _, child) => (child === trace.goal ? 'meets' : 'added'),
	deepening(trace, step, child) {
		const status = trace.statusAt(child, step);
		if (status !== CUT) return status === GOAL ? 'goal' : 'entered';
		const { bound } = trace.iterations[trace.iterationAt(step)];
		const bounded = factsOf(trace.task.algorithm).picks === 'within-bound';
		return bounded && trace.f(child) > bound ? 'over-bound' : 'at-limit';
	},
	climbing(trace, _, child, note = -1) {
		if (note === DROP) return rise(trace, child) < -ROUNDING ? 'outdone' : 'no-better';
		return CLIMBS[note] ?? 'moved-to';
	},
	annealing(trace, _, child, note) {
		if (note === DROP) return 'rejected';
		if (Math.abs(rise(trace, child)) <= ROUNDING) return 'sideways';
		return rise(trace, child) < 0 ? 'moved-to' : 'risked';
	}
};

export function stepFacts(trace: Trace, step: number): StepFacts {
	const { steps, notes } = trace;
	const { keeps, loop } = factsOf(trace.task.algorithm);
	const firstChild = step && steps.nodeEnd[step - 1];
	const last = step === trace.lastStep;
	const facts: StepFacts = {
		step,
		node: trace.currentAt(step),
		outcomes: [],
		passedOver: 0,
		skipped: [],
		dropped: 0,
		goal: last ? trace.goal : NO_NODE,
		stuck: last && trace.stuck !== NO_NODE,
		iteration: trace.iterationOf(step)
	};
	const superseded = new Map<number, number>();
	const noted = new Map<number, number>();
	for (let note = step && steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
		const [kind, node, twin] = [notes.kind[note], notes.node[note], notes.other[note]];
		const move = notes.move[note];
		if (kind === DISCARD)
			facts.outcomes.push({ parent: node, move, fate: 'discarded', child: NO_NODE, twin });
		else if (kind === SUPERSEDE) superseded.set(twin, node);
		else if (kind === SKIP) facts.skipped.push({ node, twin });
		else if (kind === CUT_OFF) facts.passedOver += keeps === 'path' ? 0 : 1;
		else if (keeps === 'layer') facts.dropped++;
		else noted.set(node, kind);
	}
	const { parent, move, fate: left } = trace.nodes;
	for (let child = firstChild; child < steps.nodeEnd[step]; child++) {
		if (parent[child] === NO_NODE) continue;
		let fate = FATES[loop](trace, step, child, noted.get(child));
		const twin = fate === 'meets' ? trace.met : (superseded.get(child) ?? NO_NODE);
		if (fate === 'added' && twin !== NO_NODE)
			fate = left[twin] === REPLACED ? 'replaces' : 'reopens';
		facts.outcomes.push({ parent: parent[child], move: move[child], fate, child, twin });
	}
	const turn = (outcome: Outcome) => trace.task.moveOrder.indexOf(MOVE_LETTERS[outcome.move]);
	// Backing up leads to ever older nodes.
	facts.outcomes.sort((a, b) => b.parent - a.parent || turn(a) - turn(b));
	return facts;
}
