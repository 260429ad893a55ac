import type { Board, Shape } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { neighbour, OFF_BOARD } from '../puzzle/moves.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import type { Heuristic } from './heuristic.ts';
import { termsFor, type TileTerm } from './tile-terms.ts';

// Deprecated: ask HEURISTICS.
export type TileCost = (shape: Shape, cell: number, home: number) => number;
export const isAstray: TileCost = (_, cell, home) => (cell === home ? 0 : 1);

/** A heuristic that sums over the tiles, so that a move is one look-up. */
export class TileSum implements Heuristic {
	readonly hDeltas: Float64Array;
	private readonly size: number;
	private readonly terms: Float64Array;

	constructor(goal: Board, termAt: (tile: number, cell: number) => number) {
		const size = (this.size = goal.cells.length);
		this.terms = new Float64Array(size * size);
		for (let tile = 0; tile < size; tile++)
			for (let cell = 0; cell < size; cell++) this.terms[tile * size + cell] = termAt(tile, cell);
		this.hDeltas = new Float64Array(size * size * 4);
		for (let to = 0; to < size; to++)
			for (let move = 0; move < 4; move++) {
				const from = neighbour(goal, to, move);
				for (let tile = 1; tile < size && from !== OFF_BOARD; tile++)
					this.hDeltas[(tile * size + from) * 4 + move] = this.afterMove(0, 0, tile, from, to);
			}
	}

	evaluate(cells: ArrayLike<number>): number {
		let sum = 0;
		for (let cell = 0; cell < this.size; cell++) sum += this.terms[cells[cell] * this.size + cell];
		return sum;
	}

	afterMove(h: number, _depth: number, tile: number, from: number, to: number): number {
		const { terms } = this;
		const row = tile * this.size;
		return h + terms[row + to] - terms[row + from] + terms[from] - terms[to];
	}
}

export function sumOf(term: TileTerm) {
	const tablesAt = (costs: MoveCosts) =>
		perGoal(function* (goal): Build<TileSum> {
			yield 0;
			return new TileSum(goal, termsFor(term, goal, costs));
		});
	const [unit, tile] = [tablesAt('unit'), tablesAt('tile')];
	return (goal: Board, costs: MoveCosts) => (costs === 'tile' ? tile : unit)(goal);
}
