import { sameBoard, type Board } from '../../puzzle/board.ts';
import { NO_NODE } from '../../search/recorder.ts';
import type { NodeRef } from '../../settings/view.ts';
import { addressOf, nodeAt } from '../../trace/relatives.ts';
import type { Lab } from './lab.svelte.ts';
import type { Run } from './run.svelte.ts';

export interface RunNode {
	run: Run;
	node: number;
}

export interface Mark extends RunNode {
	label?: string;
}

export interface Selection extends RunNode {
	/** Whether the trees should move to it: not at all, enough to show it, or close up.  */
	reveal: 'none' | 'show' | 'close';
	/** Whether a link chose it, and not the visitor. */
	linked?: boolean;
}

/** What the visitor is looking into: the focused panel, the selected node, the open views. */
export class Inspection {
	open = $state(false);

	tab = $state<'step' | 'node' | 'compare'>('step');
	/** Whether small trees show the children that were discarded. */
	discarded = $state(false);
	/** Nodes that a question or a lesson points to, apart from the selection. */
	marks = $state.raw<Mark[]>([]);
	highlighting = $state(false);
	/** Whether solutions are read as the tiles' moves rather than the blank's. */
	byTiles = $state(false);

	focusIndex = $state(0);
	rivalIndex = $state(1);
	/** The button that opens the views, and takes the focus when they close. */
	opener = $state.raw<HTMLElement | null>(null);
	private chosen = $state.raw<Selection | null>(null);

	/** A selection that came from a link, and holds whenever the tree has its node. */
	private linked = $state.raw<{ address: NodeRef; start?: Board } | null>(null);

	constructor(private readonly lab: Pick<Lab, 'runs' | 'plan' | 'drawnStep'>) {}

	/** It lapses with the start that it was given for. */
	private readonly linkedAddress = $derived.by(() => {
		const [{ linked }, { plan }] = [this, this.lab];
		const lapsed = linked?.start && !(plan && sameBoard(linked.start, plan.start));
		return linked && !lapsed ? linked.address : null;
	});
	private readonly linkedRun = $derived.by(() => this.lab.runs[this.linkedAddress?.panel ?? -1]);
	private readonly linkedNode = $derived.by(() => {
		const { linkedAddress: address, linkedRun: run } = this;
		const step = run ? this.lab.drawnStep(run) : -1;
		return address && step >= 0 ? nodeAt(run.trace, address.path, step) : NO_NODE;
	});

	/** A selection lapses with its run. */
	readonly selection: Selection | null = $derived.by(() => {
		const { chosen, linkedRun: run, linkedNode: node } = this;
		if (node !== NO_NODE) return { run, node, reveal: 'none', linked: true };
		return chosen && this.lab.runs.includes(chosen.run) ? chosen : null;
	});

	get focused(): Run | undefined {
		return this.lab.runs[this.focusIndex] ?? this.lab.runs.at(-1);
	}

	/** The selection as a link holds it. */
	get address(): NodeRef | null {
		if (this.linkedAddress || !this.selection) return this.linkedAddress;
		const { run, node } = this.selection;
		return { panel: this.lab.runs.indexOf(run), path: addressOf(run.trace, node) };
	}
	set address(address) {
		this.chosen = null;
		this.linked = address && { address, start: this.lab.plan?.start };
		if (address) this.focusIndex = address.panel;
	}

	select(run: Run, node: number, reveal: Selection['reveal'] = 'show') {
		this.linked = null;
		this.chosen = { run, node, reveal };
		this.focusIndex = this.lab.runs.indexOf(run);
	}

	deselect() {
		this.address = null;
	}

	close() {
		this.open = false;
		this.opener?.focus();
	}

	showInspector() {
		this.open = true;
		this.tab = 'node';
	}

	/** The run that a highlight compares `run` with. The rival itself is compared with another. */
	rivalOf(run: Run): Run | undefined {
		if (!this.highlighting) return;
		const { runs } = this.lab;
		const rival = runs[this.rivalIndex] ?? runs.at(-1);
		return rival === run ? runs.find((other) => other !== run) : rival;
	}
}
