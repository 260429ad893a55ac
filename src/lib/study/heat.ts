import { ROUNDING } from '../search/evaluation.ts';

const MOST_BINS = 64;

/** The boards at one true distance whose h is at most `upTo`, and less than a bin below it. */
export interface HeatCell {
	distance: number;
	upTo: number;
	count: number;
	least: number;
	most: number;
}

/**
 * Counts boards by true distance and by h. Bins are measured from the line h = distance, so that
 * none holds both an overestimate and a sound one.
 */
export class Heat {
	readonly binWidth: number;
	private readonly byDistance: Map<number, HeatCell>[] = [];

	constructor(highest: number, fractional: boolean) {
		const width = (highest + 1) / MOST_BINS;
		this.binWidth = fractional && width <= 0.5 ? 0.5 : Math.ceil(width);
	}

	get cells(): HeatCell[] {
		return this.byDistance.flatMap((column) => [...column.values()]);
	}

	add(distance: number, h: number) {
		const upTo = distance + Math.ceil((h - distance - ROUNDING) / this.binWidth) * this.binWidth;
		const column = (this.byDistance[distance] ??= new Map<number, HeatCell>());
		let cell = column.get(upTo);
		if (!cell) column.set(upTo, (cell = { distance, upTo, count: 0, least: h, most: h }));
		cell.count++;
		cell.least = Math.min(cell.least, h);
		cell.most = Math.max(cell.most, h);
	}
}
