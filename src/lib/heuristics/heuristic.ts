import type { TileGroups } from './tile-groups.ts';

/** An estimate of the cost that is left, prepared for one goal. It may be fractional or inconsistent. */
export interface Estimate {
	evaluate(cells: ArrayLike<number>): number;
}

/** Look-ups by group of tiles, and where their views add up, a sum over tiles beside them. */
export interface Grouped {
	groups: TileGroups;
	hDeltas: Float64Array | null;
}

/** An estimate that follows a search from move to move, which is quicker than starting afresh. */
export interface Heuristic extends Estimate {
	/**
	 * For a sum over tiles, what each slide adds to h, by `tileSlideOf`.
	 * A search then needs neither of the methods below.
	 */
	readonly hDeltas: Float64Array | null;
	/** The same estimate in tables, which a depth-first search follows by itself. */
	readonly grouped?: Grouped;
	/** Makes `cells` the board at depth 0 of a path, for a heuristic that keeps notes along it. */
	beginAt?(cells: Uint8Array): void;
	/** The estimate once `tile` slides in `cells`, the board at `depth`, whose estimate is `h`. */
	afterMove(
		h: number,
		depth: number,
		tile: number,
		from: number,
		to: number,
		cells: Uint8Array
	): number;
}
