import type { Distances } from '../puzzle/distances.ts';
import type { Heuristic } from './heuristic.ts';

/** The true distance, looked up. */
export class Perfect implements Heuristic {
	readonly changes = null;

	constructor(private readonly distances: Distances) {}

	evaluate(cells: ArrayLike<number>): number {
		return this.distances.distanceOf(cells);
	}

	afterMove(_h: number, _depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		cells[to] = tile;
		cells[from] = 0;
		const h = this.evaluate(cells);
		cells[from] = tile;
		cells[to] = 0;
		return h;
	}
}
