import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { planLab, type LabPlan, type LabSettings } from '../../settings/page.ts';
import { toQuery } from '../../settings/query.ts';
import { PAGE_NODES } from '../../settings/schema.ts';
import { DICTIONARIES, type Problem } from '../../text/index.ts';
import { sharedDepths } from '../../tree/depth-axis.ts';
import { Scheduler } from '../../tree/scheduler.ts';
import { attempt } from './attempt.ts';
import { panelNames } from './conventions.ts';
import { Inspection } from './inspection.svelte.ts';
import type { Run } from './run.svelte.ts';
import { Searches } from './searches.svelte.ts';
import { Shuffler } from './shuffler.svelte.ts';
import { Timeline } from './timeline.svelte.ts';
import { verdictOf } from './verdict.ts';

/** Below this width, panels are stacked. */
const NARROW = 760;

/** `edit` is worth a place in the browser's history; `view` (the step, the speed) is not. */
export type ChangeKind = 'edit' | 'view';
export type ChangeListener = (settings: LabSettings, kind: ChangeKind) => void;

export type OpenDialog =
	| { name: 'boards'; role?: 'start' | 'goal'; text?: string; file?: File }
	| { name: 'options'; panel: number | null }
	| { name: 'unsolvable' | 'solution'; panel: number };

/** All the state of one lab. The settings are the source; everything else follows from them. */
export class Lab {
	settings = $state.raw<LabSettings>({});
	plan = $state.raw<LabPlan | null>(null);
	problem = $state.raw<Problem | null>(null);
	dialog = $state.raw<OpenDialog | null>(null);
	/** In pixels; 0 until it is measured. */
	width = $state(0);
	/** What a screen reader is to say next. */
	announcement = $state('');
	/** A link gets more than the usual number of nodes only after a click. */
	nodesAllowed = $state(PAGE_NODES);

	readonly scheduler = new Scheduler();
	readonly searches = new Searches();
	readonly timeline = new Timeline(this);
	readonly inspection = new Inspection(this);
	readonly shuffler = new Shuffler();
	private readonly prefersDark = new MediaQuery('prefers-color-scheme: dark');
	private loaded = false;

	readonly text = $derived(DICTIONARIES[this.plan?.lang ?? 'en']);
	readonly theme = $derived(this.plan?.theme ?? 'auto');
	readonly dark = $derived(
		this.theme === 'auto' ? this.prefersDark.current : this.theme === 'dark'
	);
	readonly narrow = $derived(this.width > 0 && this.width < NARROW);
	readonly editable = $derived(this.plan?.controls === 'full');
	readonly names = $derived(
		panelNames(
			this.runs.map((run) => run.task),
			this.text
		)
	);
	readonly idea = $derived(
		this.text.lab.idea[this.runs.every((run) => run.task.algorithm === 'astar') ? 'astar' : 'other']
	);
	readonly verdict = $derived.by(() => {
		const standings = this.runs.map((run, index) => ({
			name: this.names[index],
			result: run.failure ? ('failed' as const) : run.resultAt(this.timeline.step)
		}));
		return verdictOf(standings, this.text);
	});
	readonly axisDepths = $derived(
		sharedDepths(this.runs.map((run) => run.trace.steps.depth[this.drawnStep(run)] ?? 0))
	);

	constructor(private readonly changed: ChangeListener) {}

	get runs() {
		return this.searches.runs;
	}
	get speed() {
		return this.plan?.speed ?? 'auto';
	}
	get loop() {
		return this.plan?.loop ?? false;
	}
	get animates() {
		return !prefersReducedMotion.current;
	}

	/** The step that a run's tree shows: it stops at the run's end, or at the end of its record. */
	drawnStep(run: Run) {
		return Math.min(this.timeline.step, run.lastStep);
	}

	/** Takes settings from outside: a link, the Back button, an attribute. */
	load(settings: LabSettings) {
		if (this.loaded && toQuery(settings) === toQuery(this.settings)) return;
		const { step, autoplay } = this.settings;
		const moved = !this.loaded || settings.step !== step || settings.autoplay !== autoplay;
		this.loaded = true;
		if (this.adopt(merged(settings, {})) || moved) this.openTimeline();
	}

	/** What the visitor's change would be refused for, if anything. */
	problemWith(patch: LabSettings): Problem | undefined {
		return attempt(() => planLab(merged(this.settings, patch))).problem;
	}

	/** A new board plays from the start; other changes keep the step at which the lab is paused. */
	edit(patch: LabSettings) {
		if ('start' in patch || 'goal' in patch) patch = { ...patch, step: undefined };
		const settings = merged(this.settings, patch);
		if (toQuery(settings) === toQuery(this.settings)) return;
		if (this.adopt(settings)) this.openTimeline();
		this.changed(settings, 'edit');
	}

	/** Changes a setting that no search depends on. */
	adjust(patch: Pick<LabSettings, 'speed'>) {
		this.adopt(merged(this.settings, patch));
		this.changed(this.settings, 'view');
	}

	rested(step: number | null) {
		const written = step === Infinity ? 'end' : step?.toString();
		// A link to a paused step should open paused, whatever the link that led here said.
		this.settings = merged(this.settings, {
			step: written,
			...(written && { autoplay: undefined })
		});
		this.changed(this.settings, 'view');
	}

	/** Jumps to the focused panel's next f layer or iteration, or after the last to its end. */
	nextLayer() {
		const run = this.inspection.focused;
		const { step } = this.timeline;
		if (run && step < run.available) this.timeline.seek(run.trace.nextLayer(step) ?? run.available);
	}

	/** Selects a node and zooms to it, going to the step that made it if it is not on screen. */
	goToNode(run: Run, node: number) {
		if (!run.trace.isShown(node, this.drawnStep(run)))
			this.timeline.seek(run.trace.generatedAt(node));
		this.inspection.select(run, node, 'close');
	}

	allowNodes(count: number) {
		this.nodesAllowed = Math.max(this.nodesAllowed, count);
		this.adopt(this.settings);
	}

	close() {
		this.timeline.stop();
		this.searches.run([]);
		this.shuffler.close();
		this.scheduler.close();
	}

	/** Says whether any search has changed. */
	private adopt(settings: LabSettings): boolean {
		const { value: plan = null, problem = null } = attempt(() => planLab(settings));
		[this.settings, this.plan, this.problem] = [settings, plan, problem];
		const tasks = plan?.panels.map(({ task }) => ({
			...task,
			maxNodes: Math.min(task.maxNodes, this.nodesAllowed)
		}));
		const changed = this.searches.run(tasks ?? []);
		if (changed && (this.dialog?.name === 'solution' || !plan)) this.dialog = null;
		return changed;
	}

	private openTimeline() {
		const { step = null, autoplay = null } = this.plan ?? {};
		// Someone who asked for less motion gets the finished trees, and can still press Play.
		if (step === null && autoplay === null)
			this.timeline.open(this.animates ? 0 : Infinity, this.animates);
		else this.timeline.open(step ?? 0, autoplay ?? false);
	}
}

const merged = (settings: LabSettings, patch: LabSettings): LabSettings =>
	Object.fromEntries(
		Object.entries({ ...settings, ...patch }).filter(([, value]) => value !== undefined)
	);
