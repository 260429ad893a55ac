import { colOf, placesOf, rowOf, type Board } from '../puzzle/board.ts';
import { moveCost, type MoveCosts } from '../puzzle/move-cost.ts';

/** What a tile adds to h when it lies `dx` columns and `dy` rows from home. The blank is tile 0. */
export type TileTerm = (dx: number, dy: number, tile: number, costs: MoveCosts) => number;
type Distance = (dx: number, dy: number) => number;

export interface TileShare {
	tile: number;
	cell: number;
	adds: number;
}

/** Sums of multiples of this are exact, in whatever order they are added. */
export const GRAIN = 2 ** -36;

export const isAstray: Distance = (dx, dy) => Math.sign(dx + dy);
export const alongGrid: Distance = (dx, dy) => dx + dy;

/** Takes whole factors out of the root first, so that √8 is exactly √2 + √2. */
export const straightLine: Distance = (dx, dy) => {
	const squared = dx ** 2 + dy ** 2;
	let factor = Math.max(Math.floor(Math.sqrt(squared)), 1);
	while (squared % factor ** 2 !== 0) factor--;
	return factor * Math.floor(Math.sqrt(squared / factor ** 2) / GRAIN) * GRAIN;
};

/** Each tile's distance at the cost of moving that tile. The blank adds nothing. */
export const atTileCost =
	(distance: Distance): TileTerm =>
	(dx, dy, tile, costs) =>
		tile === 0 ? 0 : distance(dx, dy) * moveCost(costs, tile);

/** What `tile` adds in each cell. */
export function termsFor(term: TileTerm, goal: Board, costs: MoveCosts) {
	const homes = placesOf(goal);
	return (tile: number, cell: number) =>
		term(
			Math.abs(colOf(goal, cell) - colOf(goal, homes[tile])),
			Math.abs(rowOf(goal, cell) - rowOf(goal, homes[tile])),
			tile,
			costs
		);
}

/** The tiles that add something to h, in the order of their numbers. */
export function tileShares(term: TileTerm, board: Board, goal: Board, costs: MoveCosts) {
	const termAt = termsFor(term, goal, costs);
	return placesOf(board)
		.map((cell, tile): TileShare => ({ tile, cell, adds: termAt(tile, cell) }))
		.filter(({ adds }) => adds !== 0);
}
