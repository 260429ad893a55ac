import { onDestroy } from 'svelte';
import { failureOf, type Failure } from '../lab/state/failure.ts';
import { studyPool, type Pool } from '../worker/pool.ts';

/** One piece of work at a time on a page's workers. Starting another gives up the one under way. */
export class Work {
	busy = $state(false);
	failure = $state.raw<Failure | null>(null);
	private readonly pool = studyPool();
	private latest = new AbortController();

	constructor() {
		onDestroy(() => this.cancel(true));
	}

	async start(work: (pool: Pool, signal: AbortSignal) => Promise<void>) {
		this.cancel();
		const { signal } = (this.latest = new AbortController());
		[this.busy, this.failure] = [true, null];
		try {
			await work(this.pool, signal);
		} catch (error) {
			if (signal.aborted) return;
			this.failure = failureOf(error);
			this.cancel();
		}
		if (!signal.aborted) this.busy = false;
	}

	/** Idle workers are kept, with their tables and compiled code. */
	cancel(evenIdle = false) {
		this.latest.abort();
		if (this.busy || evenIdle) for (const worker of this.pool) worker.close();
		this.busy = false;
	}
}
