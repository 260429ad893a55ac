import { word } from '../../puzzle/input-error.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import type { Answer } from '../../settings/answers.ts';
import type { Feedback } from '../../study/exercise.ts';
import { practice as en } from '../../text/en/practice.ts';
import { practice as vi } from '../../text/vi/practice.ts';
import { practice as zh } from '../../text/zh/practice.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Lab } from '../state/lab.svelte.ts';

export const practiceWords = ({ language }: Lab) => ({ en, vi, zh })[language];

export const answerText = (answer: Answer, { text }: Lab) =>
	'node' in answer
		? text.names.node(answer.node)
		: [
				`h\u00a0=\u00a0${text.exactly(answer.h)}`,
				...(answer.f === undefined ? [] : [`f\u00a0=\u00a0${text.exactly(answer.f)}`])
			].join(text.punctuation.comma);

/** What there is to say about an answer. */
export function remarkOn(feedback: Feedback, trace: Trace, lab: Lab): string {
	const words = practiceWords(lab);
	const { names, options } = lab.text;
	if (feedback.kind === 'slip') {
		const { guess } = feedback.slip;
		const question = guess && word(words.guesses(names.heuristic), guess);
		return words.slip(
			word(words.slips, feedback.slip),
			question ?? words.hints[feedback.slip.code]
		);
	}
	if (feedback.kind === 'estimated')
		return words.estimated(names.node(feedback.node), names.sum(trace, feedback.node));
	const { algorithm, moveOrder, tieBreak } = trace.task;
	const { picks, ranksBy } = factsOf(algorithm);
	const [picked, next] = [feedback.picked, feedback.next].map(names.node);
	const [f, least] = [trace.f(feedback.picked), trace.f(feedback.next)];
	const byAge = picks === 'oldest';
	if (feedback.kind === 'tied')
		return words.tied(
			picked,
			next,
			ranksBy,
			f,
			byAge ? words.moveOrder(moveOrder) : options.meanings.tieBreak[tieBreak]
		);
	if (feedback.kind === 'wrong')
		return byAge ? words.notOldest(picked) : words.notLowest(picked, ranksBy, f, least);
	return byAge ? words.oldest(picked) : words.picked(picked, ranksBy, f);
}
