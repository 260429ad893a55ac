import { placesOf, type Board, type Shape } from '../puzzle/board.ts';
import type { Heuristic } from './heuristic.ts';

/** What one tile adds to h when it lies at `cell` and belongs at `home`. */
export type TileCost = (shape: Shape, cell: number, home: number) => number;

/** A heuristic that sums over the tiles, so that a move is two look-ups in one table. */
export class TileSum implements Heuristic {
	readonly readsCells = false;
	private readonly size: number;
	private readonly costs: Float64Array;

	constructor(goal: Board, tileCost: TileCost) {
		const size = (this.size = goal.cells.length);
		const home = placesOf(goal);
		this.costs = new Float64Array(size * size);
		for (let tile = 1; tile < size; tile++)
			for (let cell = 0; cell < size; cell++)
				this.costs[tile * size + cell] = tileCost(goal, cell, home[tile]);
	}

	evaluate(cells: ArrayLike<number>): number {
		let sum = 0;
		for (let cell = 0; cell < this.size; cell++) sum += this.costs[cells[cell] * this.size + cell];
		return sum;
	}

	afterMove(h: number, tile: number, from: number, to: number): number {
		const row = tile * this.size;
		return h + (this.costs[row + to] - this.costs[row + from]);
	}
}
