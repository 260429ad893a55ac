import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { planLab, type LabPlan, type LabSettings } from '../../settings/page.ts';
import { merged, toQuery } from '../../settings/query.ts';
import { nodesOnPage, PAGE_SETTINGS } from '../../settings/schema.ts';
import { DICTIONARIES, type Problem } from '../../text/index.ts';
import { sharedDepths } from '../../tree/depth-axis.ts';
import { Scheduler } from '../../tree/scheduler.ts';
import { attempt } from './attempt.ts';
import { panelNames } from '../../text/conventions.ts';
import { gridFor, NARROW } from './grid.ts';
import { Inspection } from './inspection.svelte.ts';
import { languageFor } from './language.ts';
import type { Run } from './run.svelte.ts';
import { Searches } from './searches.svelte.ts';
import { Shuffler } from './shuffler.svelte.ts';
import { Timeline } from './timeline.svelte.ts';
import { verdictOf } from './verdict.ts';

/** `edit` is worth a place in the browser's history; `view` (the step, the speed) is not. */
export type ChangeKind = 'edit' | 'view';
export type ChangeListener = (settings: LabSettings, kind: ChangeKind) => void;

/** Where a lab stands. */
export interface LabHost {
	/** A guest on someone else's page waits to be played, and leaves scrolling and keys to that page. */
	readonly guest: boolean;
	/** Whether it is out of sight. */
	readonly resting: boolean;
	readonly pageLanguage?: string;
	/** Nodes that the searches are to expand first. */
	readonly script?: readonly number[];
	changed: ChangeListener;
}

export type OpenDialog =
	| { name: 'share' }
	| { name: 'boards'; role?: 'start' | 'goal'; text?: string; file?: File }
	| { name: 'options'; panel: number | null; formula?: boolean }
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
	private nodesGranted = $state(0);

	readonly scheduler = new Scheduler();
	readonly searches = new Searches();
	readonly timeline = new Timeline(this);
	readonly inspection = new Inspection(this);
	readonly shuffler = new Shuffler();
	private readonly prefersDark = new MediaQuery('prefers-color-scheme: dark');
	/** Takes the focus from a control that goes away. */
	root = $state.raw<HTMLElement>();
	private loaded = false;

	// These two hold even while another setting is bad.
	readonly language = $derived.by(() => languageFor(this.settings.lang, this.host.pageLanguage));
	readonly theme = $derived(PAGE_SETTINGS.theme.read(this.settings.theme) ?? 'auto');
	readonly text = $derived(DICTIONARIES[this.language]);
	readonly dark = $derived(
		this.theme === 'auto' ? this.prefersDark.current : this.theme === 'dark'
	);
	readonly narrow = $derived(this.width > 0 && this.width < NARROW);
	readonly grid = $derived(
		gridFor(this.runs.length || 1, this.width, this.inspection.open && !this.narrow)
	);
	readonly controls = $derived(this.plan?.controls ?? (this.guest ? 'playback' : 'full'));
	readonly editable = $derived(this.controls === 'full');
	readonly nodesAllowed = $derived(
		Math.max(this.nodesGranted, nodesOnPage(this.plan?.start.cells.length ?? 0))
	);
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
	/** No panel has anything to search. */
	readonly hopeless = $derived(this.runs.every((run) => run.result?.status === 'unsolvable'));
	readonly axisDepths = $derived(
		sharedDepths(this.runs.map((run) => run.trace.steps.depth[this.drawnStep(run)] ?? 0))
	);

	constructor(private readonly host: LabHost) {}

	get guest() {
		return this.host.guest;
	}
	get resting() {
		return this.host.resting;
	}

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
		this.host.changed(settings, 'edit');
	}

	/** Changes a setting that no search depends on. */
	adjust(patch: Pick<LabSettings, 'speed'>) {
		this.adopt(merged(this.settings, patch));
		this.host.changed(this.settings, 'view');
	}

	rested(step: number | null) {
		const written = step === Infinity ? 'end' : step?.toString();
		// A link to a paused step should open paused, whatever the link that led here said.
		this.settings = merged(this.settings, {
			step: written,
			...(written && { autoplay: undefined })
		});
		this.host.changed(this.settings, 'view');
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

	/** Grants the visitor's own wish for more nodes, along with the change that asks for them. */
	allowNodes(count: number, patch: LabSettings = {}) {
		this.nodesGranted = Math.max(this.nodesGranted, count);
		this.edit(patch);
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
		const searched = plan?.mode === 'explore' ? plan.panels : [];
		const changed = this.searches.run(
			searched.map(({ task }) => ({
				...task,
				maxNodes: Math.min(task.maxNodes, this.nodesAllowed),
				script: this.host.script
			}))
		);
		if (changed && (this.dialog?.name === 'solution' || !plan)) this.dialog = null;
		return changed;
	}

	private openTimeline() {
		const { step = null, autoplay = null } = this.plan ?? {};
		// Someone who asked for less motion gets the finished trees, and can still press Play.
		if (step === null && autoplay === null && !this.guest)
			this.timeline.open(this.animates ? 0 : Infinity, this.animates);
		else if (autoplay && !this.animates) this.timeline.open(step ?? Infinity, false);
		else this.timeline.open(step ?? 0, autoplay ?? false);
	}
}
