import { ExportFailure } from '../../export/failure.ts';
import type { Studio } from '../../export/film/film.ts';
import type { Job } from '../../puzzle/job.ts';
import type { Scheduler } from '../../tree/scheduler.ts';
import { save } from '../save.ts';

export type Recipe = (
	studio: Studio,
	signal: AbortSignal
) => Promise<{ name: string; parts: BlobPart[] }>;

function* until<Value>(signal: AbortSignal, job: Job<Value>): Job<Value> {
	for (;;) {
		signal.throwIfAborted();
		const step = job.next();
		if (step.done) return step.value;
		yield;
	}
}

/** Makes one file at a time, and saves it unless the visitor cancels first. */
export class Maker {
	/** The share that is done, where that is known. */
	share = $state<number>();
	failure = $state.raw<ExportFailure | null>(null);
	saved = $state('');
	private cancellation = $state.raw<AbortController | null>(null);

	constructor(private readonly scheduler: Scheduler) {}

	get busy() {
		return this.cancellation !== null;
	}

	async make(recipe: Recipe) {
		if (this.busy) return;
		const { signal } = (this.cancellation = new AbortController());
		[this.share, this.failure, this.saved] = [undefined, null, ''];
		const studio: Studio = {
			run: (job) => this.scheduler.run(until(signal, job)),
			progress: (share) => signal.aborted || (this.share = share)
		};
		try {
			const { name, parts } = await recipe(studio, signal);
			if (signal.aborted) return;
			save(name, ...parts);
			this.saved = name;
		} catch (error) {
			if (signal.aborted) return;
			this.failure = error instanceof ExportFailure ? error : new ExportFailure('unknown');
		}
		this.cancellation = null;
	}

	cancel() {
		this.cancellation?.abort();
		this.cancellation = null;
	}
}
