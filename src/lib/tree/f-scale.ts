import { bisectRight, hcl, interpolatePlasma, range, rgb, ticks, type RGBColor } from 'd3';
import { inChunks, type Job } from '../puzzle/job.ts';
import { Log } from '../trace/log.ts';
import type { Trace } from '../trace/trace.ts';

const MOST_BANDS = 32;
const SAMPLES_PER_TRACE = 2000;

/** Discrete bands of f, shared by all panels. */
export class FScale {
	/** The least f of each band. */
	readonly starts: number[];
	/** Whether each band holds a single value. */
	readonly exact: boolean;
	/** Each band's place along the colour ramp. */
	private readonly places: number[];
	private readonly columns = new WeakMap<Trace, Log<{ band: Uint8Array }>>();

	constructor(traces: Trace[]) {
		const samples = traces.filter((trace) => trace.nodeCount > 0).map(sampleOf);
		const whole = samples.every((sample) => sample.every(Number.isInteger));
		const all = Float64Array.from(samples.flatMap((sample) => [...sample])).sort();
		const [least, most] = [all[0] ?? 0, all.at(-1) ?? 0];
		const values = whole && most - least < MOST_BANDS * 2 ? wholeValues(all) : [...new Set(all)];
		this.exact = values.length <= MOST_BANDS;
		this.starts = this.exact ? values : roundedStarts(samples, least, whole);
		// Half of the ramp is spread evenly; the other half goes where the nodes are.
		const last = Math.max(this.starts.length - 1, 1);
		const below = this.starts.map((start, band) => {
			const next = this.starts[band + 1] ?? Infinity;
			return bisectRight(all, start - 1e-9) + bisectRight(all, next - 1e-9);
		});
		const spread = below[below.length - 1] - below[0] || 1;
		this.places = below.map(
			(count, band) => 0.6 * (band / last) + (0.4 * (count - below[0])) / spread
		);
	}

	bandOf(f: number): number {
		return Math.max(bisectRight(this.starts, f) - 1, 0);
	}

	/** Plasma, with its lightness fitted so that both ends stand out from the background. */
	colours(dark: boolean): RGBColor[] {
		return this.places.map((place) => {
			const colour = hcl(interpolatePlasma(dark ? 0.08 + 0.84 * place : 0.02 + 0.82 * place));
			colour.l = dark ? 50 + 38 * place : 18 + 52 * place;
			if (dark) colour.c = Math.min(colour.c, 72);
			return rgb(colour).clamp();
		});
	}

	/** The band of each node up to `end`. */
	*bandsOf(trace: Trace, end: number): Job<Uint8Array> {
		const log = this.columns.get(trace) ?? new Log({ band: new Uint8Array() }, trace.task.maxNodes);
		this.columns.set(trace, log);
		yield* inChunks(log.length, end, (_, to) => {
			if (to <= log.length) return;
			const from = log.extend(to - log.length);
			const { band } = log.columns;
			for (let node = from, lastF = NaN, lastBand = 0; node < to; node++) {
				const f = trace.f(node);
				band[node] = f === lastF ? lastBand : (lastBand = this.bandOf((lastF = f)));
			}
		});
		return log.columns.band;
	}
}

/** Evenly spaced nodes, and the first and last few, where the rarest values of f are. */
function sampleOf(trace: Trace): Float64Array {
	const count = trace.nodeCount;
	const ends = range(Math.min(count, 200)).flatMap((node) => [node, count - 1 - node]);
	const spaced = range(SAMPLES_PER_TRACE).map((index) =>
		Math.floor((index * count) / SAMPLES_PER_TRACE)
	);
	return Float64Array.from([...ends, ...spaced], (node) => trace.f(node)).sort();
}

/** Includes values that the sample may have missed, but not those that parity rules out. */
function wholeValues(sorted: Float64Array): number[] {
	const stride = sorted.every((f) => (f - sorted[0]) % 2 === 0) ? 2 : 1;
	return range(sorted[0] ?? 0, (sorted.at(-1) ?? 0) + 1, stride);
}

/** Round numbers across each panel's own range, so that a deep search cannot swamp a shallow one. */
function roundedStarts(samples: Float64Array[], least: number, whole: boolean): number[] {
	const starts = new Set([least]);
	let covered = least;
	for (const most of samples.map((sample) => sample[sample.length - 1]).sort((a, b) => a - b)) {
		const count = (14 / Math.sqrt(samples.length)) * ((most - covered) / (most - least || 1));
		for (const tick of ticks(covered, most, count)) if (!whole || tick % 1 === 0) starts.add(tick);
		covered = most;
	}
	return [...starts].sort((a, b) => a - b);
}
