import type { ExperimentPlan } from '../../settings/experiment.ts';
import type { Written } from '../../settings/query.ts';
import { Results } from '../../study/experiment/results.ts';
import { runExperiment } from '../../worker/experiment.ts';
import type { Pool } from '../../worker/pool.ts';
import type { Underway } from '../../worker/study-api.ts';

/** Summing up takes a core from the workers, so a larger experiment is summed up less often. */
const pauseAfter = (done: number) => 200 + done / 30;
/** Storing copies room for all the runs, so a larger experiment is stored less often. */
const storePause = (total: number) => 2000 + total / 8;
/** Painting the progress bar takes a core as well. */
const REPORT_MS = 150;
/** After so long without a result, the time left is anyone's guess. */
const PATIENCE_MS = 1500;

/** All that is stored of an experiment. */
export interface Stored {
	plan: ExperimentPlan;
	settings: Written;
	results: Results;
	ms: number;
}

/** One running of an experiment. */
export class Progress {
	readonly plan: ExperimentPlan;
	readonly settings: Written;
	readonly results: Results;
	done = $state(0);
	ms = $state(0);
	/** How many runs were done when the tables and charts were last told to catch up. */
	published = $state(0);
	/** How many runs the tables on screen cover. */
	summed = $state(0);
	running = $state(false);
	/** What is under way, once results have stopped coming. */
	awaited = $state.raw<Underway['busy'][]>([]);

	constructor(readonly stored: Stored) {
		({ plan: this.plan, settings: this.settings, ms: this.ms } = stored);
		this.results = stored.results = Results.snapshotOf(stored.results);
		this.done = this.published = this.results.done;
	}

	static of(plan: ExperimentPlan, settings: Written) {
		const results = new Results(plan.count, plan.solvers.length);
		return new Progress({ plan, settings, results, ms: 0 });
	}

	/** Whether the tables will change no more. */
	get settled() {
		return !this.running && this.summed === this.done;
	}

	get msLeft(): number | null {
		const { done, ms, results } = this;
		return done > 0 ? (ms * (results.total - done)) / done : null;
	}

	/** `store` is called now and then, since a reload gives no time for it, and at the end. */
	async run(pool: Pool, store: () => void) {
		this.running = true;
		const began = performance.now();
		let [publishAt, lastResultAt] = [0, 0];
		let awaited: Underway['busy'][] = [];
		const report = () => {
			this.ms = this.stored.ms = performance.now() - began;
			if (this.done < this.results.done) [this.done, lastResultAt] = [this.results.done, this.ms];
		};
		const timer = setInterval(() => {
			report();
			this.awaited = this.ms - lastResultAt > PATIENCE_MS ? awaited : [];
			if (this.ms >= publishAt)
				[this.published, publishAt] = [this.done, this.ms + pauseAfter(this.done)];
		}, REPORT_MS);
		const storing = setInterval(() => this.done > 0 && store(), storePause(this.results.total));
		try {
			await runExperiment(this.plan, pool, this.results, (busy) => (awaited = busy));
		} finally {
			clearInterval(timer);
			clearInterval(storing);
			report();
			[this.published, this.running] = [this.done, false];
			store();
		}
	}
}
