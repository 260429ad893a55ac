import type { Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import { everySlide, slidesOn } from '../puzzle/slide.ts';
import type { Heuristic } from './heuristic.ts';
import { termsFor, type TileTerm } from './tile-terms.ts';

/** What each tile adds to h in each cell, at `tile * cells + cell`. */
export type Terms = Float64Array;

export function tabulate(term: TileTerm, goal: Board, costs: MoveCosts): Terms {
	const size = goal.cells.length;
	const termAt = termsFor(term, goal, costs);
	return new Float64Array(size * size).map((_, at) => termAt(Math.floor(at / size), at % size));
}

/** No sum of the terms, on the way to h or at its end, is further from 0 than this. */
export const reachOf = (terms: Terms) =>
	terms.reduce((most, term) => Math.max(most, Math.abs(term)), 0) * (Math.sqrt(terms.length) + 2);

/** A heuristic that sums over the tiles, so that a move is one look-up. */
export class TileSum implements Heuristic {
	readonly hDeltas: Float64Array;
	readonly terms: Terms;
	private readonly size: number;

	/** The terms must be finite. */
	constructor(goal: Board, terms: Terms) {
		const size = (this.size = goal.cells.length);
		// Sums of multiples of the grain are exact, so h does not depend on the path to a board.
		const grain = 2 ** (Math.ceil(Math.log2(reachOf(terms) + 1)) - 53);
		this.terms = terms.map((term) => Math.round(term / grain) * grain);
		this.hDeltas = new Float64Array(size * slidesOn(size));
		everySlide(goal, (tileSlide, tile, from, to) => {
			this.hDeltas[tileSlide] = this.afterMove(0, 0, tile, from, to);
		});
	}

	evaluate(cells: ArrayLike<number>): number {
		return sumOver(this.terms, cells);
	}

	afterMove(h: number, _depth: number, tile: number, from: number, to: number): number {
		const { terms } = this;
		const row = tile * this.size;
		return h + terms[row + to] - terms[row + from] + terms[from] - terms[to];
	}
}

export function sumOver(terms: Terms, cells: ArrayLike<number>): number {
	let sum = 0;
	for (let cell = 0; cell < cells.length; cell++) sum += terms[cells[cell] * cells.length + cell];
	return sum;
}

export function sumOf(term: TileTerm) {
	const tablesAt = (costs: MoveCosts) =>
		perGoal(function* (goal): Build<TileSum> {
			yield 0;
			return new TileSum(goal, tabulate(term, goal, costs));
		});
	const [unit, tile] = [tablesAt('unit'), tablesAt('tile')];
	return (goal: Board, costs: MoveCosts) => (costs === 'tile' ? tile : unit)(goal);
}
