import { colOf, MAX_SIDE, placesOf, rowOf, type Board } from '../puzzle/board.ts';
import type { ConflictCount } from './line-conflicts.ts';
import type { TileGroup } from './tile-groups.ts';

/** A line's key has a digit for each cell: 0 for a tile of another line, or else its home + 1. */
const DIGIT_BITS = 3;
/** The longest line whose every key has a place in a table. */
const LONGEST_KEYED = 6;

/** What the conflicts in a line of up to `length` add to h, by its key. Null if it is too long. */
export function penaltiesByKey(length: number, count: ConflictCount) {
	if (length > LONGEST_KEYED) return null;
	const table = new Uint8Array(1 << (length * DIGIT_BITS));
	function fill(key: number, place: number, homes: number[]) {
		if (place === length) table[key] = 2 * count(Int8Array.from(homes), homes.length);
		else
			for (let digit = 0; digit <= length; digit++)
				if (!homes.includes(digit))
					fill((key << DIGIT_BITS) | digit, place + 1, digit ? [...homes, digit] : homes);
	}
	fill(0, 0, []);
	return table;
}

/** The rows of a board, or its columns, each known by its first cell. */
export class Lines {
	private readonly size: number;
	/** The cells in a line, and from one of them to the next. */
	private readonly length: number;
	private readonly stride: number;
	private readonly starts: number[];
	/** By tile, its own line. */
	private readonly ownLines: Uint8Array;
	/** By line and tile. */
	private readonly digits: Uint8Array;
	/** By tile and cell, what it adds there to its own line's key. Never 0 within that line. */
	private readonly keyParts: Int32Array;
	private readonly homes = new Int8Array(MAX_SIDE);

	constructor(
		goal: Board,
		areRows: boolean,
		private readonly countConflicts: ConflictCount,
		private readonly penalties: Uint8Array | null
	) {
		const size = (this.size = goal.cells.length);
		const length = (this.length = areRows ? goal.cols : goal.rows);
		const stride = (this.stride = areRows ? 1 : goal.cols);
		this.ownLines = new Uint8Array(size);
		this.digits = new Uint8Array(size * size);
		this.keyParts = new Int32Array(size * size);
		placesOf(goal).forEach((home, tile) => {
			const along = (areRows ? colOf : rowOf)(goal, home);
			const start = (this.ownLines[tile] = home - along * stride);
			if (tile === 0) return;
			this.digits[start * size + tile] = along + 1;
			for (let place = 0; place < length; place++)
				this.keyParts[tile * size + start + place * stride] = penalties
					? (along + 1) << ((length - 1 - place) * DIGIT_BITS)
					: 1;
		});
		this.starts = [...new Set(this.ownLines)];
	}

	/** Each line's own tiles, whose key is their place in the table of penalties. */
	asGroups(view: number): TileGroup[] {
		return this.starts.map((start) => ({
			view,
			tiles: [...this.ownLines.keys()].filter((tile) => this.digits[start * this.size + tile]),
			firstKey: 0,
			keyPart: (tile, cell) => this.keyParts[tile * this.size + cell]
		}));
	}

	penalty(cells: ArrayLike<number>): number {
		let penalty = 0;
		for (const start of this.starts) penalty += this.penaltyOf(cells, start);
		return penalty;
	}

	/** The penalty gained as `tile` slides across these lines. Only its own can change. */
	gain(cells: Uint8Array, tile: number, from: number, to: number): number {
		const { size, penalties, digits, stride } = this;
		const start = this.ownLines[tile];
		const change = this.keyParts[tile * size + to] - this.keyParts[tile * size + from];
		if (change === 0) return 0;
		if (penalties === null) return this.recount(cells, tile, from, to);
		let key = 0;
		for (let left = this.length, cell = start; left > 0; left--, cell += stride)
			key = (key << DIGIT_BITS) | digits[start * size + cells[cell]];
		return penalties[key + change] - penalties[key];
	}

	private recount(cells: Uint8Array, tile: number, from: number, to: number): number {
		const before = this.penaltyOf(cells, this.ownLines[tile]);
		[cells[from], cells[to]] = [0, tile];
		const after = this.penaltyOf(cells, this.ownLines[tile]);
		[cells[from], cells[to]] = [tile, 0];
		return after - before;
	}

	private penaltyOf(cells: ArrayLike<number>, start: number): number {
		const { size, stride, digits, homes } = this;
		let own = 0;
		for (let left = this.length, cell = start; left > 0; left--, cell += stride) {
			const digit = digits[start * size + cells[cell]];
			if (digit !== 0) homes[own++] = digit;
		}
		return own < 2 ? 0 : 2 * this.countConflicts(homes, own);
	}
}
