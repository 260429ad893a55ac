import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { NO_NODE } from '../../search/recorder.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import type { MomentProblem } from '../../tour/problems.ts';
import { askH, askNext, LETTERS, markNext, witnessAt } from '../../tour/question.ts';
import type { Question, Verdict } from '../../tour/question.ts';
import type { Moment } from '../../tour/tour.ts';
import { faultOf, onPage, panelOf, settingsOf, type Fault } from '../../tour/view.ts';
import { nodeAt } from '../../trace/relatives.ts';
import type { Lab } from '../state/lab.svelte.ts';

export interface Answer {
	/** A choice's place, a node, or a value of h. Both are missing if the answer was only shown. */
	given?: number;
	verdict?: Verdict;
}

/** Takes a lab through some moments: those of a tour, or of a lesson. It must be made by a component. */
export class Playback {
	index = $state(0);
	/** Whether the last node picked in the tree could not be an answer. */
	missed = $state(false);
	readonly answers = new SvelteMap<number, Answer>();
	private readonly posed = new SvelteMap<number, Question | MomentProblem>();
	/** The search that the moment is about, for as long as the visitor leaves it in the lab. */
	private subject = $state.raw<string>();

	readonly moments = $derived.by(() => this.source());
	readonly moment = $derived(this.moments[this.index]);
	readonly faults = $derived(this.moments.map(faultOf));
	/** Whether there is a question that has not been answered. */
	readonly asking = $derived.by(
		() => this.moment.ask !== null && !this.answers.has(this.index) && !this.faultAt(this.index)
	);
	private readonly asked = $derived(settingsOf(this.moment));
	private readonly run = $derived.by(() => {
		const run = this.lab.runs.at(panelOf(this.asked));
		return run && JSON.stringify(run.task) === this.subject ? run : undefined;
	});

	/** `proves` says whether f(n) ≤ C* can be claimed of this search. */
	readonly witness = $derived.by(() => {
		const { run } = this;
		if (!this.moment.witness || !run?.result || run.trace.goal === NO_NODE) return null;
		const { trace, task, result } = run;
		const step = this.lab.drawnStep(run);
		const node = witnessAt(trace, step);
		const { ranksBy, keeps } = factsOf(task.algorithm);
		const proves = result.optimal && ranksBy === 'f' && keeps === 'frontier';
		return {
			node,
			proves,
			f: trace.f(node),
			cost: trace.f(trace.goal),
			done: step === run.lastStep
		};
	});

	constructor(
		private readonly lab: Lab,
		private readonly source: () => Moment[]
	) {
		$effect(() => this.pose());
		$effect(() => {
			const { run } = this;
			lab.inspection.marks = run ? this.marks().map((mark) => ({ run, ...mark })) : [];
			return () => void (lab.inspection.marks = []);
		});
		$effect(() => lab.map.onpick(({ run, node }) => run === this.run && this.pick(node)));
	}

	questionAt(index: number): Question | undefined {
		const posed = this.posed.get(index);
		return posed && 'ask' in posed ? posed : undefined;
	}

	faultAt(index: number): Fault | undefined {
		const posed = this.posed.get(index);
		return this.faults[index] ?? (posed && 'code' in posed ? { moment: posed } : undefined);
	}

	/** A bad moment leaves the picture as it is. */
	go(index: number) {
		[this.index, this.missed, this.subject] = [index, false, undefined];
		if (this.faults[index]) return;
		const settings = settingsOf(this.moment, this.answers.has(index));
		this.lab.load(onPage(settings, this.lab.settings));
		this.subject = JSON.stringify(this.lab.runs[panelOf(this.asked)]?.task);
	}

	answer(index: number, answer: Answer = {}) {
		this.answers.set(index, answer);
		this.go(index);
	}

	/** Picks a node as the one that is taken next. */
	pick(node: number, index = this.index) {
		const question = this.questionAt(index);
		if (question?.ask !== 'next' || this.answers.has(index)) return;
		const verdict = markNext(question, node);
		if (verdict) this.answer(index, { given: node, verdict });
		else this.missed = true;
	}

	/** An answer takes a press of its own. */
	next() {
		if (this.asking) this.answer(this.index);
		else if (this.index < this.moments.length - 1) this.go(this.index + 1);
	}

	/** Takes an answer back, so that the question can be put again. */
	previous() {
		if (this.answers.delete(this.index)) this.go(this.index);
		else if (this.index > 0) this.go(this.index - 1);
	}

	restart() {
		this.answers.clear();
		this.go(0);
	}

	/** Puts the moment's question once the search has got far enough. */
	private pose() {
		const { run, index, asked } = this;
		const { ask } = this.moment;
		if (!run || (ask !== 'next' && ask !== 'h') || untrack(() => this.posed.has(index))) return;
		if (run.failure || !(run.recorded || run.lastStep > (asked.step ?? 0))) return;
		const { trace } = run;
		const step = Math.min(asked.step ?? 0, run.lastStep);
		const about = () =>
			asked.select ? nodeAt(trace, asked.select.path, step) : trace.currentAt(step);
		this.posed.set(index, ask === 'next' ? askNext(trace, step) : askH(trace, step, about()));
	}

	private marks() {
		const question = this.questionAt(this.index);
		const marks = this.witness ? [{ node: this.witness.node, label: 'n' }] : [];
		if (question?.ask === 'next')
			marks.push(...question.candidates.map((node, place) => ({ node, label: LETTERS[place] })));
		if (question?.ask === 'h' && this.asking) marks.push({ node: question.node, label: '?' });
		return marks;
	}
}
