import type { Job } from '../puzzle/job.ts';
import type { Scheduler } from './scheduler.ts';

export interface Frame {
	elapsedMs: number;
	/** Whether detail may be left out. A full frame follows once things are still. */
	hurried: boolean;
	/** Whether the last full frame took too long. */
	slow: boolean;
}

export interface Outcome {
	moving: boolean;
	/** Whether detail was left out. */
	rough: boolean;
}

const FRAME_MS = 16;
/** A frame that takes longer leaves the browser too little time to show it. */
const SLOW_MS = 7;
/** Things are still after this many frames without a change. */
const STILL_AFTER = 6;

/** Draws when asked to, at most once a frame. A frame under way is finished before the next. */
export class FrameLoop {
	private cancel: (() => void) | null = null;
	private stale = false;
	private rough = false;
	private slow = false;
	private idleFrames = Infinity;
	private lastFrameAt = 0;

	constructor(
		private readonly scheduler: Scheduler,
		private readonly draw: (frame: Frame) => Job<Outcome>
	) {}

	request() {
		this.stale = true;
		if (!this.cancel) this.awaitFrame();
	}

	stop() {
		this.cancel?.();
		this.cancel = null;
	}

	private awaitFrame() {
		const request = requestAnimationFrame((time) => this.tick(time));
		this.cancel = () => cancelAnimationFrame(request);
	}

	/** Goes on for some idle frames, or else a change made early in each frame would miss every other. */
	private tick(time: number) {
		if (!this.stale && ++this.idleFrames < STILL_AFTER) return this.awaitFrame();
		if (!this.stale && !this.rough) return void (this.cancel = null);
		const waiting = this.cancel;
		const cancel = this.scheduler.addInFrame(this.frame(), time);
		// A frame that is over already has said what is to be cancelled next.
		if (this.cancel === waiting) this.cancel = cancel;
	}

	private *frame(): Job {
		const began = performance.now();
		const elapsedMs = this.idleFrames > 0 ? FRAME_MS : began - this.lastFrameAt;
		const hurried = this.slow && this.idleFrames < STILL_AFTER;
		// The frame that only fills in detail is no change, and must not hurry the next.
		if (this.stale) this.idleFrames = 0;
		[this.stale, this.lastFrameAt] = [false, began];
		const { moving, rough } = yield* this.draw({ elapsedMs, hurried, slow: this.slow });
		if (!rough) this.slow = performance.now() - began > SLOW_MS;
		this.rough = rough;
		this.stale ||= moving;
		this.awaitFrame();
	}
}
