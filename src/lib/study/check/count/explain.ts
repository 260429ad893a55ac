import { groups, sort } from 'd3';
import { factsOf } from '../../../search/algorithms/index.ts';
import {
	DUPLICATE_RULES,
	GOAL_TESTS,
	TIE_BREAKS,
	type GoalTest,
	type Task
} from '../../../search/task.ts';
import type { Cause } from '../mistakes.ts';
import type { Puzzle } from '../play.ts';
import { taskFor } from '../theories.ts';
import {
	causesOf,
	COUNTINGS,
	KEEPING_RULES,
	TIE_RULES,
	type Counting,
	type Model
} from './models.ts';
import { firstWay, type Suspect } from './suspects.ts';

/** Suspects that differ only in move order, as one. */
export interface Explanation extends Model {
	causes: Cause[];
	goalTest: GoalTest;
	counting: Counting;
	moveOrders: string[];
	/** The same search in the lab, if the lab has its rules. */
	task: Task | null;
}

const LAB_TIES = ['low-h', 'fifo', 'lifo', 'heap', 'java-heap', 'board', 'low-g'];

function inLab(
	{ theory, ties, duplicates, moveOrder }: Model,
	goalTest: GoalTest,
	{ start, goal }: Puzzle
): Task | null {
	const tieBreak = TIE_BREAKS.find((name) => name === LAB_TIES[TIE_RULES.indexOf(ties)]);
	const rule = DUPLICATE_RULES.find((name) => name === duplicates);
	// The lab's depth-first search has no plain stack.
	if (!tieBreak || !rule || theory.aim || factsOf(theory.algorithm).picks === 'deepest')
		return null;
	const algorithm = theory.cause === 'g-left-out' ? 'greedy' : theory.algorithm;
	const brief = {
		algorithm,
		heuristic: theory.heuristic ?? undefined,
		weight: theory.hWeight,
		duplicates: rule
	};
	return { ...taskFor(brief, start, goal), tieBreak, goalTest, moveOrder };
}

/** First those with fewest mistakes, and of them the nearest to the lab's own conventions. */
export function explain(suspects: Suspect[], puzzle: Puzzle, most: number): Explanation[] {
	const theories = [...new Set(suspects.map(({ model }) => model.theory))];
	const places = ({ model, ...rest }: Suspect) => {
		const { test, counting } = firstWay({ model, ...rest });
		return [
			theories.indexOf(model.theory),
			TIE_RULES.indexOf(model.ties),
			KEEPING_RULES.indexOf(model.duplicates),
			test,
			counting
		];
	};
	const departures = (suspect: Suspect) =>
		places(suspect).reduce((sum, place) => sum + Math.log1p(place), 0);
	const alike = groups(suspects, (suspect) => places(suspect).join()).map(([, own]) => own);
	const ranked = sort(
		alike,
		([{ model }]) => causesOf(model).length,
		([first]) => departures(first)
	);
	// Each mistake that is still in question is shown, however many right programs come before it.
	const eachKind = groups(ranked, ([{ model }]) => causesOf(model).join()).map(([, own]) => own[0]);
	const shown = new Set([...new Set([...eachKind, ...ranked])].slice(0, most));
	return ranked
		.filter((own) => shown.has(own))
		.map((own) => {
			const { model } = own[0];
			const { test, counting } = firstWay(own[0]);
			return {
				...model,
				causes: causesOf(model),
				goalTest: GOAL_TESTS[test],
				counting: COUNTINGS[counting],
				moveOrders: own.map(({ model }) => model.moveOrder),
				task: inLab(model, GOAL_TESTS[test], puzzle)
			};
		});
}
