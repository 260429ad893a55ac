import { cellDistance, type Board } from '../puzzle/board.ts';
import { distancesTo, MAX_LISTED_CELLS } from '../puzzle/distances.ts';
import type { Build } from '../puzzle/job.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import { Conflicts, reversedPairs, tilesToLeave, type ConflictCount } from './conflicts.ts';
import type { Heuristic } from './heuristic.ts';
import { PatternDatabase, patternTables } from './pattern-database.ts';
import { MAX_PATTERN_CELLS } from './pattern-groups.ts';
import { Perfect } from './perfect.ts';
import { isAstray, straightLine, sumOf, type TileCost } from './tile-sum.ts';

/** Each sum's cost for one tile, and whether it counts the blank. */
export const TILE_SUMS = {
	misplaced: [isAstray, false],
	manhattan: [cellDistance, false],
	euclidean: [straightLine, false],
	'misplaced-with-blank': [isAstray, true],
	'manhattan-with-blank': [cellDistance, true]
} satisfies Record<string, [TileCost, boolean]>;
export type TileSumName = keyof typeof TILE_SUMS;

const manhattan = sumOf(...TILE_SUMS.manhattan);

const conflicts = (count: ConflictCount) =>
	perGoal(function* (goal) {
		return new Conflicts(goal, yield* manhattan(goal), count);
	});

export const NAMED = {
	misplaced: sumOf(...TILE_SUMS.misplaced),
	manhattan,
	euclidean: sumOf(...TILE_SUMS.euclidean),
	'linear-conflict': conflicts(tilesToLeave),
	*pdb(goal) {
		return new PatternDatabase(yield* patternTables(goal));
	},
	*perfect(goal) {
		return new Perfect(yield* distancesTo(goal));
	},
	'misplaced-with-blank': sumOf(...TILE_SUMS['misplaced-with-blank']),
	'manhattan-with-blank': sumOf(...TILE_SUMS['manhattan-with-blank']),
	'pairwise-conflict': conflicts(reversedPairs)
} satisfies Record<string, (goal: Board) => Build<Heuristic>>;

export type HeuristicName = keyof typeof NAMED;
export const HEURISTIC_NAMES = Object.keys(NAMED) as HeuristicName[];
export const isNamed = (heuristic: string): heuristic is HeuristicName =>
	Object.hasOwn(NAMED, heuristic);

/** The usual mistake in each heuristic, which makes it overestimate. */
export const FAULT_OF: Partial<Record<string, HeuristicName>> = {
	misplaced: 'misplaced-with-blank',
	manhattan: 'manhattan-with-blank',
	'linear-conflict': 'pairwise-conflict'
};
export const FAULTS: readonly unknown[] = Object.values(FAULT_OF);

/** The largest boards for which a table can be built. */
export const MOST_CELLS: Partial<Record<HeuristicName, number>> = {
	pdb: MAX_PATTERN_CELLS,
	perfect: MAX_LISTED_CELLS
};
