import { autoAdvance, HOLD_SECONDS } from './pace.ts';
import type { Run } from './run.svelte.ts';

export type Speed = number | 'auto';
export const SPEEDS: Speed[] = ['auto', 1, 2, 5, 20, 100, 1000, 10_000, 100_000];

/** A frame that took longer than this was a hidden tab, not playing time. */
const LONGEST_FRAME_SECONDS = 0.5;
const MOMENT = 0.001;
const LOOP_HOLD_SECONDS = 2.5;

export interface TimelineHost {
	readonly runs: Run[];
	readonly speed: Speed;
	readonly loop: boolean;
	readonly resting: boolean;
	readonly guest: boolean;
	/** The visitor paused at a step (Infinity for the end), or resumed (null). */
	rested(step: number | null): void;
}

/** The one clock of all panels. */
export class Timeline {
	playing = $state(false);
	/** May lie ahead of the searches: the step follows as they catch up. */
	private wanted = $state(0);
	private holdSeconds = 0;
	private nextFrame = 0;

	constructor(private readonly host: TimelineHost) {}

	readonly total = $derived.by(() => Math.max(0, ...this.host.runs.map((run) => run.available)));
	readonly complete = $derived.by(() => this.host.runs.every((run) => run.ended));

	/** No panel runs ahead of one that is still being computed. */
	private readonly reach = $derived.by(() => {
		const pending = this.host.runs.filter((run) => !run.ended);
		return Math.max(0, Math.min(this.total, ...pending.map((run) => run.available)));
	});

	readonly step = $derived(Math.floor(Math.min(this.wanted, this.reach)));
	readonly atEnd = $derived(this.complete && this.step >= this.total);

	/** Steps a second from here on. */
	get rate() {
		const { speed } = this.host;
		return speed === 'auto' ? (this.autoAfter(this.step, MOMENT) - this.step) / MOMENT : speed;
	}

	/** Starts over for new settings. */
	open(step: number, play: boolean) {
		this.stop();
		this.wanted = step;
		if (play) this.start();
	}

	play() {
		if (this.playing) return;
		// Most of the way to the next step, so that the press has a visible effect soon.
		this.wanted = this.atEnd ? 0 : this.step + 0.8;
		this.start();
		this.host.rested(null);
	}

	pause() {
		this.seek(this.step);
	}

	toggle() {
		if (this.playing) this.pause();
		else this.play();
	}

	seek(step: number) {
		this.stop();
		this.wanted = Math.max(step, 0);
		this.host.rested(this.complete && step >= this.total ? Infinity : this.wanted);
	}

	/** Before the searches have shown anything, it goes from the step that is about to be shown. */
	move(steps: number) {
		this.seek((this.reach === 0 && !this.complete ? Math.floor(this.wanted) : this.step) + steps);
	}

	stop() {
		if (this.playing) cancelAnimationFrame(this.nextFrame);
		this.playing = false;
		this.holdSeconds = 0;
	}

	/** Out of sight the clock stands still, and playing goes on afterwards from the same step. */
	rest(resting: boolean) {
		cancelAnimationFrame(this.nextFrame);
		if (this.playing && !resting) this.start();
	}

	private start() {
		this.playing = true;
		if (this.host.resting) return;
		let before = performance.now();
		const onframe = () => {
			this.nextFrame = requestAnimationFrame(onframe);
			const now = performance.now();
			this.tick(Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS));
			before = now;
		};
		this.nextFrame = requestAnimationFrame(onframe);
	}

	private autoAfter(from: number, seconds: number) {
		// While a search is still running, its length is guessed to be far beyond what is known.
		return autoAdvance(from, seconds, this.complete ? this.total : this.total * 20 + 100);
	}

	private tick(seconds: number) {
		const { runs, speed, loop, guest } = this.host;
		this.holdSeconds -= seconds;
		if (this.holdSeconds > 0) return;
		if (this.atEnd) {
			if (loop && this.total > 0) this.wanted = 0;
			// A guest has no address to keep the step in, and must play again when its board changes.
			else if (guest) this.stop();
			else this.seek(Infinity);
			return;
		}
		const from = Math.min(this.wanted, this.reach);
		const to = speed === 'auto' ? this.autoAfter(from, seconds) : from + speed * seconds;
		const finishes = runs
			.filter((run) => run.ended && run.available > from)
			.map((run) => run.available);
		const finish = speed === 'auto' ? Math.min(...finishes) : Infinity;
		this.wanted = Math.min(to, finish, this.reach);
		if (this.atEnd) this.holdSeconds = loop ? LOOP_HOLD_SECONDS : 0;
		else if (this.wanted === finish) this.holdSeconds = HOLD_SECONDS;
	}
}
