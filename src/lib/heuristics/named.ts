import type { Board } from '../puzzle/board.ts';
import { MAX_LISTED_CELLS } from '../puzzle/limits.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { jumpsOf, type Jump } from './gaschnig.ts';
import { linePenalty, reversedPairs, tilesToLeave, type ConflictCount } from './line-conflicts.ts';
import { hasCentreBlank, sequenceScores } from './nilsson.ts';
import { MAX_PATTERN_CELLS } from './pattern-groups.ts';
import { alongGrid, atTileCost, isAstray, straightLine, tileShares } from './tile-terms.ts';
import type { TileShare, TileTerm } from './tile-terms.ts';

/** Each is true only where it is known to hold on every board. */
export interface HeuristicFacts {
	admissible: boolean;
	consistent: boolean;
}

/** The way home that a tile's term stands for. */
type Route = 'none' | 'grid' | 'straight';

/** How the h of one board is accounted for. */
export type Explanation =
	| { by: 'tiles'; route: Route; terms(board: Board, goal: Board, costs: MoveCosts): TileShare[] }
	| {
			by: 'lines';
			counts: 'tiles' | 'pairs';
			penalty(board: Board, goal: Board, line: number): number;
	  }
	| { by: 'jumps'; jumps(board: Board, goal: Board): Jump[] }
	| { by: 'sequence'; scores(board: Board, goal: Board): TileShare[] }
	| { by: 'groups' }
	| { by: 'lookup' };

export interface NamedHeuristic extends HeuristicFacts {
	explained: Explanation;
	/** The largest board for which its table can be built. */
	mostCells?: number;
	/** It is defined only for 3×3 goals with the blank in the centre. */
	needsCentreBlank?: true;
	fractional?: true;
	/** Pickers keep it out of sight at first. */
	rare?: true;
	/** It is the usual mistake in another heuristic. */
	fault?: { of: string; mistake: 'blank-counted' | 'pairwise-conflict' };
}

export const byTiles = (term: TileTerm, route: Route): Explanation => ({
	by: 'tiles',
	route,
	terms: (board, goal, costs) => tileShares(term, board, goal, costs)
});

const byLines = (count: ConflictCount, counts: 'tiles' | 'pairs'): Explanation => ({
	by: 'lines',
	counts,
	penalty: (board, goal, line) => linePenalty(count, board, goal, line)
});

const SOUND = { admissible: true, consistent: true };
const UNSOUND = { admissible: false, consistent: false };

/** In the order of the pickers. builders.ts says how each is computed. */
const TABLE = {
	misplaced: { ...SOUND, explained: byTiles(atTileCost(isAstray), 'none') },
	manhattan: { ...SOUND, explained: byTiles(atTileCost(alongGrid), 'grid') },
	euclidean: {
		...SOUND,
		explained: byTiles(atTileCost(straightLine), 'straight'),
		fractional: true
	},
	'linear-conflict': { ...SOUND, explained: byLines(tilesToLeave, 'tiles') },
	pdb: {
		admissible: true,
		consistent: false,
		explained: { by: 'groups' },
		mostCells: MAX_PATTERN_CELLS
	},
	perfect: { ...SOUND, explained: { by: 'lookup' }, mostCells: MAX_LISTED_CELLS },
	gaschnig: { ...SOUND, explained: { by: 'jumps', jumps: jumpsOf }, rare: true },
	nilsson: {
		...UNSOUND,
		explained: { by: 'sequence', scores: sequenceScores },
		needsCentreBlank: true,
		rare: true
	},
	'misplaced-with-blank': {
		...UNSOUND,
		explained: byTiles(isAstray, 'none'),
		rare: true,
		fault: { of: 'misplaced', mistake: 'blank-counted' }
	},
	'manhattan-with-blank': {
		...UNSOUND,
		explained: byTiles(alongGrid, 'grid'),
		rare: true,
		fault: { of: 'manhattan', mistake: 'blank-counted' }
	},
	'pairwise-conflict': {
		...UNSOUND,
		explained: byLines(reversedPairs, 'pairs'),
		rare: true,
		fault: { of: 'linear-conflict', mistake: 'pairwise-conflict' }
	}
} satisfies Record<string, NamedHeuristic>;

export type HeuristicName = keyof typeof TABLE;
export const HEURISTICS: Record<HeuristicName, NamedHeuristic> = TABLE;
export const HEURISTIC_NAMES = Object.keys(TABLE) as HeuristicName[];
export const isNamed = (heuristic: string): heuristic is HeuristicName =>
	Object.hasOwn(TABLE, heuristic);

/** Nothing is known of a formula. Without a heuristic, h is 0. */
export function heuristicFacts(heuristic: string | null): HeuristicFacts {
	if (heuristic === null) return SOUND;
	return isNamed(heuristic) ? HEURISTICS[heuristic] : UNSOUND;
}

/** The heuristic that is the usual mistake in this one, if there is one. */
export const faultOf = (heuristic: string | null) =>
	HEURISTIC_NAMES.find((name) => HEURISTICS[name].fault?.of === heuristic);

export const fitsGoal = (name: HeuristicName, goal: Board) =>
	goal.cells.length <= (HEURISTICS[name].mostCells ?? Infinity) &&
	(!HEURISTICS[name].needsCentreBlank || hasCentreBlank(goal));
