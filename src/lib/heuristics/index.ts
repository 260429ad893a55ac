import { cellDistance, type Board } from '../puzzle/board.ts';
import type { Heuristic } from './heuristic.ts';
import { TileSum, type TileCost } from './tile-sum.ts';

export const TILE_COSTS = {
	misplaced: (_, cell, home) => (cell === home ? 0 : 1),
	manhattan: cellDistance
} satisfies Record<string, TileCost>;

export type HeuristicName = keyof typeof TILE_COSTS;
export const HEURISTIC_NAMES = Object.keys(TILE_COSTS) as HeuristicName[];

/** Without a name, h is 0 everywhere: the estimate of an uninformed search. */
export const prepareHeuristic = (name: HeuristicName | null, goal: Board): Heuristic =>
	new TileSum(goal, name ? TILE_COSTS[name] : () => 0);
