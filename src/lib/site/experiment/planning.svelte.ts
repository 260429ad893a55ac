import { onDestroy } from 'svelte';
import { attempt } from '../../lab/state/attempt.ts';
import { failureOf, type Failure } from '../../lab/state/failure.ts';
import { impliedStarts, planExperiment, type ExperimentPlan } from '../../settings/experiment.ts';
import type { Written } from '../../settings/query.ts';
import { nodesOnPage } from '../../settings/schema.ts';
import { studyWorker } from '../../worker/pool.ts';

interface Planned {
	value?: ExperimentPlan;
	problem?: Failure;
}

const planAtOnce = (given: Written) => planExperiment(given, { usualNodes: nodesOnPage });

/** Reading a list, or seeing whether a depth exists, can take a second. */
const needsWorker = (given: Written) => /list|depth/i.test(given.starts ?? impliedStarts(given));

/** The plan of the form as it stands, or why there is none. */
export class Planning {
	/** Whether `current` is of an earlier state of the form. */
	behind = $state(false);
	private fromWorker = $state.raw<Planned>({});
	private readonly worker = studyWorker();
	private wanted: Written | null = null;

	constructor(private readonly settings: () => Written) {
		$effect(() => {
			this.wanted = needsWorker(settings()) ? settings() : null;
			queueMicrotask(() => this.behind || this.catchUp());
		});
		onDestroy(() => ((this.wanted = null), this.worker.close()));
	}

	readonly current: Planned = $derived.by(() =>
		needsWorker(this.settings()) ? this.fromWorker : attempt(() => planAtOnce(this.settings()))
	);

	async plan(given: Written) {
		return needsWorker(given)
			? this.worker.call<ExperimentPlan>((api) => api.plan(given))
			: planAtOnce(given);
	}

	/** Plans again after a failure that may have passed. */
	retry() {
		this.wanted = this.settings();
		if (!this.behind) void this.catchUp();
	}

	private async catchUp() {
		this.behind = true;
		for (let given; (given = this.wanted);) {
			this.wanted = null;
			this.fromWorker = await this.plan(given).then(
				(value) => ({ value }),
				(error) => ({ problem: failureOf(error) })
			);
		}
		this.behind = false;
	}
}
