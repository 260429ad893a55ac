import { prepareHeuristic } from '../../heuristics/index.ts';
import { sameShape, type Board, type Shape } from '../../puzzle/board.ts';
import { finish } from '../../puzzle/job.ts';
import { neighbour, OFF_BOARD } from '../../puzzle/moves.ts';
import { roundOff } from '../../search/evaluation.ts';

const UNKNOWN = -2;
/** A graph that has grown past this is not used again. */
const MOST_KEPT = 500_000;

export type Estimate = (board: number) => number;

/**
 * The boards of one shape, numbered as they are met. Thousands of similar searches visit the same
 * few boards, so each board's neighbours and estimates are worked out once.
 */
export class Graph {
	/** Orders the boards as a comparison of their cells does. From 0 up to 1. */
	readonly sortKeys: number[] = [];
	private readonly keys: string[] = [];
	private readonly ids = new Map<string, number>();
	private readonly links: number[] = [];
	private readonly estimates = new Map<string, Estimate>();

	constructor(readonly shape: Shape) {}

	get size() {
		return this.keys.length;
	}

	idOf(cells: readonly number[]): number {
		const key = String.fromCharCode(...cells);
		const known = this.ids.get(key);
		if (known !== undefined) return known;
		this.ids.set(key, this.keys.length);
		this.links.push(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);
		this.sortKeys.push(cells.reduceRight((rest, tile) => (rest + tile) / cells.length, 0));
		return this.keys.push(key) - 1;
	}

	cellsOf(board: number): number[] {
		const key = this.keys[board];
		const cells: number[] = [];
		for (let cell = 0; cell < key.length; cell++) cells.push(key.charCodeAt(cell));
		return cells;
	}

	boardOf = (board: number): Board => ({ ...this.shape, cells: this.cellsOf(board) });

	/** The board after the blank's move, or OFF_BOARD. */
	after(board: number, move: number): number {
		const known = this.links[board * 4 + move];
		return known === UNKNOWN ? this.link(board, move) : known;
	}

	around = (board: number) =>
		[0, 1, 2, 3].map((move) => this.after(board, move)).filter((next) => next !== OFF_BOARD);

	adjacent = (a: number, b: number) => this.around(a).includes(b);

	estimator(heuristic: string | null, goal: Board): Estimate {
		const name = `${heuristic} ${goal.cells}`;
		let estimate = this.estimates.get(name);
		if (!estimate) {
			const prepared = finish(prepareHeuristic(heuristic, goal));
			const values: number[] = [];
			estimate = (board) => {
				while (values.length <= board) values.push(-1);
				if (values[board] < 0) values[board] = roundOff(prepared.evaluate(this.cellsOf(board)));
				return values[board];
			};
			this.estimates.set(name, estimate);
		}
		return estimate;
	}

	private link(board: number, move: number): number {
		const cells = this.cellsOf(board);
		const blank = cells.indexOf(0);
		const from = neighbour(this.shape, blank, move);
		if (from !== OFF_BOARD) [cells[blank], cells[from]] = [cells[from], 0];
		const next = from === OFF_BOARD ? OFF_BOARD : this.idOf(cells);
		return (this.links[board * 4 + move] = next);
	}
}

let kept: Graph | undefined;

/** Numbers hold only within one graph, so none should be kept from one call to the next. */
export function graphFor({ rows, cols }: Shape): Graph {
	if (!kept || !sameShape(kept.shape, { rows, cols }) || kept.size > MOST_KEPT)
		kept = new Graph({ rows, cols });
	return kept;
}
