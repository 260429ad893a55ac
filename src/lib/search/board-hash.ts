import { scrambleBits } from '../puzzle/scramble-bits.ts';

// A board's hash is the sum of tile × multiplier over its cells, so one move changes one term.
const MULTIPLIERS = Int32Array.from({ length: 256 }, (_, cell) => scrambleBits(cell + 1) | 1);

export const hashOf = (cells: readonly number[]) =>
	cells.reduce((hash, tile, cell) => (hash + Math.imul(tile, MULTIPLIERS[cell])) | 0, 0);

export const hashAfterMove = (hash: number, tile: number, from: number, to: number) =>
	(hash + Math.imul(tile, MULTIPLIERS[to] - MULTIPLIERS[from])) | 0;
