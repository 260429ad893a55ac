import type { Heuristic } from '../heuristics/heuristic.ts';
import { isSolvable } from '../puzzle/parity.ts';
import type { Frontier } from '../search/frontier.ts';
import { startSearch } from '../search/index.ts';
import { UNSOLVABLE, type Search } from '../search/search.ts';
import type { Task } from '../search/task.ts';
import { BatchWriter } from './batch-writer.ts';
import type { Batch } from './events.ts';

/** Runs a search in slices, each of which gives a batch. */
export class Recording {
	private readonly writer: BatchWriter;
	private readonly search: Search | null;

	constructor(task: Task, heuristic: Heuristic, frontier?: Frontier) {
		this.writer = new BatchWriter(task.maxNodes);
		this.search = isSolvable(task.start, task.goal)
			? startSearch(task, heuristic, this.writer, frontier)
			: null;
	}

	advance(ms: number, expansions?: number): Batch {
		const result = this.search ? this.search.advance(ms, expansions) : UNSOLVABLE;
		const progress = this.search ?? UNSOLVABLE;
		const { expanded, generated } = progress;
		return this.writer.drain({ expanded, generated, ms: progress.ms, result });
	}
}
