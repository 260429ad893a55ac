import type { ReadingNote } from '../../puzzle/read/index.ts';
import type { Shuffle } from '../../puzzle/shuffle.ts';
import { labQuery, patched, type LabSettings } from '../../settings/lab.ts';
import type { LabPlan } from '../../settings/page.ts';
import type { SettingProblem } from '../../settings/problems.ts';
import { merged } from '../../settings/query.ts';
import { nodesOnPage } from '../../settings/schema.ts';
import { panelNames } from '../../text/conventions.ts';
import type { BatchSource } from '../../trace/events.ts';
import { Scheduler } from '../../tree/scheduler.ts';
import { Appearance, type Looks } from './appearance.svelte.ts';
import type { OpenDialog } from './dialog.ts';
import { Inspection } from './inspection.svelte.ts';
import { LineByLine } from './line-by-line.svelte.ts';
import { LabMap } from './map.svelte.ts';
import { fetchPractice, planned } from './planned.ts';
import type { Run } from './run.svelte.ts';
import { Searches } from './searches.svelte.ts';
import { Timeline } from './timeline.svelte.ts';
import { NO_VIEW, showView, viewOf } from './view.ts';
import { system } from './system.svelte.ts';

const PREPARING_MS = 500;

/** `query` opens the exercise with the answers that were given. */
export interface Score {
	right: number;
	asked: number;
	query: string;
}

/** Where a lab stands. */
export interface LabHost {
	/** A guest on someone else's page waits to be played, and leaves scrolling and keys to that page. */
	guest?: boolean;
	/** The language and theme of the page around the lab, for want of its own. */
	around?: () => Looks;
	/** The address of the site, where the whole lab can be opened. */
	site?: string;
	/** For each panel, what it plays in place of its own search. */
	sources?: (BatchSource | undefined)[];
	/** For each panel, a name in place of its search's. */
	names?: () => (string | undefined)[];
	/** The visitor made a change that is worth a place in the browser's history. */
	edited?: () => void;
	/** The visitor finished an exercise. */
	scored?: (score: Score) => void;
}

/** The one owner of a lab's settings. Its searches and its timeline follow from them. */
export class Lab {
	settings = $state.raw<LabSettings>({});
	plan = $state.raw<LabPlan | null>(null);
	problem = $state.raw<SettingProblem | null>(null);
	/** What the door had to say about the boards that it read. */
	notes = $state.raw<ReadingNote[]>([]);
	dialog = $state.raw<OpenDialog | null>(null);
	/** What a screen reader is to say next. */
	announcement = $state('');
	/** Nothing is searched until the lab is about to be shown. */
	started = $state(false);
	/** Whether it has its place on the page, and knows its size. */
	shown = $state(false);
	/** Whether it is out of sight. */
	resting = $state(false);
	/** As much of a way to draw random starts as the visitor has chosen. */
	drawing = $state.raw<Partial<Shuffle>>({});
	/** A link gets more than the usual number of nodes only after a click. */
	private nodesGranted = $state(0);

	readonly appearance = new Appearance(() => {
		const around = this.host.around?.();
		return {
			lang: this.settings.lang ?? around?.lang,
			theme: this.settings.theme ?? around?.theme
		};
	});
	readonly scheduler = new Scheduler();
	readonly searches = new Searches();
	readonly timeline = new Timeline(this);
	readonly inspection = new Inspection(this);
	readonly lines = new LineByLine(this);
	readonly map = new LabMap(this);

	readonly language = $derived(this.appearance.language);
	readonly text = $derived(this.appearance.text);
	readonly theme = $derived(this.appearance.theme);
	readonly dark = $derived(this.appearance.dark);
	readonly controls = $derived(this.settings.controls ?? (this.guest ? 'playback' : 'full'));
	readonly editable = $derived(this.controls === 'full');
	readonly nodesAllowed = $derived(
		Math.max(this.nodesGranted, nodesOnPage(this.plan?.start.cells.length ?? 0))
	);
	readonly names = $derived(
		panelNames(
			this.runs.map((run) => run.task),
			this.text
		).map((name, index) => this.host.names?.()[index] ?? name)
	);
	/** No panel has anything to search. */
	readonly hopeless = $derived(this.runs.every((run) => run.result?.status === 'unsolvable'));

	constructor(
		readonly host: LabHost = {},
		settings: LabSettings = {}
	) {
		this.settings = settings;
	}

	get guest() {
		return this.host.guest ?? false;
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
		return !system.stillness;
	}

