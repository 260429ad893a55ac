import type { Remote } from 'comlink';
import type { ExperimentPlan } from '../settings/experiment.ts';
import type { Results } from '../study/experiment/results.ts';
import { shareOut } from '../study/share-out.ts';
import type { Answer } from './answers.ts';
import type { StudyApi } from './study-api.ts';

export interface StudyWorker {
	call<Value>(ask: (api: Remote<StudyApi>) => Promise<Answer<Value>>): Promise<Value>;
}

/** Fills `results` from a pool of workers. Closing them ends it early, with what is done kept. */
export async function runExperiment(
	plan: ExperimentPlan,
	pool: StudyWorker[],
	results: Results,
	progressed = () => {}
) {
	await Promise.all(pool.map((worker) => worker.call((api) => api.begin(plan))));
	await shareOut(results.total, pool, async (worker, from, to) => {
		results.add(from, await worker.call<Float64Array>((api) => api.runTrials(from, to)));
		progressed();
	});
}
