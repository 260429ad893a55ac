import { colOf, MAX_SIDE, placesOf, rowOf, type Board } from '../puzzle/board.ts';
import type { Heuristic } from './heuristic.ts';
import type { ConflictCount } from './line-conflicts.ts';
import type { TileSum } from './tile-sum.ts';

/** A line's key has a digit for each cell: 0 for a tile of another line, or else its home + 1. */
const DIGIT_BITS = 3;
/** The longest line whose every key has a place in a table. */
const LONGEST_KEYED = 6;
const UNKNOWN = 0;

/** The rows of a board, or its columns. */
class Lines {
	private readonly size: number;
	/** The cells in a line, and from one of them to the next. */
	private readonly length: number;
	private readonly stride: number;
	/** By tile, the first cell of its own line. */
	private readonly starts: Uint8Array;
	/** By a line's first cell and a tile. */
	private readonly digits: Uint8Array;
	/** By tile and cell, what it adds there to its own line's key. Never 0 within that line. */
	private readonly keyParts: Int32Array;
	/** By key, 1 more than the conflicts, once they have been counted. */
	private readonly counted: Uint8Array | null;
	private readonly homes = new Int8Array(MAX_SIDE);

	constructor(
		goal: Board,
		areRows: boolean,
		private readonly countConflicts: ConflictCount
	) {
		const size = (this.size = goal.cells.length);
		const length = (this.length = areRows ? goal.cols : goal.rows);
		const stride = (this.stride = areRows ? 1 : goal.cols);
		const isKeyed = length <= LONGEST_KEYED;
		this.counted = isKeyed ? new Uint8Array(1 << (length * DIGIT_BITS)) : null;
		this.starts = new Uint8Array(size);
		this.digits = new Uint8Array(size * size);
		this.keyParts = new Int32Array(size * size);
		placesOf(goal).forEach((home, tile) => {
			const along = (areRows ? colOf : rowOf)(goal, home);
			const start = (this.starts[tile] = home - along * stride);
			if (tile === 0) return;
			this.digits[start * size + tile] = along + 1;
			for (let place = 0; place < length; place++)
				this.keyParts[tile * size + start + place * stride] = isKeyed
					? (along + 1) << ((length - 1 - place) * DIGIT_BITS)
					: 1;
		});
	}

	conflicts(cells: ArrayLike<number>): number {
		let conflicts = 0;
		const toNextLine = this.stride === 1 ? this.length : 1;
		for (let line = 0; line < this.size / this.length; line++)
			conflicts += this.count(cells, line * toNextLine);
		return conflicts;
	}

	/** The conflicts gained as `tile` slides across these lines. Only its own can change. */
	gain(cells: Uint8Array, tile: number, from: number, to: number): number {
		const { size, counted, digits, stride } = this;
		const start = this.starts[tile];
		const change = this.keyParts[tile * size + to] - this.keyParts[tile * size + from];
		if (change === 0) return 0;
		if (counted === null) return this.recount(cells, tile, from, to);
		let key = 0;
		for (let left = this.length, cell = start; left > 0; left--, cell += stride)
			key = (key << DIGIT_BITS) | digits[start * size + cells[cell]];
		const before = counted[key];
		const after = counted[key + change];
		if (before !== UNKNOWN && after !== UNKNOWN) return after - before;
		const gain = this.recount(cells, tile, from, to);
		counted[key + change] = (counted[key] = 1 + this.count(cells, start)) + gain;
		return gain;
	}

	private recount(cells: Uint8Array, tile: number, from: number, to: number): number {
		const before = this.count(cells, this.starts[tile]);
		[cells[from], cells[to]] = [0, tile];
		const after = this.count(cells, this.starts[tile]);
		[cells[from], cells[to]] = [tile, 0];
		return after - before;
	}

	private count(cells: ArrayLike<number>, start: number): number {
		const { size, stride, digits, homes } = this;
		let own = 0;
		for (let left = this.length, cell = start; left > 0; left--, cell += stride) {
			const digit = digits[start * size + cells[cell]];
			if (digit !== 0) homes[own++] = digit;
		}
		return own < 2 ? 0 : this.countConflicts(homes, own);
	}
}

/** Manhattan distance plus 2 for each conflict. */
export class Conflicts implements Heuristic {
	readonly hDeltas = null;
	/** The lines that a tile crosses as it slides up or down, and sideways. */
	private readonly crossed: [rows: Lines, columns: Lines];

	constructor(
		goal: Board,
		private readonly manhattan: TileSum,
		count: ConflictCount
	) {
		this.crossed = [new Lines(goal, true, count), new Lines(goal, false, count)];
	}

	evaluate(cells: ArrayLike<number>): number {
		const [rows, columns] = this.crossed;
		return this.manhattan.evaluate(cells) + 2 * (rows.conflicts(cells) + columns.conflicts(cells));
	}

	afterMove(h: number, depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		const lines = this.crossed[+(Math.imul(from - to, from - to) === 1)];
		return (
			this.manhattan.afterMove(h, depth, tile, from, to) + 2 * lines.gain(cells, tile, from, to)
		);
	}
}
