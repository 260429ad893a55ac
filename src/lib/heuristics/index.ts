import type { Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { BUILDERS } from './builders.ts';
import { Formula } from './formula.ts';
import type { Estimate, Heuristic } from './heuristic.ts';
import { isNamed } from './named.ts';
import { readFormula } from './read-formula.ts';
import { Recomputed } from './recomputed.ts';
import { sumOf } from './tile-sum.ts';

export { namesIn } from './parts.ts';

const zero = sumOf(() => 0);

const followsMoves = (estimate: Estimate): estimate is Heuristic => 'afterMove' in estimate;

/** Takes a name or a formula. Without one, h is 0 everywhere, as for an uninformed search. */
export function* prepareHeuristic(
	heuristic: string | null,
	goal: Board,
	costs: MoveCosts = 'unit'
): Build<Heuristic> {
	if (heuristic === null) return yield* zero(goal, 'unit');
	if (isNamed(heuristic)) {
		const built = yield* BUILDERS[heuristic](goal, costs);
		return followsMoves(built) ? built : new Recomputed(built);
	}
	const { names, compute } = readFormula(heuristic);
	const parts = [];
	for (const name of names) parts.push(yield* prepareHeuristic(name, goal, costs));
	return new Formula(heuristic, goal, parts, compute);
}
