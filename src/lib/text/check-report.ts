// The sentences of a check, from one source for the page and the command.
import { formatBoard } from '../puzzle/board.ts';
import { word } from '../puzzle/input-error.ts';
import { MOVE_ORDERS } from '../puzzle/move-orders.ts';
import { factsOf } from '../search/algorithms/index.ts';

import type { Explanation } from '../study/check/count/explain.ts';
import type { Conclusion, Counted } from '../study/check/inquiry.ts';
import { isCause, type Mistake } from '../study/check/mistakes.ts';
import type { Played } from '../study/check/play.ts';
import type { Unread } from '../study/check/unread.ts';
import type { Theory } from '../study/check/theories.ts';
import type { check } from './en/site/check.ts';
import { heuristicName } from './heuristic-name.ts';
import type { Dictionary, Translation } from './index.ts';

export type CheckWords = Translation<typeof check>;

export interface Voice {
	words: CheckWords;
	names: Dictionary['names'];
}

/** `good` is null for what is neither right nor proven wrong. */
export interface Sentence {
	good: boolean | null;
	text: string;
}

const said = (good: boolean | null, ...parts: (string | false | null | undefined)[]): Sentence => ({
	good,
	// Chinese puts no space after its full stop.
	text: parts
		.filter(Boolean)
		.join(' ')
		.replace(/(?<=[。？]) /g, '')
});

/** False where the run proves the mistake, and otherwise null. */
const blame = ({ findings }: Counted, mistake: (mistake: Mistake) => boolean) =>
	findings.some((finding) => finding.proven && mistake(finding.mistake)) ? false : null;

export const isJudged = (run: Counted | null) =>
	Boolean(
		run &&
		(run.solution || run.order || run.count || run.values || run.claimed !== null || run.saysNone)
	);

export function headingOf(
	{ mistakes, suspicions }: Conclusion,
	runs: (Counted | null)[],
	{ words }: Voice
): Sentence {
	const { headings } = words;
	const worst = mistakes.find(isCause) ?? mistakes[0];
	if (worst) return said(false, headings.mistake(words.mistakes[worst]));
	if (suspicions.length > 0) return said(null, headings.suspicion);
	return runs.some(isJudged) ? said(true, headings.none) : said(null, headings.nothing);
}

/** What to do about each proven cause, and what the runs say together. */
export function tellConclusion(
	{ mistakes, suspicions, tracing }: Conclusion,
	runs: number,
	{ words }: Voice
): Sentence[] {
	const isRight = tracing === 'correct' || tracing === 'open';
	// A run's own sentence says more of a solution that is too long.
	const suspected = suspicions.filter(
		(mistake) => isCause(mistake) || (mistakes.length === 0 && mistake !== 'not-shortest')
	);
	return [
		...mistakes.filter(isCause).map((cause) => said(false, words.advice[cause])),
		...(tracing && !(isRight && mistakes.length > 0)
			? [said(isRight || null, words.count.tracing[tracing](runs))]
			: []),
		...(suspected.length > 0 && !mistakes.some(isCause)
			? [said(null, words.suspected(suspected.map((own) => words.mistakes[own])))]
			: [])
	];
}

export function tellRun(run: Counted | null, stated: boolean, voice: Voice): Sentence[] {
	const { words } = voice;
	if (!run) return [said(null, word<Unread>(words.unread, { code: 'no-start' }))];
	const unread = run.unread.map((own) => said(null, word(words.unread, own)));
	if (!run.solvable)
		return [run.saysNone ? said(true, words.rightlyNone) : said(null, words.unsolvable), ...unread];
	const sentences = [
		...tellSolution(run, stated, voice),
		...tellOrder(run, voice),
		...tellValues(run, voice),
		...tellCount(run, voice),
		...unread
	];
	return sentences.length > 0 ? sentences : [said(null, words.nothing)];
}

