import type { Remote } from 'comlink';
import { readHeuristic, type ReadHeuristic } from '../heuristics/read-formula.ts';
import { formatBoard, type Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Shuffle } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import type { Report } from '../trace/events.ts';
import type { Answer } from './answers.ts';
import { Connection } from './connection.ts';
import type { SolverApi } from './solver-api.ts';
import SolverWorker from './solver.worker.ts?worker&inline';

/** One for each core, up to as many as a lab has panels. */
const mostWorkers = () => Math.min(navigator.hardwareConcurrency || 2, 4);
const USUAL_PANELS = 2;
const SILENT_SECONDS = 10;
const LINGER_MS = 2000;
/** Reports asked for before they are needed, so that a worker does not wait while the page draws. */
const REPORTS_AHEAD = 16;

/** A worker that outlives its searches and keeps their tables. Its searches take turns. */
class SharedWorker {
	readonly tables = new Set<string>();
	searches = 0;
	private readonly connection = new Connection<SolverApi>(SolverWorker, SILENT_SECONDS);
	private calls = 0;

	async call<Value>(ask: (api: Remote<SolverApi>) => Promise<Answer<Value>>): Promise<Value> {
		this.calls++;
		try {
			return await this.connection.call(ask);
		} catch (error) {
			// It may be damaged, so it gets no new work. Its other searches go on.
			if (!(error instanceof InputError)) workers.delete(this);
			throw error;
		} finally {
			this.calls--;
			this.closeIfDismissed();
		}
	}

	closeIfDismissed() {
		if (this.calls + this.searches === 0 && !workers.has(this)) this.connection.close();
	}
}

/** All the labs of a page share these. */
const workers = new Set<SharedWorker>();
let lastSearch = 0;
let holders = 0;

/** The workers and their tables stay until the last run of the page is dropped, and none follows it. */
function holdWorkers(signal: AbortSignal) {
	const dismiss = () => {
		for (const worker of holders === 0 ? workers : []) {
			workers.delete(worker);
			worker.closeIfDismissed();
		}
	};
	holders++;
	signal.addEventListener('abort', () => --holders === 0 && setTimeout(dismiss, LINGER_MS));
}

const tablesOf = ({ heuristic, goal }: Task) => `${heuristic} ${formatBoard(goal)}`;

/** The least busy worker, and among equals one that has the tables. Another starts only if all are busy. */
function workerFor(tables = ''): SharedWorker {
	const load = (worker: SharedWorker) => worker.searches - (worker.tables.has(tables) ? 0.5 : 0);
	const [best] = [...workers].sort((a, b) => load(a) - load(b));
	const worker =
		best && (best.searches === 0 || workers.size >= mostWorkers()) ? best : new SharedWorker();
	workers.add(worker);
	worker.tables.add(tables);
	return worker;
}

const workerThatRan = (task: Task) =>
	[...workers].find(({ tables }) => tables.has(tablesOf(task))) ?? workerFor();

export const solver = {
	/** Starts the workers of a usual lab ahead of its searches, which report any failure. */
	warm() {
		while (workers.size < Math.min(USUAL_PANELS, mostWorkers())) {
			const worker = new SharedWorker();
			workers.add(worker);
			worker.call((api) => api.drop(0)).catch(() => {});
		}
		holdWorkers(AbortSignal.timeout(LINGER_MS));
	},

	/** A search's reports, until its result. Aborting `signal` frees its nodes. */
	async *search(task: Task, signal: AbortSignal): AsyncGenerator<Report> {
		const [worker, id] = [workerFor(tablesOf(task)), ++lastSearch];
		const coming: Promise<Report | undefined>[] = [];
		const ask = (begun?: Task, heuristic?: ReadHeuristic) => {
			const report = worker.call<Report | undefined>((api) => api.advance(id, begun, heuristic));
			// A failure is thrown when its report's turn comes.
			report.catch(() => {});
			coming.push(report);
		};
		const over = new AbortController();
		const end = () => {
			if (over.signal.aborted) return;
			over.abort();
			worker.searches--;
			worker.call((api) => api.drop(id)).catch(() => {});
		};
		worker.searches++;
		holdWorkers(signal);
		signal.addEventListener('abort', end, over);
		try {
			ask(task, readHeuristic(task.heuristic));
			while (!over.signal.aborted) {
				const report = await coming.shift();
				if (signal.aborted) return;
				// A worker that took the place of a dead one does not know this search.
				if (report === undefined) throw new Error('The worker stopped');
				if (typeof report !== 'number' && report.result) end();
				else while (coming.length < REPORTS_AHEAD) ask();
				yield report;
			}
		} finally {
			end();
		}
	},

	shuffle: (goal: Board, how: Shuffle) => workerFor().call<Board>((api) => api.shuffle(goal, how)),

	patternShares: (task: Task, board: Board) =>
		workerThatRan(task).call((api) => api.patternShares(task.goal, board)),

	valuesAlong: (task: Task, moves: string, heuristic: string) =>
		workerThatRan(task).call<number[]>((api) =>
			api.valuesAlong(task, moves, readHeuristic(heuristic))
		)
};
