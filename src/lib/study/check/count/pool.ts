import { randomLcg, range, shuffler } from 'd3';
import type { Board } from '../../../puzzle/board.ts';
import { distancesTo } from '../../../puzzle/distances.ts';
import { finish } from '../../../puzzle/job.ts';
import { MAX_LISTED_CELLS } from '../../../puzzle/limits.ts';
import { perGoal } from '../../../puzzle/per-goal.ts';
import { shuffle } from '../../../puzzle/shuffle.ts';
import { graphFor } from '../graph.ts';
import { Simulator } from './simulate.ts';
import { modelsOf } from './models.ts';
import { theoriesFor } from '../theories.ts';
import { prepareHeuristic } from '../../../heuristics/index.ts';

/** A start, and the length of its shortest solutions. */
export interface Candidate {
	start: Board;
	distance: number;
}

/** A correct breadth-first search in a slow language still solves this in about a second. */
export const FARTHEST = 20;

/** The same board for the same goal and seed: `distance` moves away, or about that on a large board. */
export function boardAt(goal: Board, distance: number, seed: number): Candidate {
	if (goal.cells.length <= MAX_LISTED_CELLS) {
		const moves = Math.min(distance, finish(distancesTo(goal)).farthest);
		return { start: shuffle(goal, { method: 'exact', moves, seed }), distance: moves };
	}
	const graph = graphFor(goal);
	const h = graph.estimator('manhattan', goal);
	const walk = [graph.idOf(goal.cells)];
	for (let step = 0; step < distance; step++) {
		const onward = graph.around(walk[step]).filter((board) => !walk.includes(board));
		const turn = shuffle(goal, { method: 'uniform', moves: 0, seed: seed * 64 + step }).cells[0];
		walk.push(onward[turn % onward.length] ?? walk[step]);
	}
	const start = graph.boardOf(walk[distance]);
	const [exact] = modelsOf(theoriesFor(['astar'], ['manhattan'], 1, goal)[0]);
	const [outcome] = new Simulator(goal).run(exact, start, Infinity);
	return { start, distance: outcome?.moves.length ?? h(walk[distance]) };
}

const poolFor = perGoal(function* (goal) {
	yield 0;
	return drawFor(goal);
});

/** The starts that further runs are chosen from. Most are hard, since few easy ones show a mistake. */
export const candidatesFor = (goal: Board) => finish(poolFor(goal));

function drawFor(goal: Board): Candidate[] {
	const farthest = goal.cells.length <= MAX_LISTED_CELLS ? FARTHEST : FARTHEST - 4;
	const drawn = range(2, farthest + 1).flatMap((distance) =>
		range(distance < 10 ? 4 : 2 * distance).map((seed) =>
			boardAt(goal, distance, seed + 100 * distance)
		)
	);
	// Under a good heuristic, only harder boards give counts that are large enough to tell.
	const hard = range(farthest + 2, farthest + 7, 2).flatMap((distance) =>
		range(25).map((seed) => boardAt(goal, distance, seed))
	);
	const all = [...drawn, ...hard, ...withThreeInConflict(goal)].filter(
		({ distance }) => distance > 0
	);
	// Shuffled, so that the first few are a fair sample.
	return shuffler(randomLcg(1))([
		...new Map(all.map((own) => [String(own.start.cells), own])).values()
	]);
}

/** Counting conflicts by pairs differs from counting tiles only on these, which are rare. */
function withThreeInConflict(goal: Board): Candidate[] {
	if (goal.cells.length > MAX_LISTED_CELLS) return [];
	const distances = finish(distancesTo(goal));
	const [right, wrong] = ['linear-conflict', 'pairwise-conflict'].map((name) =>
		finish(prepareHeuristic(name, goal))
	);
	const found: Candidate[] = [];
	const cells = [...goal.cells];
	for (let index = 0; index < distances.count && found.length < 40; index++) {
		distances.copyBoard(index, cells);
		if (wrong.evaluate(cells) === right.evaluate(cells)) continue;
		const near = shuffle(distances.boardAt(index), {
			method: 'walk',
			moves: found.length % 4,
			seed: index
		});
		found.push({ start: near, distance: distances.distanceOf(near.cells) });
	}
	return found;
}
