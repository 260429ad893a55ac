import { colOf, MAX_SIDE, placesOf, rowOf, type Board } from '../puzzle/board.ts';
import type { Heuristic } from './heuristic.ts';
import type { ConflictCount } from './line-conflicts.ts';
import type { TileSum } from './tile-sum.ts';

const ELSEWHERE = -1;
const NO_CELL = -1;

/** Manhattan distance plus 2 for each conflict. Lines are numbered rows first, then columns. */
export class Conflicts implements Heuristic {
	readonly hDeltas = null;
	private readonly size: number;
	private readonly rows: number;
	private readonly cols: number;
	/** By line and tile: the tile's home along that line, or ELSEWHERE. */
	private readonly homes: Int8Array;
	private readonly rowLines: Uint8Array;
	private readonly colLines: Uint8Array;
	private readonly places = new Int8Array(MAX_SIDE);

	constructor(
		goal: Board,
		private readonly manhattan: TileSum,
		private readonly countConflicts: ConflictCount
	) {
		const { rows, cols, cells } = goal;
		[this.rows, this.cols, this.size] = [rows, cols, cells.length];
		this.rowLines = Uint8Array.from(cells, (_, cell) => rowOf(goal, cell));
		this.colLines = Uint8Array.from(cells, (_, cell) => rows + colOf(goal, cell));
		this.homes = new Int8Array((rows + cols) * this.size).fill(ELSEWHERE);
		placesOf(goal).forEach((home, tile) => {
			if (tile === 0) return;
			this.homes[this.rowLines[home] * this.size + tile] = colOf(goal, home);
			this.homes[this.colLines[home] * this.size + tile] = rowOf(goal, home);
		});
	}

	evaluate(cells: ArrayLike<number>): number {
		let h = this.manhattan.evaluate(cells);
		for (let line = 0; line < this.rows + this.cols; line++) h += this.penalty(cells, line);
		return h;
	}

	/** A move changes only the line that the tile leaves or enters, and only if that is its own. */
	afterMove(h: number, depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		h = this.manhattan.afterMove(h, depth, tile, from, to);
		const lines = Math.abs(from - to) === 1 ? this.colLines : this.rowLines;
		const left = lines[from];
		if (this.homes[left * this.size + tile] !== ELSEWHERE) {
			const before = this.penalty(cells, left);
			return before === 0 ? h : h - before + this.penalty(cells, left, from, 0);
		}
		const entered = lines[to];
		if (this.homes[entered * this.size + tile] === ELSEWHERE) return h;
		const after = this.penalty(cells, entered, to, tile);
		return after === 0 ? h : h + after - this.penalty(cells, entered);
	}

	/** What one line adds to h, supposing that `changedCell` held `tile`. */
	penalty(cells: ArrayLike<number>, line: number, changedCell = NO_CELL, tile = 0): number {
		const { rows, cols, size, homes, places } = this;
		const stride = line < rows ? 1 : cols;
		const first = line < rows ? line * cols : line - rows;
		const end = line < rows ? first + cols : size;
		let count = 0;
		for (let cell = first; cell < end; cell += stride) {
			const place = homes[line * size + (cell === changedCell ? tile : cells[cell])];
			if (place !== ELSEWHERE) places[count++] = place;
		}
		return count < 2 ? 0 : 2 * this.countConflicts(places, count);
	}
}
