/** An estimate of the moves left, prepared for one goal. It may be fractional or inconsistent. */
export interface Heuristic {
	evaluate(cells: ArrayLike<number>): number;
	/** The estimate once `tile` has slid; `cells` is the board after the move if `readsCells`. */
	afterMove(h: number, tile: number, from: number, to: number, cells: Uint8Array): number;
	/** Whether `afterMove` looks at the board, which a search must then unpack for it. */
	readonly readsCells: boolean;
}
