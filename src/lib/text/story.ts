import { NO_NODE } from '../search/recorder.ts';
import type { Outcome } from '../trace/step-facts.ts';
import type { StepStory } from '../trace/step-story.ts';
import type { Trace } from '../trace/trace.ts';
import type { Dictionary } from './index.ts';
import { phrase, type Phrase } from './phrase.ts';

/** A deepening search can back up a long way within one step. */
const MOST_OUTCOMES = 10;

const link = (node: number): Phrase => [{ node }];

function why({ reason, node }: StepStory, trace: Trace, { story, number }: Dictionary): string {
	const { algorithm, tieBreak } = trace.task;
	const measure = algorithm === 'greedy' ? 'h' : algorithm === 'ucs' ? 'g' : 'f';
	const f = `${measure} = ${number(trace.f(node))}`;
	const h = `h = ${number(trace.nodes.h[node])}`;
	switch (reason.rule) {
		case 'start':
			return '';
		case 'low-h':
			return story.why['low-h'](reason.tied, f, h);
		case 'low-h-then-oldest':
			return story.why['low-h-then-oldest'](reason.tied, f, reason.tiedOnH, h);
		case 'oldest':
		case 'newest':
			return story.why[reason.rule](
				reason.tied,
				f,
				algorithm === 'astar' && tieBreak === 'low-h' ? h : null
			);
		case 'new-iteration':
		case 'within-bound':
			return algorithm === 'ids'
				? story.why.ids[reason.rule](reason.bound, trace.nodes.g[node])
				: story.why.idastar[reason.rule](reason.bound, f);
		default:
			return story.why[reason.rule](f);
	}
}

/** One sentence: which node was taken and why, and what became of each child. */
export function storySentence(told: StepStory, trace: Trace, text: Dictionary): Phrase {
	const { story, names } = text;
	const { step, node, goal, passedOver } = told;
	const withSum = (node: number) => phrase`${link(node)} (${names.sum(trace, node)})`;
	if (step === 0 && goal !== NO_NODE) return story.beginsAtGoal(withSum(0));

	const outcomes = told.outcomes.slice(0, MOST_OUTCOMES);
	const clauses = outcomes.map(({ parent, move, fate, child, twin }: Outcome, index) => {
		const clause = story.fate[fate](
			names.move[move],
			child === NO_NODE ? [] : withSum(child),
			link(twin)
		);
		const backsUp = parent !== (outcomes[index - 1]?.parent ?? node);
		return backsUp ? story.backAt(link(parent), clause) : clause;
	});
	if (told.outcomes.length > MOST_OUTCOMES)
		clauses.push([story.moreMoves(told.outcomes.length - MOST_OUTCOMES)]);
	if (passedOver > 0) clauses.push([story.passedOver(passedOver)]);
	if (goal !== NO_NODE && !outcomes.some(({ fate }) => fate === 'goal'))
		clauses.push(story.goalIsNext(link(goal)));
	if (told.iteration?.ends) clauses.push([story.endsIteration]);

	const opening =
		step === 0 ? story.begins(withSum(0)) : story.expands(step, link(node), why(told, trace, text));
	const { colon, semicolon, stop } = text.punctuation;
	return [
		...opening,
		...clauses.flatMap((clause, index) => [index === 0 ? colon : semicolon, ...clause]),
		stop
	];
}

/** The same with its nodes named, to be spoken. */
export const plainSentence = (told: StepStory, trace: Trace, text: Dictionary) =>
	storySentence(told, trace, text)
		.map((part) => (typeof part === 'string' ? part : text.names.node(trace.numberOf(part.node))))
		.join('');
