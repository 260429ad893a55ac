import { MAX_PATTERN_CELLS } from '../heuristics/pattern-groups.ts';
import type { Board } from '../puzzle/board.ts';
import { distancesTo, MAX_LISTED_CELLS } from '../puzzle/distances.ts';
import { finish } from '../puzzle/job.ts';
import { createSearch } from '../search/index.ts';
import { readSettings, SEARCH_SETTINGS } from '../settings/schema.ts';
import { toTask } from '../settings/to-task.ts';

/** The true distance to the goal; null if there is none, or if it is not found in time. */
export function shortestLength(start: Board, goal: Board, maxSeconds: number): number | null {
	if (goal.cells.length <= MAX_LISTED_CELLS) {
		const distance = finish(distancesTo(goal)).distanceOf(start.cells);
		return distance < 0 ? null : distance;
	}
	const heuristic = goal.cells.length <= MAX_PATTERN_CELLS ? 'pdb' : 'linear-conflict';
	const task = toTask(
		readSettings(SEARCH_SETTINGS, { start, goal, algorithm: 'idastar', heuristic, maxSeconds })
	);
	return createSearch(task)?.advance()?.length ?? null;
}
