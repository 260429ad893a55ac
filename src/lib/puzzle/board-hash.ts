import { MAX_SIDE } from './board.ts';
import { scrambleBits } from './scramble-bits.ts';

export const hashAfterMove = (
	multipliers: Int32Array,
	hash: number,
	tile: number,
	from: number,
	to: number
) => (hash + Math.imul(tile, multipliers[to] - multipliers[from])) | 0;

/** A 32-bit hash of boards: the sum of tile × multiplier over the cells, so a move changes one term. */
export class BoardHash {
	constructor(readonly multipliers: Int32Array) {}

	/** Hashes with different seeds are independent. */
	static seeded(seed: number) {
		const multiplier = (_: unknown, cell: number) => scrambleBits((seed << 16) + cell + 1);
		return new BoardHash(Int32Array.from({ length: MAX_SIDE ** 2 }, multiplier));
	}

	of(cells: readonly number[]): number {
		let hash = 0;
		for (let cell = 0; cell < cells.length; cell++)
			hash = (hash + Math.imul(cells[cell], this.multipliers[cell])) | 0;
		return hash;
	}

	afterMove(hash: number, tile: number, from: number, to: number): number {
		return hashAfterMove(this.multipliers, hash, tile, from, to);
	}
}

export const BOARD_HASH = /* @__PURE__ */ BoardHash.seeded(0);
