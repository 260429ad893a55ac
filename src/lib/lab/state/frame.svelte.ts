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
	treesHeight = $state(0);
	fullScreen = $state(false);
	private solved = $state.raw<Run | null>(null);
	private drivers: Driver[] = [];

	constructor(private readonly lab: Lab) {}

	readonly presenting = $derived.by(() => this.lab.plan?.mode === 'present');
	/** A question about h must not show its answer. */
	readonly valuesShown = $derived.by(() => this.lab.plan?.values !== 'hidden');
	/** Whether the puzzle and the panels can be changed just now. */
	readonly editing = $derived.by(
		() => this.lab.editable && !this.presenting && !(this.phone && this.lab.settings.tour)
	);
	readonly phone = $derived(this.width > 0 && this.width < PHONE);
	readonly narrow = $derived(this.width > 0 && this.width < NARROW);
	readonly small = $derived(this.width > 0 && this.width < SMALL);
	/** Whether there is room for what is only helpful, and a wish to see it. */
	readonly roomy = $derived(!this.small && !this.presenting);

	/** On a phone the site's header leaves its middle to the boards. */
	readonly sharesHeader = $derived.by(
		() => this.phone && !this.lab.guest && !this.presenting && !this.fullScreen
	);

	readonly fontSize = $derived.by(() => {
		if (!this.presenting) return FONT_SIZE;
		// An embed that takes its height from its content would grow with its own text.
		const byHeight = this.lab.guest && !this.fullScreen ? Infinity : this.height / 720;
		return Math.max(PRESENTED_FONT_SIZE * Math.min(this.width / 1280, byHeight), FONT_SIZE);
	});
	readonly textScale = $derived(this.fontSize / FONT_SIZE);

	/** A presentation has no drawer, only the smaller steps. */
	readonly explains = $derived.by(() =>
		this.presenting ? this.lab.lines.active : this.lab.inspection.open
	);
	/** In ems, like the grid. */
	readonly drawerWidth = $derived(
		this.presenting ? 24 : Math.min(Math.max((0.3 * this.width) / this.fontSize, 23), 30)
	);
	private readonly treesWidth = $derived(
		(this.width || Infinity) / this.fontSize - (this.explains && !this.small ? this.drawerWidth : 0)
	);
	/** The one run on show, where Explain or a solution leaves no room for panels in rows. */
	readonly alone = $derived.by(() => {
		if (!this.small || gridFor(this.lab.runs.length, this.treesWidth).rows === 1) return undefined;
		return this.solution ?? (this.explains ? this.lab.inspection.focused : undefined);
	});
	readonly grid = $derived.by(() => {
		// Pickers need the whole width of a phone, so a lab that has them scrolls instead.
		const height = (!this.editing && this.treesHeight) || Infinity;
		return gridFor(
			this.alone ? 1 : this.lab.runs.length || 1,
			this.treesWidth,
			height / this.fontSize
		);
	});

	/** The run whose solution is laid out under the trees. It lapses with the run. */
	get solution() {
		return this.solved && this.lab.runs.includes(this.solved) ? this.solved : null;
	}
	set solution(run) {
		this.solved = run;
		if (run && this.small) this.lab.inspection.open = false;
	}

	/** In a low window, what opens under the trees is out of sight. A guest scrolls its host only while in use. */
	readonly reveal = (part: Element) => {
		const { root, lab } = this;
		if (!lab.guest) void this.width; // again when a phone is turned
		if (!lab.guest || root?.matches(':focus-within')) part.scrollIntoView({ block: 'nearest' });
		else root?.scrollTo(0, root.scrollHeight);
	};

	/** Takes the focus from a control that goes away. */
	focus() {
		this.root?.focus({ preventScroll: true });
	}

	/** Returns the function that ends the driver's turn. */
	drive(driver: Driver) {
		this.drivers = [driver, ...this.drivers];
		return () => void (this.drivers = this.drivers.filter((other) => other !== driver));
	}

	/** What a clicker does: a tour's next moment, or else a step. */
	go(way: keyof Driver) {
		if (!this.drivers.some((driver) => driver[way]()) && this.lab.controls !== 'none')
			this.step(way);
	}

	step(way: keyof Driver) {
		const { timeline, lines } = this.lab;
		if (!lines[way]()) timeline.move(way === 'next' ? 1 : -1);
	}

	togglePlay() {
		if (!this.lab.lines.toggle()) this.lab.timeline.toggle();
	}

	/** The last step that a run has played whole: one that goes line by line has no result yet. */
	wholeStep(run: Run) {
		return this.lab.timeline.step - (this.lab.lines.shown(run) ? 1 : 0);
	}

	toggleExplain() {
		const { inspection } = this.lab;
		inspection.open = !inspection.open;
		if (this.small) this.solution = null;
	}

	present(on: boolean) {
		this.lab.adjust({ mode: on ? 'present' : undefined });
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
		const before = this.fullScreen;
		this.fullScreen = this.root?.matches(':fullscreen') ?? false;
		if (before && !this.fullScreen && this.presenting) this.present(false);
	}
}

export const [getFrame, setFrame] = createContext<Frame>();
