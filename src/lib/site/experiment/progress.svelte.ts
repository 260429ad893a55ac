import type { ExperimentPlan } from '../../settings/experiment.ts';
import type { Written } from '../../settings/query.ts';
import { Results } from '../../study/experiment/results.ts';
import { runExperiment } from '../../worker/experiment.ts';
import type { Pool } from '../../worker/pool.ts';

/** Summing up takes a core from the workers, so a larger experiment is summed up less often. */
const pauseAfter = (done: number) => 200 + done / 30;
/** So does painting the progress bar. */
const REPORT_MS = 150;

/** One running of an experiment. */
export class Progress {
	readonly results: Results;
	done = $state(0);
	ms = $state(0);
	/** How many runs were done when the tables and charts were last told to catch up. */
	published = $state(0);

	constructor(
		readonly plan: ExperimentPlan,
		readonly settings: Written
	) {
		this.results = new Results(plan.count, plan.solvers.length);
	}

	async run(pool: Pool) {
		const began = performance.now();
		let publishAt = 0;
		const report = () => ([this.done, this.ms] = [this.results.done, performance.now() - began]);
		try {
			await runExperiment(this.plan, pool, this.results, () => {
				if (performance.now() - began < this.ms + REPORT_MS) return;
				report();
				if (this.ms < publishAt || this.done < this.results.solvers) return;
				[this.published, publishAt] = [this.done, this.ms + pauseAfter(this.done)];
			});
		} finally {
			report();
			this.published = this.done;
		}
	}
}
