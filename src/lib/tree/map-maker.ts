import { sum } from 'd3';
import type { Job } from '../puzzle/job.ts';
import type { Trace } from '../trace/trace.ts';
import type { Scheduler } from './scheduler.ts';
import { TraceMap } from './trace-map.ts';

/** While searches run, a large map is made anew only when they have grown by this much, and seldom. */
const GROWTH = 1.5;
const LEAST_MS_APART = 1000;
const LARGE = 50_000;

/** Keeps a map of traces that are still growing. The old one serves while the next is made. */
export class MapMaker {
	map: TraceMap | null = null;
	private madeAt = 0;
	private making: { complete: boolean; cancel(): void } | null = null;

	constructor(
		private readonly traces: Trace[],
		private readonly scheduler: Scheduler,
		private readonly listener: { made(): void; failed(error: unknown): void }
	) {}

	/** `complete`: the traces will grow no more. */
	want(steps: number[], complete: boolean) {
		const { map, traces, making } = this;
		const wanted = complete ? traces.map((trace) => trace.lastStep) : steps;
		if (wanted.every((step, member) => step <= (map?.lastSteps[member] ?? -1))) return;
		if (making && (making.complete || !complete)) return;
		const mapped = sum(map?.atlas.tenants ?? [], (tenant) => tenant.placeOf.length);
		const grown = sum(traces, (trace) => trace.nodeCount) > mapped * GROWTH;
		const due = performance.now() > this.madeAt + LEAST_MS_APART;
		if (!complete && mapped > LARGE && !(grown && due)) return;
		making?.cancel();
		const begun = (this.making = { complete, cancel: () => {} });
		// The first map is begun at once, so that a small one is in the lab's first frame.
		begun.cancel = map
			? this.scheduler.add(this.make())
			: this.scheduler.addInFrame(this.make(), performance.now());
	}

	stop() {
		this.making?.cancel();
		this.making = null;
	}

	private *make(): Job {
		try {
			this.map = yield* TraceMap.of(this.traces);
		} catch (error) {
			return this.listener.failed(error);
		}
		[this.making, this.madeAt] = [null, performance.now()];
		this.listener.made();
	}
}
