import { placesOf, type Board } from '../puzzle/board.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import type { Explanation } from './named.ts';
import { partsOf } from './parts.ts';
import { alongGrid, atTileCost, tileShares, type TileShare } from './tile-terms.ts';

type Route = Extract<Explanation, { by: 'tiles' }>['route'];

/** A tile at `cell`, and the way to `to` that it is charged for. */
export interface TileStep extends TileShare {
	kind: 'tile' | 'jump' | 'centre' | 'sequence';
	to: number;
	route: Route;
}

/** One term of the sum that is h. Lines are the rows and then the columns. */
export type Term =
	| TileStep
	| { kind: 'conflict'; line: number; adds: number }
	| { kind: 'manhattan'; tiles: TileStep[]; adds: number };

const SEQUENCE_WEIGHT = 3;

/** The terms that add up to h, or null where it is looked up. */
export function workingOf(
	explained: Explanation,
	board: Board,
	goal: Board,
	costs: MoveCosts
): Term[] | null {
	const homes = placesOf(goal);
	const routed = (shares: TileShare[], route: Route) =>
		shares.map((share): TileStep => ({ ...share, kind: 'tile', to: homes[share.tile], route }));
	function manhattan(): Term {
		const tiles = routed(tileShares(atTileCost(alongGrid), board, goal, 'unit'), 'grid');
		return { kind: 'manhattan', tiles, adds: tiles.reduce((sum, { adds }) => sum + adds, 0) };
	}
	switch (explained.by) {
		case 'tiles':
			return routed(explained.terms(board, goal, costs), explained.route);
		case 'lines': {
			const conflicts = Array.from({ length: board.rows + board.cols }, (_, line): Term => {
				return { kind: 'conflict', line, adds: explained.penalty(board, goal, line) };
			});
			return [manhattan(), ...conflicts.filter(({ adds }) => adds > 0)];
		}
		case 'jumps':
			return explained.jumps(board, goal).map(({ tile, from, to }) => ({
				kind: 'jump',
				tile,
				cell: from,
				to,
				route: 'straight',
				adds: 1
			}));
		case 'sequence':
			return [
				manhattan(),
				...routed(explained.scores(board, goal), 'none').map((score): Term => ({
					...score,
					kind: score.cell === homes[0] ? 'centre' : 'sequence',
					adds: SEQUENCE_WEIGHT * score.adds
				}))
			];
		case 'groups':
		case 'lookup':
			return null;
	}
}

/** The same, one tile at a time. It is empty for a formula that is more than one sum. */
export function tileByTile(heuristic: string, board: Board, goal: Board, costs: MoveCosts): Term[] {
	const whole = partsOf(heuristic).find(({ label }) => label === heuristic);
	const terms = whole && workingOf(whole.explained, board, goal, costs);
	return (terms ?? []).flatMap((term): Term[] => (term.kind === 'manhattan' ? term.tiles : [term]));
}
