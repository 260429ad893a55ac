import type { Run } from './run.svelte.ts';

export interface RunNode {
	run: Run;
	node: number;
}

export interface Mark extends RunNode {
	label?: string;
}

export interface Selection extends RunNode {
	/** Whether the trees should move to it: not at all, enough to show it, or close up. `ring` also has no tooltip. */
	reveal: 'ring' | 'none' | 'show' | 'close';
}

/** What the visitor is looking into: the focused panel, the selected node, the open views. */
export class Inspection {
	open = $state(false);
	sections = $state({ step: true, lists: false, node: false, compare: false });
	tab = $state<'step' | 'node' | 'compare'>('step');
	/** Whether small trees show the children that were discarded. */
	discarded = $state(false);
	/** Nodes that a question or a lesson points to, apart from the selection. */
	marks = $state.raw<Mark[]>([]);
	highlighting = $state(false);
	/** Whether solutions are read as the tiles' moves rather than the blank's. */
	byTiles = $state(false);
	/** Counts the times that the inspector was asked for, each of which scrolls to it. */
	inspectRequests = $state(0);
	focusIndex = $state(0);
	rivalIndex = $state(1);
	/** The button that opens the views, and takes the focus when they close. */
	opener = $state.raw<HTMLElement | null>(null);
	private chosen = $state.raw<Selection | null>(null);

	constructor(private readonly lab: { readonly runs: Run[] }) {}

	get ghosts() {
		return this.discarded;
	}
	set ghosts(shown) {
		this.discarded = shown;
	}

	get focused(): Run | undefined {
		return this.lab.runs[this.focusIndex] ?? this.lab.runs.at(-1);
	}

	/** A selection lapses with its run. */
	get selection() {
		return this.chosen && this.lab.runs.includes(this.chosen.run) ? this.chosen : null;
	}

	select(run: Run, node: number, reveal: Selection['reveal'] = 'show') {
		this.chosen = { run, node, reveal };
		this.focusIndex = this.lab.runs.indexOf(run);
	}

	deselect() {
		this.chosen = null;
	}

	close() {
		this.open = false;
		this.opener?.focus();
	}

	showInspector() {
		this.open = this.sections.node = true;
		this.tab = 'node';
		this.inspectRequests++;
	}

	/** The run that a highlight compares `run` with. The rival itself is compared with another. */
	rivalOf(run: Run): Run | undefined {
		if (!this.highlighting) return;
		const { runs } = this.lab;
		const rival = runs[this.rivalIndex] ?? runs.at(-1);
		return rival === run ? runs.find((other) => other !== run) : rival;
	}
}
