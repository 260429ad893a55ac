import { colOf, placesOf, rowOf, type Board, type Shape } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import { neighbour, OFF_BOARD } from '../puzzle/moves.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import type { Heuristic } from './heuristic.ts';

/** What one tile adds to h when it lies at `cell` and belongs at `home`. */
export type TileCost = (shape: Shape, cell: number, home: number) => number;

export const isAstray: TileCost = (_, cell, home) => (cell === home ? 0 : 1);

/** Sums of multiples of this are exact, in whatever order they are added. */
const GRAIN = 2 ** -36;

/** Takes whole factors out of the root first, so that √8 is exactly √2 + √2. */
export const straightLine: TileCost = (shape, cell, home) => {
	const squared =
		(rowOf(shape, cell) - rowOf(shape, home)) ** 2 + (colOf(shape, cell) - colOf(shape, home)) ** 2;
	let factor = Math.max(Math.floor(Math.sqrt(squared)), 1);
	while (squared % factor ** 2 !== 0) factor--;
	return factor * Math.floor(Math.sqrt(squared / factor ** 2) / GRAIN) * GRAIN;
};

/** A heuristic that sums over the tiles, so that a move is one look-up. */
export class TileSum implements Heuristic {
	readonly changes: Float64Array;
	private readonly size: number;
	private readonly costs: Float64Array;

	constructor(goal: Board, tileCost: TileCost, countsBlank: boolean) {
		const size = (this.size = goal.cells.length);
		const home = placesOf(goal);
		this.costs = new Float64Array(size * size);
		for (let tile = countsBlank ? 0 : 1; tile < size; tile++)
			for (let cell = 0; cell < size; cell++)
				this.costs[tile * size + cell] = tileCost(goal, cell, home[tile]);
		this.changes = new Float64Array(size * size * 4);
		for (let to = 0; to < size; to++)
			for (let move = 0; move < 4; move++) {
				const from = neighbour(goal, to, move);
				for (let tile = 1; tile < size && from !== OFF_BOARD; tile++)
					this.changes[(tile * size + from) * 4 + move] = this.afterMove(0, 0, tile, from, to);
			}
	}

	evaluate(cells: ArrayLike<number>): number {
		let sum = 0;
		for (let cell = 0; cell < this.size; cell++) sum += this.costs[cells[cell] * this.size + cell];
		return sum;
	}

	afterMove(h: number, _depth: number, tile: number, from: number, to: number): number {
		const { costs } = this;
		const row = tile * this.size;
		return h + costs[row + to] - costs[row + from] + costs[from] - costs[to];
	}
}

export const sumOf = (tileCost: TileCost, countsBlank = false) =>
	perGoal(function* (goal): Build<TileSum> {
		yield 0;
		return new TileSum(goal, tileCost, countsBlank);
	});
