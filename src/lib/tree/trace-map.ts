import { inChunks, type Job } from '../puzzle/job.ts';
import { movesOf } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { DISCARD } from '../trace/events.ts';
import { readAddress } from '../trace/relatives.ts';
import type { Trace } from '../trace/trace.ts';
import { Atlas, NO_PLACE } from './atlas.ts';
import { Census, type Span } from './census.ts';
import type { Stub } from './layout.ts';
import { MOST_WITH_DISCARDED } from './limits.ts';

/** A trace's tree at a step; −1 before the first. */
export interface Moment extends Span {
	step: number;
	/** Whether the step is being played line by line, and has more to come. */
	underWay: boolean;
}

/** The atlas of some traces, as far as they were recorded when it was made. */
export class TraceMap {
	readonly census: Census;

	private constructor(
		readonly traces: Trace[],
		readonly lastSteps: number[],
		readonly atlas: Atlas,
		/** Each trace's f by place, where neighbours in a row are neighbours in memory. */
		readonly f: Float32Array[]
	) {
		this.census = new Census(atlas);
	}

	static *of(traces: Trace[], lastSteps = traces.map((trace) => trace.lastStep)): Job<TraceMap> {
		const trees = traces.map(({ nodes, steps }, member) => ({
			...nodes,
			parent: nodes.parent.subarray(0, steps.nodeEnd[lastSteps[member]] ?? 0)
		}));
		const atlas = yield* Atlas.of(trees, movesOf(traces[0].task.moveOrder));
		const f = traces.map(() => new Float32Array(atlas.count));
		for (const [member, trace] of traces.entries()) {
			const [{ placeOf }, values] = [atlas.tenants[member], f[member]];
			yield* inChunks(0, placeOf.length, (from, to) => {
				for (let node = from; node < to; node++) values[placeOf[node]] = trace.f(node);
			});
		}
		return new TraceMap(traces, lastSteps, atlas, f);
	}

	/** `end` cuts the step short. A step beyond the atlas gives the last that it holds. */
	momentOf(member: number, wanted: number, end?: number): Moment {
		const step = Math.min(wanted, this.lastSteps[member]);
		if (step < 0) return { step, root: 0, end: 0, underWay: false };
		const span = this.traces[member].spanAt(step);
		const shownEnd = Math.max(Math.min(end ?? Infinity, span.end), span.root + 1);
		return { step, root: span.root, end: shownEnd, underWay: end !== undefined };
	}

	placeOf(member: number, node: number): number {
		return this.atlas.tenants[member].placeOf[node] ?? NO_PLACE;
	}

	nodeAt(member: number, place: number, { root, end }: Span): number {
		const { lastAt, earlier } = this.atlas.tenants[member];
		let node = lastAt[place];
		while (node >= end) node = earlier[node];
		return node >= root ? node : NO_NODE;
	}

	/** The place at an address, or else that of its nearest ancestor which is taken. */
	placeNear(member: number, address: string, { root }: Span): number {
		const { atlas, census } = this;
		const { number, side, moves } = readAddress(address);
		let place = number === undefined ? atlas.rootOf(side) : this.placeOf(member, root + number);
		if (place === NO_PLACE || place === atlas.count) return 0;
		for (const move of moves ?? []) {
			const child = atlas.childOf(place, move);
			if (child === NO_PLACE) break;
			place = child;
		}
		while (place > 0 && !census.all.has(place)) place = atlas.parent[place];
		return Math.max(place, 0);
	}

	allDiscards(moments: Moment[]): Stub[] {
		return moments.flatMap((moment, member) => this.discardsOf(member, moment));
	}

	/** The children that a small tree has discarded. */
	discardsOf(member: number, { step, root, end, underWay }: Moment): Stub[] {
		if (step < 0 || end - root > MOST_WITH_DISCARDED) return [];
		const trace = this.traces[member];
		const { notes, steps } = trace;
		const stubs = [];
		const last = steps.noteEnd[underWay ? step - 1 : step];
		for (let note = steps.noteEnd[trace.generatedAt(root) - 1] ?? 0; note < last; note++)
			if (notes.kind[note] === DISCARD && notes.node[note] >= root)
				stubs.push({ parent: this.placeOf(member, notes.node[note]), move: notes.move[note] });
		return stubs;
	}
}
