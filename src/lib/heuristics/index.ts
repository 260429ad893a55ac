import type { Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import { Formula } from './formula.ts';
import type { Heuristic } from './heuristic.ts';
import { isNamed, NAMED, type HeuristicName } from './named.ts';
import { readFormula } from './read-formula.ts';
import { sumOf } from './tile-sum.ts';

const zero = sumOf(() => 0);

/** The named heuristics that a name or formula needs. */
export const namesIn = (heuristic: string): HeuristicName[] =>
	isNamed(heuristic) ? [heuristic] : readFormula(heuristic).names;

/** Takes a name or a formula. Without one, h is 0 everywhere, as for an uninformed search. */
export function* prepareHeuristic(heuristic: string | null, goal: Board): Build<Heuristic> {
	if (heuristic === null) return yield* zero(goal);
	if (isNamed(heuristic)) return yield* NAMED[heuristic](goal);
	const { names, compute } = readFormula(heuristic);
	const parts = [];
	for (const name of names) parts.push(yield* NAMED[name](goal));
	return new Formula(heuristic, goal, parts, compute);
}
