import { range, ticks } from 'd3';
import type { Trace } from '../trace/trace.ts';
import { mix } from './colour.ts';
import { FRange } from './f-range.ts';

const MOST_BANDS = 32;
/** The scale reaches this many values beyond the start's f, and then half as many again each time. */
const FIRST_REACH = 5;
const GROWTH = 1.5;

/** After plasma, for a light and a dark ground. Both grow lighter, so that they read without hue. */
const RAMPS = [
	['#0d0887', '#5c01a6', '#9c179e', '#c83e76', '#ed7953', '#fdb42f'],
	['#4a72ff', '#a569ff', '#ea62d2', '#ff8288', '#ffae4d', '#f6e45a']
];

interface Values {
	least: number;
	most: number;
	stride: number;
}

/** Discrete bands of f, shared by all panels. */
export class FScale {
	/** The least f of each band. */
	readonly starts: number[];
	/** Whether each band holds a single value. */
	readonly exact: boolean;
	readonly most: number;
	/** Whether every value is a whole number. */
	readonly whole: boolean;
	private lastBand = 0;
	private readonly palettes: string[][] = [];

	/**
	 * Spans the values that the traces have had by some steps, or else all of them. It grows in a few
	 * leaps, ahead of need, so that colours hold still in between.
	 */
	constructor(traces: Trace[], steps = traces.map((trace) => trace.lastStep)) {
		const begun = traces.filter((_, index) => steps[index] >= 0);
		const unit = Math.min(...begun.map((trace) => FRange.of(trace).stride || 1));
		const spreads = begun.map((trace) => valuesOf(trace, steps[traces.indexOf(trace)], unit));
		this.most = Math.max(...spreads.map(({ most }) => most), 0);
		this.whole = spreads.every(({ stride }) => stride > 0);
		const few = spreads.every(({ least, most, stride }) => most - least < MOST_BANDS * stride);
		const values = new Set(
			few ? spreads.flatMap(({ least, most, stride }) => range(least, most + 1, stride)) : []
		);
		this.exact = few && values.size <= MOST_BANDS;
		this.starts = [...(this.exact ? values : roundedStarts(spreads, this.whole))];
		this.starts.sort((a, b) => a - b);
		if (this.starts.length === 0) this.starts.push(0);
	}

	bandOf(f: number): number {
		const { starts } = this;
		// Neighbours in a picture mostly share a band, so the search begins at the last answer.
		let band = this.lastBand;
		while (band > 0 && starts[band] > f) band--;
		while (band < starts.length - 1 && starts[band + 1] <= f) band++;
		return (this.lastBand = band);
	}

	sameAs(other: FScale): boolean {
		const key = ({ starts, exact, most }: FScale) => [...starts, exact, most].join();
		return key(this) === key(other);
	}

	/** Each band's `#rrggbb`. */
	colours(dark: boolean): string[] {
		const ramp = RAMPS[+dark];
		return (this.palettes[+dark] ??= this.starts.map((_, band, { length }) => {
			const place = (band / Math.max(length - 1, 1)) * (ramp.length - 1);
			return mix(ramp[Math.floor(place)], ramp[Math.ceil(place)], place % 1);
		}));
	}
}

function valuesOf(trace: Trace, step: number, unit: number): Values {
	const known = FRange.of(trace);
	const [least, most] = known.before(trace.steps.nodeEnd[step]);
	const [lowest, highest] = known.before(trace.nodeCount);
	const [first, stride] = [trace.f(0), known.stride];
	const reach = (needed: number) => {
		let values = FIRST_REACH;
		while (values * unit < needed) values = Math.ceil(values * GROWTH);
		return values * unit - ((values * unit) % (stride || 1));
	};
	return {
		least: Math.max(first - reach(first - least), lowest),
		most: Math.min(first + reach(most - first), highest),
		stride
	};
}

/** Round numbers across each panel's own range, so that a deep search cannot swamp a shallow one. */
function roundedStarts(spreads: Values[], whole: boolean): Set<number> {
	const least = Math.floor(Math.min(...spreads.map((spread) => spread.least)));
	const starts = new Set([least]);
	let covered = least;
	for (const most of spreads.map((spread) => spread.most).sort((a, b) => a - b)) {
		const count = (12 / Math.sqrt(spreads.length)) * ((most - covered) / (most - least || 1));
		for (const tick of ticks(covered, most, count)) if (!whole || tick % 1 === 0) starts.add(tick);
		covered = most;
	}
	return starts;
}
