import type { Job } from '../puzzle/job.ts';
import type { ExperimentPlan } from '../settings/experiment.ts';
import type { Written } from '../settings/query.ts';
import { nodesOnPage } from '../settings/schema.ts';
import { audit, findMisled } from '../study/audit.ts';
import { classSet } from '../study/class-set.ts';
import { planInFull } from '../study/experiment/plan.ts';
import { Trials } from '../study/experiment/trials.ts';
import { answer } from './answers.ts';

const answering =
	<Given extends unknown[], Value>(work: (...given: Given) => Value) =>
	(...given: Given) =>
		answer(() => work(...given));

/** How long a worker at its trials may go without an answer. */
const ANSWER_MS = 300;

/** Trials that are not done yet: the solver at work, or null while an optimum is sought. */
export interface Underway {
	busy: number | null;
}

let trials: Trials;
let job: Job<Float64Array>;

/** What a worker of the pool does, in a browser or in Node. */
export const studyApi = {
	plan: answering((given: Written) => planInFull(given, nodesOnPage)),
	begin: (plan: ExperimentPlan, mostNodes: number) => void (trials = new Trials(plan, mostNodes)),
	/** Begins on a range of `starts`, or goes on with the last. */
	runTrials: answering((starts?: [from: number, to: number]): Float64Array | Underway => {
		if (starts) job = trials.run(...starts);
		for (const end = performance.now() + ANSWER_MS; performance.now() < end;) {
			const { done, value } = job.next();
			// Copied: once a thread has transferred a buffer, its every use of a typed array is checked.
			if (done) return value;
		}
		return { busy: trials.busy };
	}),
	classSet: answering(classSet),
	audit: answering(audit),
	findMisled: answering(findMisled)
};

export type StudyApi = typeof studyApi;
