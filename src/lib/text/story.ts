import { acceptance, temperatureAt } from '../search/algorithms/annealing.ts';
import { factsOf } from '../search/algorithms/index.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { Language } from '../settings/schema.ts';
import type { Outcome } from '../trace/step-facts.ts';
import { endingsOf, TIE_RULES, type Ending, type StepStory } from '../trace/step-story.ts';
import { BACKWARD, type Trace } from '../trace/trace.ts';
import { sentence as en } from './en/sentence.ts';
import type { Dictionary } from './index.ts';
import { phrase, type Phrase } from './phrase.ts';
import { sentence as vi } from './vi/sentence.ts';
import { sentence as zh } from './zh/sentence.ts';

/** A deepening search can back up a long way within one step. */
const MOST_OUTCOMES = 10;

export const link = (node: number): Phrase => [{ node }];

/** Words one step: as a sentence, or clause by clause. */
export class Narrator {
	private readonly words;

	constructor(
		private readonly told: StepStory,
		private readonly trace: Trace,
		private readonly text: Dictionary
	) {
		this.words = { en, vi, zh }[text.language as Language];
	}

	/** Which node was taken and why, and what became of each child. */
	sentence(): Phrase {
		const { told, words } = this;
		if (told.step === 0 && told.goal !== NO_NODE) return words.beginsAtGoal(this.withSum(0));
		const untold = told.outcomes.length - MOST_OUTCOMES;
		const clauses = [
			...told.outcomes
				.slice(0, MOST_OUTCOMES)
				.map((move, at) => this.backedUp(at, this.fate(move))),
			...(untold > 0 ? [[words.moreMoves(untold)]] : []),
			...endingsOf(told).map((ending) => this.ending(ending))
		];
		const { colon, semicolon, stop } = this.text.punctuation;
		return [
			...this.opening(),
			...clauses.flatMap((clause, index) => [index === 0 ? colon : semicolon, ...clause]),
			stop
		];
	}

	/** Only which node was taken, for a question that g, h or f would give away. */
	withoutValues(): Phrase {
		const { step, node } = this.told;
		const clause = step > 0 ? this.words.justExpands(step, link(node)) : this.words.begins(link(0));
		return [...clause, this.text.punctuation.stop];
	}

	opening(): Phrase {
		const { told, words } = this;
		if (told.step > 0) return words.expands(told.step, link(told.node), this.why());
		const [start, goal] = this.trace.roots(0).map((root) => this.withSum(root));
		return goal ? words.beginsAtBothEnds(start, goal) : words.begins(start);
	}

	fate({ parent, move, fate, child, twin }: Outcome): Phrase {
		const { words, trace, text } = this;
		const made = child === NO_NODE ? [] : this.withSum(child);
		const clause = words.fate[fate](text.names.move[move], made, link(twin));
		if (fate !== 'risked' && fate !== 'rejected') return clause;
		const rise = trace.nodes.h[child] - trace.nodes.h[parent];
		const chance = acceptance(rise, temperatureAt(trace.task, this.told.step));
		return [...clause, text.punctuation.semicolon, words.chance(chance)];
	}

	/** Says first where the search has backed up to for the step's move `index`, if it has. */
	backedUp(index: number, clause: Phrase): Phrase {
		const { outcomes, node } = this.told;
		const { parent } = outcomes[index];
		const stayed = parent === (outcomes[index - 1]?.parent ?? node);
		return stayed ? clause : this.words.backAt(link(parent), clause);
	}

	ending(ending: Ending): Phrase {
		const { told, words, trace } = this;
		const [skipped] = told.skipped;
		const { keeps, picks } = factsOf(trace.task.algorithm);
		switch (ending) {
			case 'skips':
				return told.skipped.length === 1
					? words.skips(link(skipped.node), link(skipped.twin))
					: [words.skipsMany(told.skipped.length)];
			case 'passes-over':
				return [words.passedOver(told.passedOver)];
			case 'narrows':
				return [words.narrows(trace.task.beamWidth, told.dropped)];
			case 'goal':
				return words.goalIsNext(link(told.goal));
			case 'ends-iteration':
				return [words.endsIteration];
			case 'stuck':
				if (keeps === 'layer') return [words.stuck.beam()];
				if (picks === 'random-move') return [words.stuck.annealing()];
				return [words.stuck.climbing(this.value('h'))];
		}
	}

	withSum(node: number): Phrase {
		return phrase`${link(node)}${this.words.aside(this.text.names.sum(this.trace, node))}`;
	}

	/** Of the step's node, such as “f = 7”. */
	private value(name: 'f' | 'g' | 'h') {
		const { trace, told } = this;
		const value = name === 'f' ? trace.f(told.node) : trace.nodes[name][told.node];
		return `${name} = ${this.text.number(value)}`;
	}

	private why(): string {
		const { reason, node, step } = this.told;
		const { task, nodes } = this.trace;
		const { why } = this.words;
		const { ranksBy, picks } = factsOf(task.algorithm);
		const f = this.value(ranksBy);
		switch (reason.rule) {
			case 'start':
				return '';
			case 'tie':
				return this.tie(reason.tied, reason.tiedOnKey);
			case 'new-iteration':
			case 'within-bound':
				return picks === 'within-depth'
					? why.depth[reason.rule](reason.bound, nodes.depth[node])
					: why.f[reason.rule](reason.bound, f);
			case 'side':
				return why.side(nodes.side[node] === BACKWARD);
			case 'random-move':
				return why['random-move'](f, temperatureAt(task, step));
			default:
				return why[reason.rule](f);
		}
	}

	private tie(tied: number, tiedOnKey: number): string {
		const { tie } = this.words;
		const { algorithm, tieBreak, heuristic } = this.trace.task;
		const { ranksBy } = factsOf(algorithm);
		const { key, then } = TIE_RULES[tieBreak];
		const f = this.value(ranksBy);
		if (key && tiedOnKey === 1) return tie.lowKey(tied, f, this.value(key));
		if (key && tiedOnKey < tied) return tie.lowKeyThenOldest(tied, f, tiedOnKey, this.value(key));
		const worthSaying = key && key !== ranksBy && heuristic !== null;
		return tie[then](tied, f, worthSaying ? this.value(key) : null);
	}
}

/** A phrase with its nodes named, to be spoken. */
export const spoken = (parts: Phrase, trace: Trace, { names }: Dictionary) =>
	parts
		.map((part) => (typeof part === 'string' ? part : names.node(trace.numberOf(part.node))))
		.join('');

export function storySentence(told: StepStory, trace: Trace, text: Dictionary, values = true) {
	const narrator = new Narrator(told, trace, text);
	return values ? narrator.sentence() : narrator.withoutValues();
}

export const plainSentence = (told: StepStory, trace: Trace, text: Dictionary, values = true) =>
	spoken(storySentence(told, trace, text, values), trace, text);
