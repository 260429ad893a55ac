import { smallSteps, type SmallStep } from '../../../text/lines.ts';
import { stepFacts } from '../../../trace/step-facts.ts';
import type { Lab } from '../../state/lab.svelte.ts';
import type { Shown, Stepper } from '../../state/line-by-line.svelte.ts';
import type { Run } from '../../state/run.svelte.ts';
import { hasChoice } from './choice.ts';

/** Walks through one run's steps: the question before a step, and then its lines. */
export class LinePlayer implements Stepper {
	/** The node that was picked in answer to the question before `step`. */
	guess = $state.raw<{ run: Run; step: number; node: number } | null>(null);

	constructor(
		private readonly lab: Lab,
		private readonly runOf: () => Run
	) {}

	private readonly step = $derived.by(() => this.lab.timeline.step);

	/** Null while the timeline plays, or is beyond this run's record. */
	readonly facts = $derived.by(() => {
		const run = this.runOf();
		void run.result; // the goal is marked on the last step
		if (this.lab.timeline.playing || this.step > run.lastStep) return null;
		return stepFacts(run.trace, this.step);
	});

	readonly lines = $derived.by(() => {
		const { on, byTile } = this.lab.lines;
		return on && this.facts ? smallSteps(this.runOf(), this.facts, byTile) : [];
	});

	/** Of the line that is lit, from 1. */
	readonly number = $derived.by(() => Math.min(this.lab.lines.line, this.lines.length));

	get line(): SmallStep | undefined {
		return this.lines[this.number - 1];
	}

	get asking() {
		return this.lab.lines.askedAfter === this.step && !this.underWay && this.asksAfter(this.step);
	}

	private get underWay() {
		return this.number < this.lines.length;
	}

	next() {
		const { lab, step } = this;
		const run = this.runOf();
		if (this.underWay) lab.lines.line = this.number + 1;
		else if (!this.facts || step >= run.lastStep) return false;
		else if (this.asksAfter(step) && !this.asking) {
			lab.lines.askedAfter = step;
			lab.inspection.deselect();
		} else {
			const picked = this.asking ? lab.inspection.selection : null;
			this.guess = picked && { run: picked.run, node: picked.node, step: step + 1 };
			if (picked) lab.inspection.deselect();
			lab.lines.askedAfter = -1;
			lab.timeline.seek(step + 1);
			lab.lines.line = 1;
		}
		return true;
	}

	previous() {
		const { lab, step } = this;
		if (!this.facts) return false;
		if (this.asking) lab.lines.askedAfter = -1;
		else if (this.number > 1) lab.lines.line = this.number - 1;
		else {
			[lab.lines.askedAfter, this.guess] = [step - 1, null];
			lab.timeline.seek(step - 1);
			lab.lines.line = Infinity;
		}
		return true;
	}

	shown(run: Run): Shown | null {
		const { facts, line } = this;
		if (run !== this.runOf() || !facts || !line || !this.underWay) return null;
		const children = facts.outcomes.slice(0, line.settled).map(({ child }) => child);
		// A new iteration's root is made in the step that expands it.
		const newest = Math.max(run.trace.steps.nodeEnd[facts.step - 1] - 1, facts.node, ...children);
		return { outcomes: line.settled, nodeEnd: newest + 1 };
	}

	private asksAfter(step: number) {
		const { trace, lastStep } = this.runOf();
		const open = this.lab.lines.asks && this.facts !== null && step < lastStep;
		return open && hasChoice(trace) && trace.steps.frontier[step] > 1;
	}
}
