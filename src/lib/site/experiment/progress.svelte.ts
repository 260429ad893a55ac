import type { ExperimentPlan } from '../../settings/experiment.ts';
import type { Written } from '../../settings/query.ts';
import { PENDING, Results } from '../../study/experiment/results.ts';
import { runExperiment } from '../../worker/experiment.ts';
import type { Pool } from '../../worker/pool.ts';

/** Summing up takes a core from the workers, so a larger experiment is summed up less often. */
const pauseAfter = (done: number) => 200 + done / 30;
/** So does painting the progress bar. */
const REPORT_MS = 150;
/** After so long without a result, the time left is anyone's guess. */
const PATIENCE_MS = 1500;

/** One running of an experiment. */
export class Progress {
	readonly results: Results;
	done = $state(0);
	ms = $state(0);
	/** How many runs were done when the tables and charts were last told to catch up. */
	published = $state(0);
	/** The solvers under way, once results have stopped coming. */
	awaited = $state.raw<number[]>([]);

	constructor(
		readonly plan: ExperimentPlan,
		readonly settings: Written
	) {
		this.results = new Results(plan.count, plan.solvers.length);
	}

	/** Null until every solver has finished a run, as one may take a thousand times as long as another. */
	get msLeft(): number | null {
		const { done, ms, results } = this;
		const tried = this.plan.solvers.every(
			(_, solver) => results.reader(solver, 'outcome')(0) !== PENDING
		);
		return tried && done > 0 ? (ms * (results.total - done)) / done : null;
	}

	async run(pool: Pool) {
		const began = performance.now();
		let [publishAt, lastResultAt] = [0, 0];
		const report = () => {
			this.ms = performance.now() - began;
			if (this.done < this.results.done) [this.done, lastResultAt] = [this.results.done, this.ms];
		};
		const timer = setInterval(() => {
			report();
			this.awaited = this.ms - lastResultAt > PATIENCE_MS ? this.results.awaited(pool.length) : [];
			if (this.ms < publishAt || this.done < this.results.solvers) return;
			[this.published, publishAt] = [this.done, this.ms + pauseAfter(this.done)];
		}, REPORT_MS);
		try {
			await runExperiment(this.plan, pool, this.results);
		} finally {
			clearInterval(timer);
			report();
			this.published = this.done;
		}
	}
}
