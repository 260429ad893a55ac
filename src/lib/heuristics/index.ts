import type { Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { asTileSum } from './as-tile-sum.ts';
import { BUILDERS } from './builders.ts';
import { compile } from './expression.ts';
import { Formula } from './formula.ts';
import type { Estimate, Heuristic } from './heuristic.ts';
import { isNamed } from './named.ts';
import { MAX_ESTIMATE, readFormula } from './read-formula.ts';
import { Recomputed } from './recomputed.ts';
import { sumOf, sumOver, tabulate, TileSum, type Terms } from './tile-sum.ts';

const zero = sumOf(() => 0);

const followsMoves = (estimate: Estimate): estimate is Heuristic => 'afterMove' in estimate;

/** Takes a name or a formula. Without one, h is 0 everywhere, as for an uninformed search. */
export function* prepareHeuristic(
	heuristic: string | null,
	goal: Board,
	costs: MoveCosts = 'unit'
): Build<Heuristic> {
	if (heuristic === null) return yield* zero(goal, 'unit');
	if (!isNamed(heuristic)) return yield* prepareFormula(heuristic, goal, costs);
	const built = yield* BUILDERS[heuristic](goal, costs);
	return followsMoves(built) ? built : new Recomputed(built);
}

function* prepareFormula(formula: string, goal: Board, costs: MoveCosts): Build<Heuristic> {
	const { parts, expression } = readFormula(formula);
	const prepared = [];
	for (const part of parts)
		prepared.push(
			part.name === null
				? writtenSum(goal, tabulate(part.term, goal, costs))
				: yield* prepareHeuristic(part.name, goal, costs)
		);
	const termsOfParts = prepared.map((part) => (part instanceof TileSum ? part.terms : null));
	const terms = asTileSum(expression, termsOfParts, goal.cells.length);
	return terms
		? new TileSum(goal, terms)
		: new Formula(formula, goal, prepared, compile(expression));
}

/** A term such as `1/dx` cannot be taken back out of a sum, which must then be made afresh. */
const writtenSum = (goal: Board, terms: Terms): Heuristic =>
	terms.every((term) => Math.abs(term) <= MAX_ESTIMATE)
		? new TileSum(goal, terms)
		: new Recomputed({ evaluate: (cells) => sumOver(terms, cells) });
