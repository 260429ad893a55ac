import { createContext } from 'svelte';
import { gridFor, NARROW, PHONE, SMALL } from './grid.ts';
import type { Lab } from './lab.svelte.ts';
import type { Run } from './run.svelte.ts';

const FONT_SIZE = 14;
/** On a 1280×720 projector. The smallest text is nine tenths of it. */
const PRESENTED_FONT_SIZE = 20;

/** Takes over "next" and "previous". Returning false passes the press on. */
export interface Driver {
	next(): boolean;
	previous(): boolean;
}

/** How one lab is laid out in the room that it has. */
export class Frame {
	root = $state.raw<HTMLElement>();
	/** In pixels; 0 until they are measured. */
	width = $state(0);
	height = $state(0);
	fullScreen = $state(false);
	private solved = $state.raw<Run | null>(null);
	private drivers: Driver[] = [];

	constructor(private readonly lab: Lab) {}

	readonly presenting = $derived.by(() => String(this.lab.plan?.mode) === 'present');
	readonly phone = $derived(this.width > 0 && this.width < PHONE);
	readonly narrow = $derived(this.width > 0 && this.width < NARROW);
	readonly small = $derived(this.width > 0 && this.width < SMALL);
	/** Whether there is room for what is only helpful, and a wish to see it. */
	readonly roomy = $derived(!this.small && !this.presenting);

	readonly fontSize = $derived.by(() => {
		if (!this.presenting) return FONT_SIZE;
		// An embed that takes its height from its content would grow with its own text.
		const byHeight = this.lab.guest && !this.fullScreen ? Infinity : this.height / 720;
		return Math.max(PRESENTED_FONT_SIZE * Math.min(this.width / 1280, byHeight), FONT_SIZE);
	});
	readonly textScale = $derived(this.fontSize / FONT_SIZE);

	private readonly gridOfAll = $derived.by(() =>
		gridFor(this.lab.runs.length || 1, this.width, this.lab.inspection.open && !this.small)
	);
	/** The one run on show, where Explain or a solution leaves no room for panels in rows. */
	readonly alone = $derived.by(() => {
		const { inspection } = this.lab;
		if (!this.small || this.gridOfAll.rows === 1) return undefined;
		return this.solution ?? (inspection.open ? inspection.focused : undefined);
	});
	readonly grid = $derived(this.alone ? gridFor(1, this.width, false) : this.gridOfAll);

	/** The run whose solution is laid out under the trees. It lapses with the run. */
	get solution() {
		return this.solved && this.lab.runs.includes(this.solved) ? this.solved : null;
	}
	set solution(run) {
		this.solved = run;
		if (run && this.small) this.lab.inspection.open = false;
	}

	/** Takes the focus from a control that goes away. */
	focus() {
		this.root?.focus({ preventScroll: true });
	}

	/** Returns the function that ends the driver's turn. */
	drive(driver: Driver) {
		this.drivers = [driver, ...this.drivers];
		return () => void (this.drivers = this.drivers.filter((other) => other !== driver));
	}

	next() {
		this.move('next', 1);
	}

	previous() {
		this.move('previous', -1);
	}

	present(on: boolean) {
		this.lab.adjust({ mode: on ? 'present' : undefined } as never);
		this.fillScreen(on);
		this.focus();
	}

	/** Where the browser refuses, as in an iframe without leave, the lab keeps its size. */
	fillScreen(on: boolean) {
		if (on === this.fullScreen || !document.fullscreenEnabled) return;
		(on ? this.root?.requestFullscreen() : document.exitFullscreen())?.catch(() => {});
	}

	/** The browser keeps Esc to itself in full screen, so leaving that is what ends presenting. */
	screenChanged() {
		this.fullScreen = this.root?.matches(':fullscreen') ?? false;
		if (!this.fullScreen && this.presenting) this.present(false);
	}

	private move(way: keyof Driver, steps: number) {
		const { timeline } = this.lab;
		if (!this.drivers.some((driver) => driver[way]())) timeline.seek(timeline.step + steps);
	}
}

export const [getFrame, setFrame] = createContext<Frame>();
