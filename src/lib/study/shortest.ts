import { prepareHeuristic } from '../heuristics/index.ts';
import { fitsGoal } from '../heuristics/named.ts';
import type { Board } from '../puzzle/board.ts';
import { distancesTo } from '../puzzle/distances.ts';
import { finish, type Job } from '../puzzle/job.ts';
import { MAX_LISTED_CELLS } from '../puzzle/limits.ts';
import { createSearch } from '../search/index.ts';
import { readSettings, SEARCH_SETTINGS } from '../settings/schema.ts';
import { toTask } from '../settings/to-task.ts';

const SLICE_MS = 100;

/** The true distance to the goal; null if there is none, or if it is not found in time. */
export function* findShortest(start: Board, goal: Board, maxSeconds: number): Job<number | null> {
	if (goal.cells.length <= MAX_LISTED_CELLS) {
		const distance = (yield* distancesTo(goal)).distanceOf(start.cells);
		return distance < 0 ? null : distance;
	}
	const heuristic = fitsGoal('pdb', goal) ? 'pdb' : 'linear-conflict';
	const task = toTask(
		readSettings(SEARCH_SETTINGS, { start, goal, algorithm: 'idastar', heuristic, maxSeconds })
	);
	const search = createSearch(task, yield* prepareHeuristic(heuristic, goal));
	while (search) {
		const result = search.advance(SLICE_MS);
		if (result) return result.length;
		yield;
	}
	return null;
}

export const shortestLength = (start: Board, goal: Board, maxSeconds: number) =>
	finish(findShortest(start, goal, maxSeconds));
