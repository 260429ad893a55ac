import { isSolvable } from '../../puzzle/parity.ts';
import { UNSOLVABLE, type Result } from '../../search/result.ts';
import type { Task } from '../../search/task.ts';
import { BoardCursor } from '../../trace/board-cursor.ts';
import { BoardKeys } from '../../trace/board-keys.ts';
import type { Batch, BatchSource } from '../../trace/events.ts';
import { Trace } from '../../trace/trace.ts';
import { solver } from '../../worker/solver.ts';
import { failureOf, type Failure } from './failure.ts';
import type { Rest } from './rest.ts';

/** Drawing every batch would take a core from the search. A quick one is shown once, whole. */
const SHOW_EVERY_MS = 120;

/** One search in one panel. A change of settings makes a new run; nothing here is ever reset. */
export class Run {
	readonly trace: Trace;
	readonly boards: BoardCursor;
	readonly keys: BoardKeys;
	// The trace itself is not reactive: these say when it has grown.
	expanded = $state(0);
	lastStep = $state(-1);
	truncated = $state(false);
	result = $state.raw<Result | null>(null);
	failure = $state.raw<Failure | null>(null);
	/** The share of the heuristic's tables that is built, while that goes on. */
	preparing = $state<number | null>(null);
	/** How far the worker has got, whatever step is on screen. */
	progress = $state.raw({ generated: 0, ms: 0 });
	/** Settles at the first news of the search, good or bad. */
	readonly begun: Promise<void>;
	private showFrom: number | undefined;
	private readonly cancellation = new AbortController();

	constructor(
		readonly task: Task,
		private readonly rest: Rest,
		source: BatchSource = (signal) => solver.search(task, signal)
	) {
		this.trace = new Trace(task);
		this.boards = new BoardCursor(this.trace);
		this.keys = new BoardKeys(this.trace);
		if (!isSolvable(task.start, task.goal)) this.result = UNSOLVABLE;
		this.begun = new Promise((begin) => (this.result ? begin() : this.play(source, begin)));
	}

	get ended() {
		return this.result !== null || this.failure !== null;
	}

	/** A search shows its first steps within moments, unless it has tables to build. */
	get aboutToShow() {
		return this.lastStep < 0 && !this.ended && this.preparing === null;
	}

	/** Whether the trace will grow no more. */
	get recorded() {
		return this.ended || this.truncated;
	}

	/** The last step that this run can show, or −1. */
	get available() {
		return this.truncated || this.result ? this.expanded : this.lastStep;
	}

	/** The result, once the timeline has come to it. */
	resultAt(step: number): Result | null {
		return step >= this.expanded ? this.result : null;
	}

	cancel() {
		this.cancellation.abort();
	}

	/** Ends the search where it is, and keeps what it has drawn. */
	stop() {
		this.cancel();
		this.failure = 'stopped';
	}

	fail(error: unknown) {
		if (this.cancellation.signal.aborted) return;
		this.cancel();
		this.failure = failureOf(error);
	}

	private async play(source: BatchSource, begin: () => void) {
		const { signal } = this.cancellation;
		try {
			for await (const report of source(signal)) {
				if (signal.aborted) return;
				this.preparing = typeof report === 'number' ? report : null;
				if (typeof report !== 'number') this.take(report);
				begin();
				await this.rest.over;
			}
		} catch (error) {
			this.fail(error);
			begin();
		}
	}

	private take(batch: Batch) {
		const isFirst = this.trace.lastStep < 0;
		this.trace.append(batch);
		// The lab may be rendered after the first batch, which must not count as time spent searching.
		if (isFirst && !batch.result) return;
		this.showFrom ??= performance.now() + SHOW_EVERY_MS;
		if (!batch.result && performance.now() < this.showFrom) return;
		this.showFrom = performance.now() + SHOW_EVERY_MS;
		this.expanded = batch.expanded;
		this.progress = { generated: batch.generated, ms: batch.ms };
		this.lastStep = this.trace.lastStep;
		this.truncated = batch.truncated;
		this.result = batch.result;
	}
}
