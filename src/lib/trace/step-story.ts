import { inChunks, type Job } from '../puzzle/job.ts';
import { factsOf, type AlgorithmFacts } from '../search/algorithms/index.ts';
import { roundOff } from '../search/evaluation.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { TieBreak } from '../search/task.ts';
import { stepFacts, type StepFacts } from './step-facts.ts';
import { WAITING, type Trace } from './trace.ts';

/** Why a node was next. */
export type Reason =
	| { rule: 'start' | 'only' | 'given' | 'longest-waiting' | 'deepest' | 'lowest-f' }
	| { rule: 'side' | 'in-beam' | 'current' | 'random-move' }
	| { rule: 'new-iteration' | 'within-bound'; bound: number }
	/** `tied` nodes shared its f, itself included, and `tiedOnKey` of those the tie rule's key. */
	| { rule: 'tie'; tied: number; tiedOnKey: number };

export interface StepStory extends StepFacts {
	reason: Reason;
}

/** What each rule compares after f, if anything, and what decides after that. */
export const TIE_RULES: Record<
	TieBreak,
	{ key: 'g' | 'h' | null; then: 'oldest' | 'newest' | 'board' | 'heap' }
> = {
	'low-h': { key: 'h', then: 'oldest' },
	'low-g': { key: 'g', then: 'oldest' },
	fifo: { key: null, then: 'oldest' },
	lifo: { key: null, then: 'newest' },
	board: { key: null, then: 'board' },
	heap: { key: null, then: 'heap' },
	'java-heap': { key: null, then: 'heap' }
};

/** A step with the reason for it, which takes a look at every waiting node. */
export function* stepStory(trace: Trace, step: number): Job<StepStory> {
	const facts = stepFacts(trace, step);
	const reason = plainReason(trace, facts) ?? (yield* reasonAmongWaiting(trace, facts));
	return { ...facts, reason };
}

const BY_AGE: Partial<Record<AlgorithmFacts['picks'], Reason>> = {
	oldest: { rule: 'longest-waiting' },
	deepest: { rule: 'deepest' }
};

function plainReason(trace: Trace, { step, iteration }: StepFacts): Reason | undefined {
	const { loop, picks } = factsOf(trace.task.algorithm);
	if (step === 0) return { rule: 'start' };
	switch (loop) {
		case 'deepening':
			return {
				rule: iteration?.begins ? 'new-iteration' : 'within-bound',
				bound: iteration?.bound ?? 0
			};
		case 'best-first':
			if (step === 1) return { rule: 'only' };
			return step <= trace.given ? { rule: 'given' } : BY_AGE[picks];
		case 'bidirectional':
			return { rule: 'side' };
		case 'beam':
			return { rule: step === 1 ? 'only' : 'in-beam' };
		case 'climbing':
			return { rule: 'current' };
		case 'annealing':
			return { rule: 'random-move' };
		default:
			return loop satisfies never;
	}
}

function* reasonAmongWaiting(trace: Trace, { step, node: taken }: StepFacts): Job<Reason> {
	const { key } = TIE_RULES[trace.task.tieBreak];
	const keyOf = (node: number) => (key ? roundOff(trace.nodes[key][node]) : 0);
	const [f, ownKey] = [trace.f(taken), keyOf(taken)];
	let [tied, tiedOnKey] = [0, 0];
	yield* inChunks(0, trace.steps.nodeEnd[step - 1], (from, to) => {
		for (let node = from; node < to; node++) {
			if (trace.statusAt(node, step - 1) !== WAITING || trace.f(node) !== f) continue;
			tied++;
			if (keyOf(node) === ownKey) tiedOnKey++;
		}
	});
	return tied === 1 ? { rule: 'lowest-f' } : { rule: 'tie', tied, tiedOnKey };
}

export type Ending = 'skips' | 'passes-over' | 'narrows' | 'goal' | 'ends-iteration' | 'stuck';

/** What follows the last child of a step, in order. */
export function endingsOf(facts: StepFacts): Ending[] {
	const childEndsIt = facts.outcomes.some(({ fate }) => fate === 'goal' || fate === 'meets');
	const happens: Record<Ending, boolean> = {
		narrows: facts.dropped > 0,
		skips: facts.skipped.length > 0,
		'passes-over': facts.passedOver > 0,
		goal: facts.goal !== NO_NODE && !childEndsIt,
		'ends-iteration': facts.iteration?.ends ?? false,
		stuck: facts.stuck
	};
	return (Object.keys(happens) as Ending[]).filter((ending) => happens[ending]);
}
