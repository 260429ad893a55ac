import type { Lab } from './lab.svelte.ts';
import type { Run } from './run.svelte.ts';

/** How much of a step that is under way exists yet: its first moves, and the nodes below `nodeEnd`. */
export interface Shown {
	outcomes: number;
	nodeEnd: number;
}

/** Supplied by the view of the lines while it is on screen. */
export interface Stepper {
	next(): boolean;
	previous(): boolean;
	shown(run: Run): Shown | null;
}

/** The wishes for smaller steps, and the place within a step. What acts on them is loaded later. */
export class LineByLine {
	on = $state(false);
	byTile = $state(true);
	/** Whether to pause before each step with the question of which node is next. */
	asks = $state(false);
	/** The step after which that question has been put. */
	askedAfter = $state(-1);
	/** Whether the form that runs until an event is open. */
	until = $state(false);
	playing = $state(false);
	stepper = $state.raw<Stepper | null>(null);
	private place = $state.raw<{ step?: number; line: number }>({ line: Infinity });

	constructor(private readonly lab: Pick<Lab, 'inspection' | 'timeline' | 'settings'>) {}

	get active() {
		return this.on || this.asks || this.until;
	}

	/** The place within the step, from 1; Infinity is the whole step. It lapses when the step changes. */
	get line() {
		return this.place.step === this.lab.settings.step ? this.place.line : Infinity;
	}
	set line(line) {
		this.place = { step: this.lab.settings.step, line };
	}

	get view(): { line?: number; quiz?: boolean; step?: number } {
		const inSight = this.lab.inspection.open || this.lab.settings.mode === 'present';
		return {
			line: inSight && this.on ? this.line : undefined,
			quiz: (inSight && this.asks) || undefined
		};
	}
	set view({ line, quiz = false, step }) {
		[this.on, this.asks, this.askedAfter] = [line !== undefined, quiz, -1];
		this.place = { step, line: line ?? Infinity };
	}

	/** Switches a wish on or off, and brings its view into sight. */
	switch(wish: 'on' | 'asks' | 'until') {
		const { inspection, timeline } = this.lab;
		this[wish] = !this[wish];
		if (!this[wish]) return;
		if (timeline.playing) timeline.pause();
		if (wish === 'asks') this.askedAfter = timeline.step;
		[inspection.open, inspection.tab] = [true, 'step'];
	}

	// Each of these three says whether it has dealt with the press.
	next() {
		this.playing = false;
		return this.stepper?.next() ?? false;
	}

	previous() {
		this.playing = false;
		return this.stepper?.previous() ?? false;
	}

	toggle() {
		if (!this.on || !this.stepper || this.lab.timeline.playing) return false;
		const wasPlaying = this.playing;
		this.playing = !wasPlaying && this.stepper.next();
		return wasPlaying || this.playing;
	}

	shown(run: Run) {
		return this.stepper?.shown(run) ?? null;
	}
}
