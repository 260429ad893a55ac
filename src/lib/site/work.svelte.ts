import { onDestroy } from 'svelte';
import { failureOf, type Failure } from '../lab/state/failure.ts';
import { studyPool, type Pool } from '../worker/pool.ts';

/** One piece of work at a time on a page's workers. Starting another gives up the one under way. */
export class Work {
	busy = $state(false);
	failure = $state.raw<Failure | null>(null);
	private readonly pool = studyPool();
	private latest = 0;

	constructor() {
		onDestroy(() => this.cancel(true));
	}

	async start(work: (pool: Pool) => Promise<void>) {
		this.cancel();
		const own = this.latest;
		[this.busy, this.failure] = [true, null];
		try {
			await work(this.pool);
		} catch (error) {
			if (own !== this.latest) return;
			this.failure = failureOf(error);
			this.cancel();
		}
		if (own === this.latest) this.busy = false;
	}

	/** Idle workers are kept, with their tables and compiled code. */
	cancel(evenIdle = false) {
		this.latest++;
		if (this.busy || evenIdle) for (const worker of this.pool) worker.close();
		this.busy = false;
	}
}
