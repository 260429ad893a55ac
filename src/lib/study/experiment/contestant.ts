import type { Heuristic } from '../../heuristics/heuristic.ts';
import { prepareHeuristic } from '../../heuristics/index.ts';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import type { Job } from '../../puzzle/job.ts';
import { shuffle } from '../../puzzle/shuffle.ts';
import { createSearch } from '../../search/index.ts';
import type { Result } from '../../search/result.ts';
import type { Search } from '../../search/search.ts';
import type { Task } from '../../search/task.ts';
import { Stopwatch } from './stopwatch.ts';

const SLICE_MS = 100;
const WARM_UP = { expansions: 20_000, mostMs: 40, perSearch: 2000 };

/** One solver of an experiment, with its tables. It takes solvable starts only. */
export class Contestant {
	private heuristic!: Heuristic;
	private goal: Board | null = null;
	private expansionsPerMs = 1;

	constructor(readonly task: Task) {}

	/** Builds the tables, which are not part of any search's time. */
	*aimAt(goal: Board): Job {
		if (goal === this.goal || (this.goal && sameBoard(goal, this.goal))) return;
		this.heuristic = yield* prepareHeuristic(this.task.heuristic, goal, this.task.cost);
		this.goal = goal;
	}

	/** Lets the compiler settle, and learns the solver's pace. Says whether that is still rising. */
	warmUp(): boolean {
		const began = performance.now();
		let [expanded, ms] = [0, 0];
		for (let seed = 0; expanded < WARM_UP.expansions && ms < WARM_UP.mostMs; seed++) {
			const start = shuffle(this.goal as Board, {
				method: 'walk',
				moves: seed % 2 ? 20 : 100,
				seed
			});
			const search = this.begin(this.taskFor(start));
			search.advance(Infinity, WARM_UP.perSearch);
			expanded += search.expanded;
			ms = performance.now() - began;
		}
		const before = this.expansionsPerMs;
		this.expansionsPerMs = Math.max(before, expanded / Math.max(ms, 0.5));
		return this.expansionsPerMs > before * 1.15;
	}

	*solve(start: Board): Job<Result> {
		for (const search = this.begin(this.taskFor(start)); ; yield) {
			const result = search.advance(SLICE_MS);
			if (result) return result;
		}
	}

	stopwatch(start: Board, roundMs: number) {
		const pieceSize = Math.ceil(this.expansionsPerMs * roundMs * 2) + 1;
		const task = this.taskFor(start);
		return new Stopwatch(() => this.begin(task), pieceSize, roundMs);
	}

	private taskFor(start: Board): Task {
		return { ...this.task, start, goal: this.goal as Board };
	}

	private begin(task: Task) {
		return createSearch(task, this.heuristic) as Search;
	}
}
