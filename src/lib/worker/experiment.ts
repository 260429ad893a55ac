import type { Remote } from 'comlink';
import { MEMORY_BUDGET, nodesThatFit } from '../search/memory.ts';
import type { ExperimentPlan } from '../settings/experiment.ts';
import { NOT_RUN, type Results } from '../study/experiment/results.ts';
import { shareOut } from '../study/share-out.ts';
import type { Answer } from './answers.ts';
import type { StudyApi, Underway } from './study-api.ts';

export interface StudyWorker {
	call<Value>(
		ask: (api: Remote<StudyApi>) => Promise<Answer<Value>>,
		silentSeconds?: number
	): Promise<Value>;
	close(): unknown;
}

/** A worker's code and tables. */
const BYTES_PER_WORKER = 60e6;
/** A worker at its trials answers several times a second. */
const SILENT_SECONDS = 10;

/**
 * Fills `results` from a pool of workers. Closing them ends it early, with what is done kept.
 * `progressed` is told which solvers are taking their time.
 */
export async function runExperiment(
	plan: ExperimentPlan,
	pool: StudyWorker[],
	results: Results,
	progressed: (awaited: Underway['busy'][]) => void = () => {}
) {
	const awaited = new Map<StudyWorker, Underway['busy']>();
	async function runStarts(worker: StudyWorker, from: number, to: number) {
		const resume = (starts?: [number, number]) =>
			worker.call<Float64Array | Underway>((api) => api.runTrials(starts), SILENT_SECONDS);
		let report = await resume([from, to]);
		for (; !(report instanceof Float64Array); report = await resume())
			progressed([...awaited.set(worker, report.busy).values()]);
		results.add(from, report);
		awaited.delete(worker);
		progressed([...awaited.values()]);
	}

	const workers = pool.slice(0, plan.count);
	const bytes = MEMORY_BUDGET / workers.length - BYTES_PER_WORKER;
	const share = workers.length > 1 ? nodesThatFit(bytes, plan.goal.cells.length) : Infinity;
	await Promise.all(workers.map((worker) => worker.call((api) => api.begin(plan, share))));
	await shareOut(plan.count, workers, runStarts);
	if (results.done === results.total) return;

	// Starts that outgrew a worker's share get all the memory, so that no result depends on the threads.
	const [alone, ...others] = workers;
	for (const worker of others) worker.close();
	await alone.call((api) => api.begin(plan, Infinity));
	const outcome = results.reader(0, 'outcome');
	for (let start = 0; start < plan.count; start++)
		if (outcome(start) === NOT_RUN) await runStarts(alone, start, start + 1);
}
