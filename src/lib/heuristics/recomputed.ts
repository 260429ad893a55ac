import type { Estimate, Grouped, Heuristic } from './heuristic.ts';

/** Makes a heuristic of any estimate, by evaluating each board afresh. */
export class Recomputed implements Heuristic {
	readonly hDeltas = null;

	constructor(
		private readonly estimate: Estimate,
		readonly grouped?: Grouped
	) {}

	evaluate(cells: ArrayLike<number>): number {
		return this.estimate.evaluate(cells);
	}

	afterMove(_h: number, _depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		cells[to] = tile;
		cells[from] = 0;
		const h = this.estimate.evaluate(cells);
		cells[from] = tile;
		cells[to] = 0;
		return h;
	}
}