function tellSolution(run: Counted, stated: boolean, { words: all, names }: Voice): Sentence[] {
	const { solution, optimum, claimed } = run;
	const words = all.solution;
	if (!solution) {
		if (optimum === null || run.order) return [];
		if (run.saysNone && claimed === null)
			return [
				said(
					blame(run, (own) => own === 'no-answer'),
					all.wronglyNone(optimum)
				)
			];
		return claimed === null
			? []
			: [said(claimed === optimum || null, all.claimed(claimed, optimum))];
	}
	const { detour, otherGoal, otherwise } = solution;
	const astray = detour && words.detour(detour.move);
	if (!solution.reachesGoal) {
		const failure = ({ illegal, moves, reading }: Played) =>
			illegal
				? words.illegalAt(moves.length + 1, words.readAs[reading], word(words.illegal, illegal))
				: words.misses(moves.length, words.readAs[reading]);
		const good = blame(run, (own) => own === 'illegal-move' || own === 'goal-not-reached');
		return [
			said(good, failure(solution), !solution.illegal && !otherGoal && astray),
			...(solution.backwards ? [said(null, words.backwards)] : []),
			...(otherwise && !otherGoal && !solution.wraps && !solution.backwards
				? [said(good, failure(otherwise))]
				: []),
			...(otherGoal ? [said(null, words.otherGoal(names.goal[otherGoal]))] : [])
		];
	}
	const excuse = run.promised ? !stated && words.unlessOther : words.allowed;
	return [
		said(
			true,
			words.solves(solution.length, words.readAs[solution.reading]),
			solution.transposed && words.transposed
		),
		optimum === null
			? said(null, words.unknown)
			: solution.length === optimum
				? said(true, words.shortest)
				: said(
						blame(run, (own) => own === 'not-shortest'),
						words.longer(solution.length, optimum),
						astray,
						excuse
					)
	];
}

function searchOf({ algorithm, heuristic }: Theory, { words, names }: Voice): string {
	const name = names.algorithm[algorithm];
	return heuristic ? words.order.search(name, heuristicName(heuristic, names.heuristic)) : name;
}

function tellOrder({ order }: Counted, voice: Voice): Sentence[] {
	if (!order) return [];
	const words = voice.words.order;
	const { fault, expansions, findings } = order;
	const search = searchOf(order.theory, voice);
	if (!fault)
		return [said(true, words.sound(expansions, search), !order.complete && words.incomplete)];
	const proven = findings.some(({ proven }) => proven);
	return [
		said(
			proven ? false : null,
			words.faultAt(expansions + 1, fault.line, search),
			word(words.faults, fault),
			!proven && words.unlessOwn
		)
	];
}

function tellValues(run: Counted, { words: { values: words }, names }: Voice): Sentence[] {
	if (!run.values) return [];
	const { right, wrong, estimating, greedy, printsH, unjudged } = run.values;
	const named = estimating?.heuristic
		? words.heuristic(heuristicName(estimating.heuristic, names.heuristic))
		: words.zero;
	return [
		...(right.length > 0
			? [
					said(
						true,
						words.right(right.toSorted((a, b) => 'ghf'.indexOf(a) - 'ghf'.indexOf(b))),
						right.includes('h') && named
					)
				]
			: []),
		...wrong.map(({ name, span, board, printed, expected }) =>
			said(
				blame(run, (own) => own === `wrong-${name}` || (name === 'h' && isCause(own))),
				words.wrong(name, span.line, formatBoard(board), printed, Math.round(expected * 100) / 100)
			)
		),
		...(printsH && !estimating && !wrong.some(({ name }) => name === 'h')
			? [said(null, words.own)]
			: []),
		...(unjudged.length > 0 ? [said(null, words.unjudged(unjudged))] : []),
		...(greedy
			? [
					said(
						blame(run, (own) => own === 'g-left-out'),
						words.greedy
					)
				]
			: [])
	];
}

function tellCount(
	{ count, bounds }: Counted,
	{ words: { count: words }, names }: Voice
): Sentence[] {
	if (count === null) return [];
	if (!bounds) return [said(null, words.read(count))];
	const { within } = bounds;
	const range = words.bounds(
		bounds.least,
		bounds.most,
		heuristicName(bounds.heuristic, names.heuristic)
	);
	return [said(within || null, words.read(count), range, within ? words.within : words.outside)];
}

/** A program's conventions, after its search and its mistakes. */
export function tellExplanation(explanation: Explanation, counted: boolean, voice: Voice) {
	const words = voice.words.count;
	const { theory, ties, duplicates, goalTest, counting, moveOrders, causes } = explanation;
	const tieRules = [
		ties.g !== 0 && words.ties[ties.g],
		ties.move && words.ties.move,
		words.ties[ties.then]
	];
	const conventions = [
		factsOf(theory.algorithm).picks === 'lowest' &&
			words.ties.by(tieRules.filter((rule) => typeof rule === 'string')),
		words.duplicates[duplicates],
		goalTest === 'generation' && words.earlyTest,
		counted && words.counting[counting],
		moveOrders.length === MOVE_ORDERS.length ? words.anyOrder : words.orders(moveOrders)
	];
	return {
		search: searchOf(theory, voice),
		mistakes: causes.map((cause) => voice.words.headings.mistake(voice.words.mistakes[cause])),
		conventions: words.combined(conventions.filter((part) => part !== false))
	};
}
