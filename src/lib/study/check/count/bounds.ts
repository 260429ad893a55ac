import { ROUNDING } from '../../../search/evaluation.ts';
import { graphFor } from '../graph.ts';
import type { Puzzle } from '../play.ts';

const MOST_BOARDS = 400_000;

export interface Bounds {
	cost: number;
	/** Boards with f below the solution's cost, and those with f at most that, less the goal. */
	least: number;
	most: number;
}

/** What any correct A* graph search expands under a consistent heuristic. Null if that is too many to list. */
export function boundsOf({ start, goal }: Puzzle, heuristic: string, cost: number): Bounds | null {
	const graph = graphFor(goal);
	const h = graph.estimator(heuristic, goal);
	const bounds = { cost, least: 0, most: -1 };
	let layer = [graph.idOf(start.cells)];
	const seen = new Set(layer);
	// Along a shortest path f never falls, so a board over the cost leads to none within it.
	for (let g = 0; layer.length > 0; g++) {
		if (seen.size > MOST_BOARDS) return null;
		const within = layer.filter((board) => g + h(board) < cost + ROUNDING);
		bounds.most += within.length;
		bounds.least += within.filter((board) => g + h(board) < cost - ROUNDING).length;
		layer = within.flatMap(graph.around).filter((board) => !seen.has(board) && seen.add(board));
	}
	return bounds;
}
