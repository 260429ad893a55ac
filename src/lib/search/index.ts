import type { Heuristic } from '../heuristics/heuristic.ts';
import { prepareHeuristic } from '../heuristics/index.ts';
import { finish } from '../puzzle/job.ts';
import { isSolvable } from '../puzzle/parity.ts';
import { BestFirst } from './best-first.ts';
import { Deepening } from './deepening.ts';
import type { Frontier } from './frontier.ts';
import type { Recorder } from './recorder.ts';
import type { Search } from './search.ts';
import { deepens, type Task } from './task.ts';

/** A search that has yet to be advanced, or null if parity rules out any solution. */
export function createSearch(
	task: Task,
	recorder: Recorder | null = null,
	heuristic?: Heuristic,
	frontier?: Frontier
): Search | null {
	if (!isSolvable(task.start, task.goal)) return null;
	heuristic ??= finish(prepareHeuristic(task.heuristic, task.goal));
	return deepens(task.algorithm)
		? new Deepening(task, heuristic, recorder)
		: new BestFirst(task, heuristic, recorder, frontier);
}
