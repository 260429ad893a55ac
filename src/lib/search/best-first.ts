// Deprecated: use startSearch.
import type { Heuristic } from '../heuristics/heuristic.ts';
import { BestFirst as Loop } from './loops/best-first.ts';
import type { Recorder } from './recorder.ts';
import { Search } from './search.ts';
import type { Task } from './task.ts';

export class BestFirst extends Search {
	constructor(task: Task, heuristic: Heuristic, recorder: Recorder) {
		super(task, new Loop(task, heuristic, recorder));
	}
}
