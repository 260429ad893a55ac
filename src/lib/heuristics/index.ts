import type { Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { asTileSum } from './as-tile-sum.ts';
import { BUILDERS } from './builders.ts';
import { compile, compileTerm, MAX_ESTIMATE } from './expression.ts';
import { Formula } from './formula.ts';
import type { Estimate, Heuristic } from './heuristic.ts';
import { readHeuristic, type ReadFormula, type ReadHeuristic } from './read-formula.ts';
import { Recomputed } from './recomputed.ts';
import { sumOf, sumOver, tabulate, TileSum, type Terms } from './tile-sum.ts';

const zero = sumOf(() => 0);

const followsMoves = (estimate: Estimate): estimate is Heuristic => 'afterMove' in estimate;

/** Takes a name or a formula. Without one, h is 0 everywhere, as for an uninformed search. */
export const prepareHeuristic = (heuristic: string | null, goal: Board, costs?: MoveCosts) =>
	prepareRead(readHeuristic(heuristic), goal, costs);

export function* prepareRead(
	heuristic: ReadHeuristic,
	goal: Board,
	costs: MoveCosts = 'unit'
): Build<Heuristic> {
	if (heuristic === null) return yield* zero(goal, 'unit');
	if (typeof heuristic !== 'string') return yield* prepareFormula(heuristic, goal, costs);
	const built = yield* BUILDERS[heuristic](goal, costs);
	return followsMoves(built) ? built : new Recomputed(built);
}

function* prepareFormula(formula: ReadFormula, goal: Board, costs: MoveCosts): Build<Heuristic> {
	const { text, parts, expression } = formula;
	const prepared = [];
	for (const part of parts)
		prepared.push(
			part.name === null
				? writtenSum(goal, tabulate(compileTerm(part.term), goal, costs))
				: yield* prepareRead(part.name, goal, costs)
		);
	const termsOfParts = prepared.map((part) => (part instanceof TileSum ? part.terms : null));
	const terms = asTileSum(expression, termsOfParts, goal.cells.length);
	return terms ? new TileSum(goal, terms) : new Formula(text, goal, prepared, compile(expression));
}

/** A term such as `1/dx` cannot be taken back out of a sum, which must then be made afresh. */
const writtenSum = (goal: Board, terms: Terms): Heuristic =>
	terms.every((term) => Math.abs(term) <= MAX_ESTIMATE)
		? new TileSum(goal, terms)
		: new Recomputed({ evaluate: (cells) => sumOver(terms, cells) });
