import type { Board } from '../puzzle/board.ts';
import { distancesTo } from '../puzzle/distances.ts';
import { atOnce, type Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import { Conflicts } from './conflicts.ts';
import { gaschnig } from './gaschnig.ts';
import type { Estimate, Heuristic } from './heuristic.ts';
import { reversedPairs, tilesToLeave, type ConflictCount } from './line-conflicts.ts';
import type { HeuristicName } from './named.ts';
import { nilsson } from './nilsson.ts';
import { patternDatabase } from './pattern-database.ts';
import { Recomputed } from './recomputed.ts';
import { sumOf } from './tile-sum.ts';
import { alongGrid, atTileCost, isAstray, straightLine } from './tile-terms.ts';

/** Prepares a heuristic for a goal. It need only give `evaluate`. */
type Builder = (goal: Board, costs: MoveCosts) => Build<Estimate | Heuristic>;

const manhattan = sumOf(atTileCost(alongGrid));

const conflicts = (count: ConflictCount) =>
	perGoal(function* (goal) {
		return new Conflicts(goal, yield* manhattan(goal, 'unit'), count);
	});

/** Apart from the facts in named.ts, so that a page can read those while its worker has these. */
export const BUILDERS = {
	misplaced: sumOf(atTileCost(isAstray)),
	manhattan,
	euclidean: sumOf(atTileCost(straightLine)),
	'linear-conflict': conflicts(tilesToLeave),
	*pdb(goal) {
		const groups = yield* patternDatabase(goal);
		return new Recomputed({ evaluate: (cells) => groups.read(cells) }, { hDeltas: null, groups });
	},
	*perfect(goal) {
		const distances = yield* distancesTo(goal);
		return { evaluate: (cells: ArrayLike<number>) => distances.distanceOf(cells) };
	},
	gaschnig: (goal) => atOnce(gaschnig(goal)),
	*nilsson(goal) {
		return nilsson(goal, yield* manhattan(goal, 'unit'));
	},
	'misplaced-with-blank': sumOf(isAstray),
	'manhattan-with-blank': sumOf(alongGrid),
	'pairwise-conflict': conflicts(reversedPairs)
} satisfies Record<HeuristicName, Builder>;