	/** The settings that open the lab as it is now. */
	get link(): LabSettings {
		return this.runs.length > 0 ? patched(this.settings, viewOf(this)) : this.settings;
	}

	/** The step that a run's tree shows: it stops at the run's end, or at the end of its record. */
	drawnStep(run: Run) {
		return Math.min(this.timeline.step, run.lastStep);
	}

	/** Starts, and waits briefly for the searches: a lab that is rendered with their news is rendered once. */
	prepare() {
		this.start();
		return Promise.race([
			Promise.all(this.runs.map((run) => run.begun)),
			new Promise((late) => setTimeout(late, PREPARING_MS))
		]);
	}

	start() {
		if (this.started) return;
		this.started = true;
		this.adopt(this.settings, { reopen: true });
	}

	rest(resting: boolean) {
		this.resting = resting;
		this.searches.rest.set(resting);
		this.timeline.rest(resting);
	}

	/** Takes settings from outside: a link, the Back button, an attribute, a moment of a tour. */
	load(settings: LabSettings, { keepPlace = false, notes = [] as ReadingNote[] } = {}) {
		[this.dialog, this.notes] = [null, notes];
		this.adopt(settings, { reopen: !keepPlace, look: true });
	}

	/** What the visitor's change would be refused for, if anything. */
	problemWith(patch: LabSettings): SettingProblem | undefined {
		return planned(patched(this.settings, patch)).problem;
	}

	/** A new board plays from the start; other changes keep the step at which the lab is paused. */
	edit(patch: LabSettings) {
		// Answers are to the exercise as it was.
		const settings = patched(this.settings, { answers: undefined, ...patch });
		const { value: plan } = planned(settings);
		const boards = (plan?: LabPlan | null) => labQuery({ start: plan?.start, goal: plan?.goal });
		const samePuzzle = boards(plan) === boards(this.plan);
		if (!samePuzzle) this.notes = [];
		this.replace(samePuzzle || 'step' in patch ? settings : patched(settings, { step: undefined }));
	}

	/** The visitor's change, as the whole of the new settings. */
	replace(settings: LabSettings) {
		if (labQuery(settings) === labQuery(this.settings)) return;
		this.adopt(settings);
		this.host.edited?.();
	}

	/** Changes what is not worth a place in the history, such as the speed or the theme. */
	adjust(patch: LabSettings) {
		this.adopt(patched(this.settings, patch));
	}

	rested(step: number | null) {
		// A link to a paused step should open paused, whatever the link that led here said.
		this.settings = patched(
			this.settings,
			step === null ? { step: undefined } : { step, autoplay: undefined }
		);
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
	allowNodes(count = 0, patch: LabSettings = {}) {
		this.nodesGranted = Math.max(this.nodesGranted, count);
		this.edit(patch);
		this.adopt(this.settings);
	}

	close() {
		this.started = this.shown = false;
		this.timeline.stop();
		this.searches.run([]);
		this.map.close();
		this.scheduler.close();
	}

	/** The timeline starts over if any search has changed, or with `reopen`. `look` takes the view too. */
	private adopt(settings: LabSettings, { reopen = false, look = this.runs.length === 0 } = {}) {
		this.settings = settings;
		if (!this.started) return;
		const { value: plan = null, problem = null } = planned(settings);
		[this.plan, this.problem] = [plan, problem];
		// If it cannot be fetched, neither can the part that shows it, which says so.
		if (!plan && !problem)
			fetchPractice().then(
				() => this.adopt(this.settings),
				() => {}
			);
		const searched = plan && plan.mode !== 'practice' ? plan.panels : [];
		const changed = this.searches.run(
			searched.map(({ task }) => ({
				...task,
				maxNodes: Math.min(task.maxNodes, this.nodesAllowed)
			})),
			this.host.sources
		);
		if (!plan) this.dialog = null;
		if (this.runs.length === 0) return this.timeline.stop();
		if (changed || reopen) this.openTimeline();
		if (look) showView(this, settings);
		this.settings = merged(settings, NO_VIEW);
	}

	private openTimeline() {
		const { step, autoplay, tour } = this.settings;
		// Someone who asked for less motion gets the finished trees, and can still press Play.
		if (step === undefined && autoplay === undefined && !this.guest && !tour)
			this.timeline.open(this.animates ? 0 : Infinity, this.animates);
		else if (autoplay && !this.animates) this.timeline.open(step ?? Infinity, false);
		else this.timeline.open(step ?? 0, autoplay ?? false);
	}
}
