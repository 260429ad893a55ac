import { onDestroy } from 'svelte';
import { failureOf, type Failure } from '../../lab/state/failure.ts';
import type { Review, review } from '../../study/check/review.ts';
import { checker } from '../../worker/checker.ts';

/** The report on what was last checked, from the page's worker. */
export class Reviewer {
	review = $state.raw<Review | null>(null);
	busy = $state(false);
	failure = $state.raw<Failure | null>(null);
	private readonly worker = checker();
	private latest = 0;

	constructor() {
		onDestroy(() => this.worker.close());
	}

	/** The last report stays until the new one comes, so that the control that asked for it keeps the focus. */
	async ask(...given: Parameters<typeof review>) {
		this.stop();
		const own = this.latest;
		this.busy = true;
		try {
			const review = await this.worker.call<Review>((api) => api.review(...given));
			if (own === this.latest) this.review = review;
		} catch (error) {
			if (own === this.latest) [this.review, this.failure] = [null, failureOf(error)];
		}
		if (own === this.latest) this.busy = false;
	}

	clear() {
		this.stop();
		this.review = null;
	}

	/** An idle worker is kept, with its tables and what it knows of the runs so far. */
	private stop() {
		this.latest++;
		if (this.busy) this.worker.close();
		[this.busy, this.failure] = [false, null];
	}
}
