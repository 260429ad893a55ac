import type { Job } from '../puzzle/job.ts';

/** Leaves room in a frame for input and the browser's own painting. */
const SLICE_MS = 6;
/** A picture that is late costs a whole frame, so it gets longer. */
const FRAME_SLICE_MS = 14;

/** Runs a lab's jobs in turn on the main thread, a few milliseconds at a time. */
export class Scheduler {
	private jobs = new Set<Job>();
	private readonly channel = new MessageChannel();
	private frame = { time: NaN, deadline: 0 };

	/** Returns a function that cancels the job. */
	add(job: Job): () => void {
		this.jobs.add(job);
		this.wake();
		return () => this.jobs.delete(job);
	}

	/** The same for a job whose value is wanted. */
	run<Value>(job: Job<Value>): Promise<Value> {
		return new Promise((resolve, reject) =>
			this.add(
				(function* () {
					try {
						resolve(yield* job);
					} catch (error) {
						reject(error);
					}
				})()
			)
		);
	}

	/** Works on a job now, so that its picture is in this frame. All panels share one slice. */
	addInFrame(job: Job, frameTime: number): () => void {
		if (frameTime !== this.frame.time)
			this.frame = { time: frameTime, deadline: performance.now() + FRAME_SLICE_MS };
		while (performance.now() < this.frame.deadline) if (job.next().done) return () => {};
		return this.add(job);
	}

	close() {
		this.jobs.clear();
		this.channel.port1.onmessage = null;
		this.channel.port1.close();
	}

	private work(deadline: number) {
		try {
			// A set visits what is added during the loop, so unfinished jobs come round again.
			for (const job of this.jobs) {
				if (!job.next().done && this.jobs.delete(job)) this.jobs.add(job);
				else this.jobs.delete(job);
				if (performance.now() > deadline) break;
			}
		} finally {
			this.wake();
		}
	}

	private wake() {
		const { port1, port2 } = this.channel;
		if (port1.onmessage || this.jobs.size === 0) return;
		// A port that listens is never collected, so it listens only while there is work.
		port1.onmessage = () => {
			port1.onmessage = null;
			this.work(performance.now() + SLICE_MS);
		};
		port2.postMessage(null);
	}
}
