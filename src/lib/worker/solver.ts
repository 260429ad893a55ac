import { wrap, type Remote } from 'comlink';
import type { Board } from '../puzzle/board.ts';
import type { Shuffle, ShuffleProblem } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import type { Batch } from '../trace/events.ts';
import type { SolverApi } from './solver.worker.ts';
import SolverWorker from './solver.worker.ts?worker&inline';

/** A worker that the browser kills says nothing, so silence has to count as death. */
const SILENCE_MS = 10_000;

/** One worker, started on first use and again after a failure. */
export class Solver {
	private connection: { worker: Worker; api: Remote<SolverApi> } | null = null;

	/** Streams a search's batches until it ends. None is delivered once `signal` has aborted. */
	async search(task: Task, signal: AbortSignal, deliver: (batch: Batch) => void) {
		for (let batch: Batch | undefined; !batch?.result;) {
			batch = await this.call((api) => api.advance(batch ? undefined : task), signal);
			signal.throwIfAborted();
			deliver(batch);
		}
	}

	shuffle(goal: Board, how: Shuffle) {
		return this.call<Board | ShuffleProblem>((api) => api.shuffle(goal, how));
	}

	close() {
		this.connection?.worker.terminate();
		this.connection = null;
	}

	private call<Value>(ask: (api: Remote<SolverApi>) => Promise<Value>, signal?: AbortSignal) {
		if (!this.connection) {
			const worker = new SolverWorker();
			this.connection = { worker, api: wrap(worker) };
		}
		const { worker, api } = this.connection;
		const settled = new AbortController();
		let watchdog: ReturnType<typeof setTimeout>;
		// A call to a dead worker never settles, so it is raced with the signs of death.
		return new Promise<Value>((resolve, reject) => {
			const die = () => reject(new Error('The worker stopped'));
			watchdog = setTimeout(die, SILENCE_MS);
			worker.addEventListener('error', die, settled);
			signal?.addEventListener('abort', () => reject(signal.reason), settled);
			ask(api).then(resolve, reject);
		}).finally(() => {
			clearTimeout(watchdog);
			settled.abort();
		});
	}
}
