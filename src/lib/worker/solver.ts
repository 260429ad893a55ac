import type { Board } from '../puzzle/board.ts';
import type { Shuffle } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import { Connection } from './connection.ts';
import type { Report, SolverApi } from './solver-api.ts';
import SolverWorker from './solver.worker.ts?worker&inline';

const SILENCE_MS = 10_000;

/** A panel's worker. It outlives its searches, and keeps the tables that it has built. */
export class Solver extends Connection<SolverApi> {
	constructor() {
		super(SolverWorker, SILENCE_MS);
	}

	/** A search's reports, made one ahead of their use. None comes once `signal` has aborted. */
	async *search(task: Task, signal: AbortSignal): AsyncGenerator<Report> {
		const ask = (begun?: Task) => this.call<Report>((api) => api.advance(begun), signal);
		for (let next: Promise<Report> | null = ask(task); next;) {
			const report: Report = await next;
			signal.throwIfAborted();
			next = typeof report === 'number' || report.result === null ? ask() : null;
			// A failure is thrown when its report's turn comes.
			next?.catch(() => {});
			yield report;
		}
	}

	shuffle(goal: Board, how: Shuffle) {
		return this.call<Board>((api) => api.shuffle(goal, how));
	}

	patternShares(goal: Board, board: Board) {
		return this.call((api) => api.patternShares(goal, board));
	}
}
