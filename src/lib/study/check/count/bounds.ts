import { heuristicFacts } from '../../../heuristics/named.ts';
import { factsOf } from '../../../search/algorithms/index.ts';
import type { Algorithm } from '../../../search/task.ts';
import type { Brief } from '../../../settings/check.ts';
import type { RunCheck } from '../run.ts';
import { USUAL_ALGORITHMS, USUAL_HEURISTICS } from '../theories.ts';
import { ROUNDING } from '../../../search/evaluation.ts';
import { graphFor } from '../graph.ts';
import type { Puzzle } from '../play.ts';

const MOST_BOARDS = 400_000;

export interface Bounds {
	cost: number;
	/** Boards with f below the solution's cost, or that cost if it is more; and those with f at most that, less the goal. */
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
	// Every board of the solution but the last is expanded.
	return { ...bounds, least: Math.max(bounds.least, cost) };
}

/** The goal may be counted too. */
const isWithin = ({ least, most }: Bounds, count: number) => count >= least && count <= most + 1;

/** The bounds for the search that a run is known to be. Of an unknown one, only bounds that hold its count say anything. */
export function boundsFor(run: RunCheck, count: number, brief: Brief, mentions: Algorithm[]) {
	const shown = run.order && !run.order.fault ? run.order.theory : undefined;
	const printed = run.values?.right.includes('h') ? run.values.estimating?.heuristic : undefined;
	const known = printed ?? brief.heuristic ?? shown?.heuristic;
	const heuristic = known ?? USUAL_HEURISTICS[0];
	const { ranksBy, keeps } = factsOf(
		brief.algorithm ?? mentions[0] ?? shown?.algorithm ?? USUAL_ALGORITHMS[0]
	);
	const holds =
		ranksBy === 'f' &&
		keeps === 'frontier' &&
		(brief.weight ?? 1) === 1 &&
		heuristicFacts(heuristic).consistent;
	const bounds =
		holds && run.promised && run.optimum !== null ? boundsOf(run, heuristic, run.optimum) : null;
	if (!bounds) return null;
	const within = isWithin(bounds, count);
	return known || within || count < bounds.cost ? { ...bounds, heuristic, within } : null;
}
