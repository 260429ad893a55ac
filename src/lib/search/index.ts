import type { Heuristic } from '../heuristics/heuristic.ts';
import { prepareHeuristic } from '../heuristics/index.ts';
import { finish } from '../puzzle/job.ts';
import { isSolvable } from '../puzzle/parity.ts';
import { BestFirst } from './best-first.ts';
import { Deepening } from './deepening.ts';
import type { Recorder } from './recorder.ts';
import type { Search } from './search.ts';
import { deepens, type Task } from './task.ts';

/** A search that has yet to be advanced, or null if parity rules out any solution. */
export function createSearch(
	task: Task,
	recorder: Recorder | null = null,
	heuristic?: Heuristic
): Search | null {
	if (!isSolvable(task.start, task.goal)) return null;
	heuristic ??= finish(prepareHeuristic(task.heuristic, task.goal));
	return new (deepens(task.algorithm) ? Deepening : BestFirst)(task, heuristic, recorder);
}
