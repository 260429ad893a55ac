import { bisectLeft } from 'd3';
import type { Trace } from '../trace/trace.ts';

/** The values that set a new record, and the nodes that brought them. */
class Records {
	readonly nodes: number[] = [];
	readonly values: number[] = [];

	add(node: number, value: number): number {
		this.nodes.push(node);
		this.values.push(value);
		return value;
	}

	before(end: number): number {
		return this.values[bisectLeft(this.nodes, end) - 1];
	}
}

/** How the range of f grows in the course of one search. */
export class FRange {
	private static readonly known = new WeakMap<Trace, FRange>();
	/** The distance between possible values: 2 where parity rules out the rest, 0 if not whole. */
	stride = 2;
	private readonly lows = new Records();
	private readonly highs = new Records();
	private seen = 0;

	static of(trace: Trace): FRange {
		const range = FRange.known.get(trace) ?? new FRange();
		FRange.known.set(trace, range);
		range.catchUp(trace);
		return range;
	}

	/** The least and the most f of the nodes before `end`. */
	before(end: number): [least: number, most: number] {
		return [this.lows.before(end), this.highs.before(end)];
	}

	private catchUp(trace: Trace) {
		const { lows, highs } = this;
		const [end, first] = [trace.nodeCount, trace.f(0)];
		let [least = Infinity, most = -Infinity] = this.before(end);
		for (let node = this.seen, last = NaN; node < end; node++) {
			const f = trace.f(node);
			if (f === last) continue;
			last = f;
			if (f < least) least = lows.add(node, f);
			if (f > most) most = highs.add(node, f);
			if (!Number.isInteger(f)) this.stride = 0;
			else if (this.stride === 2 && (f - first) & 1) this.stride = 1;
		}
		this.seen = end;
	}
}
