import { prepareHeuristic } from '../heuristics/index.ts';
import type { Board } from '../puzzle/board.ts';
import { distancesTo, type Distances } from '../puzzle/distances.ts';
import { finish } from '../puzzle/job.ts';
import { neighbours } from '../puzzle/moves.ts';
import { ROUNDING } from '../search/evaluation.ts';
import { createSearch } from '../search/index.ts';
import { readSettings, SEARCH_SETTINGS } from '../settings/schema.ts';
import { toTask } from '../settings/to-task.ts';
import { Heat, type HeatCell } from './heat.ts';

const MOST_EXAMPLES = 3;
/** Solutions differ in length by an even number, so a smaller overestimate cannot mislead A*. */
const MISLEADING = 2 - ROUNDING;

/** A board on which `h` exceeds `limit`: the true distance, a rival's h, or a neighbour's h plus 1. */
export interface Example {
	board: Board;
	h: number;
	limit: number;
	distance: number;
	neighbour?: Board;
}

/** How many there are, and those nearest to the goal. */
export interface Violations {
	count: number;
	examples: Example[];
}

export interface Audit {
	boards: number;
	moves: number;
	mean: number;
	meanDistance: number;
	rivalMean: number;
	atGoal: number;
	overestimates: Violations;
	/** Pairs of boards one move apart whose values differ by more than 1. */
	jumps: Violations;
	aboveRival: Violations;
	belowRival: Violations;
	heat: { binWidth: number; cells: HeatCell[] };
}

/** Calls `visit` on every board, nearest to the goal first. `cells` is reused. */
function forEachBoard(
	distances: Distances,
	visit: (cells: Uint8Array, distance: number) => unknown
) {
	const { layerStarts, farthest, goal } = distances;
	const cells = new Uint8Array(goal.cells.length);
	for (let distance = 0; distance <= farthest; distance++)
		for (let index = layerStarts[distance]; index < layerStarts[distance + 1]; index++) {
			distances.copyBoard(index, cells);
			if (visit(cells, distance) === true) return;
		}
}

/** Gives a function that visits the boards one move nearer to the goal, by moving in place and back. */
function nearerBoards(distances: Distances) {
	const around = distances.goal.cells.map((_, cell) => neighbours(distances.goal, cell));
	return (cells: Uint8Array, distance: number, visit: (rank: number) => void) => {
		const blank = cells.indexOf(0);
		for (const from of around[blank]) {
			cells[blank] = cells[from];
			cells[from] = 0;
			if (distances.distanceOf(cells) < distance) visit(distances.rankOf(cells));
			cells[from] = cells[blank];
			cells[blank] = 0;
		}
	};
}

/** Checks a heuristic on every board that can reach the goal. */
export function audit(heuristic: string, rival: string, goal: Board): Audit {
	const distances = finish(distancesTo(goal));
	const [own, other] = [heuristic, rival].map((name) => finish(prepareHeuristic(name, goal)));
	const forEachNearer = nearerBoards(distances);
	const values = new Float64Array(distances.count * 2);
	const [overestimates, jumps, aboveRival, belowRival] = [0, 1, 2, 3].map((): Violations => ({
		count: 0,
		examples: []
	}));
	const boardOf = (cells: Uint8Array) => ({ ...goal, cells: [...cells] });
	function check(found: Violations, cells: Uint8Array, distance: number, h: number, limit: number) {
		const wanted = h > limit + ROUNDING && found.count++ < MOST_EXAMPLES;
		if (wanted) found.examples.push({ board: boardOf(cells), h, limit, distance });
		return wanted;
	}
	const totals = { own: 0, rival: 0, distance: 0, moves: 0, highest: 0, fractional: false };
	const farther = new Uint8Array(goal.cells.length);

	forEachBoard(distances, (cells, distance) => {
		const h = (values[distances.rankOf(cells)] = own.evaluate(cells));
		const rivalH = other.evaluate(cells);
		totals.own += h;
		totals.rival += rivalH;
		totals.distance += distance;
		totals.highest = Math.max(totals.highest, h);
		totals.fractional ||= Math.abs(h - Math.round(h)) > ROUNDING;
		check(overestimates, cells, distance, h, distance);
		check(aboveRival, cells, distance, h, rivalH);
		check(belowRival, cells, distance, rivalH, h);
		farther.set(cells);
		forEachNearer(cells, distance, (rank) => {
			totals.moves++;
			if (check(jumps, farther, distance, h, values[rank] + 1))
				jumps.examples[jumps.count - 1].neighbour = boardOf(cells);
			if (check(jumps, cells, distance - 1, values[rank], h + 1))
				jumps.examples[jumps.count - 1].neighbour = boardOf(farther);
		});
	});

	const heat = new Heat(totals.highest, totals.fractional);
	forEachBoard(distances, (cells, distance) => heat.add(distance, values[distances.rankOf(cells)]));
	const boards = distances.count;
	return {
		boards,
		moves: totals.moves,
		mean: totals.own / boards,
		meanDistance: totals.distance / boards,
		rivalMean: totals.rival / boards,
		atGoal: own.evaluate(goal.cells),
		overestimates,
		jumps,
		aboveRival,
		belowRival,
		heat: { binWidth: heat.binWidth, cells: heat.cells }
	};
}

export type Misled =
	{ board: Board; found: number; shortest: number } | { board: null; untried: number };

/**
 * The nearest board on which A*, with default settings, returns a longer solution. It can do so
 * only where every shortest path meets an overestimate 2 above what all paths meet.
 */
export function findMisled(heuristic: string, goal: Board, maxSeconds: number): Misled {
	const distances = finish(distancesTo(goal));
	const task = toTask(readSettings(SEARCH_SETTINGS, { start: goal, goal, heuristic }));
	const own = finish(prepareHeuristic(heuristic, goal));
	const forEachNearer = nearerBoards(distances);
	// A constant added to every h changes no order, so the goal's own value is taken off.
	const atGoal = own.evaluate(goal.cells);
	/** By board: the largest overestimate on the way to the goal, along the best shortest path. */
	const barriers = new Float64Array(distances.count * 2);
	// Every solution, short or long, meets the barrier of some board two moves from the goal.
	let common = Infinity;
	const deadline = performance.now() + maxSeconds * 1000;
	let misled = { board: null, untried: 0 } as Misled;
	forEachBoard(distances, (cells, distance) => {
		let ahead = distance === 0 ? 0 : Infinity;
		forEachNearer(cells, distance, (rank) => (ahead = Math.min(ahead, barriers[rank])));
		const barrier = Math.max(ahead, own.evaluate(cells) - atGoal - distance);
		barriers[distances.rankOf(cells)] = barrier;
		if (distance === 2) common = Math.min(common, barrier);
		// The start's own h makes no difference.
		if (ahead < MISLEADING + (distance > 2 ? common : 0)) return;
		if (performance.now() > deadline) return void (misled.board === null && misled.untried++);
		const board = { ...goal, cells: [...cells] };
		const found = createSearch({ ...task, start: board }, own)?.advance()?.length ?? distance;
		if (found > distance) misled = { board, found, shortest: distance };
		return found > distance;
	});
	return misled;
}
