import type { Board } from '../puzzle/board.ts';
import { finish, type Build } from '../puzzle/job.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import { GROUPS, mirrorOf, patternGroups } from './pattern-groups.ts';
import { CELL_BITS, fillPatternTable } from './pattern-table.ts';
import { TileGroups } from './tile-groups.ts';

/**
 * Adds up what disjoint groups of tiles need alone. The board is looked up as it is and in a mirror,
 * and the larger sum counts.
 */
export const patternDatabase = perGoal(function* (goal: Board): Build<TileGroups> {
	const homesByGroup = patternGroups(goal);
	const length = 1 << (Math.max(...homesByGroup.map((homes) => homes.length)) * CELL_BITS);
	const moves = new Uint8Array(GROUPS * length);
	for (const [group, homes] of homesByGroup.entries())
		for (const share of fillPatternTable(goal, homes, moves.subarray(group * length)))
			yield (group + share) / GROUPS;
	const asItIs = [...goal.cells.keys()];
	const groups = [asItIs, mirrorOf(goal) ?? asItIs].flatMap((image, view) =>
		homesByGroup.map((homes, group) => {
			const tiles = homes.map((home) => goal.cells[image[home]]);
			const keyPart = (tile: number, cell: number) =>
				image[cell] << (tiles.indexOf(tile) * CELL_BITS);
			return { view, tiles, firstKey: group * length, keyPart };
		})
	);
	return new TileGroups(goal, groups, moves, 'max');
});

export interface GroupShare {
	tiles: number[];
	moves: number;
}

/** For each view, each group's tiles and its share of h. */
export function patternShares(goal: Board, board: Board): GroupShare[][] {
	const database = finish(patternDatabase(goal));
	database.read(board.cells);
	const all = database.groups.map(({ tiles }, group) => ({
		tiles: [...tiles].sort((a, b) => a - b),
		moves: database.table[database.keys[group]]
	}));
	return [all.slice(0, GROUPS), all.slice(GROUPS)].map((view) =>
		view.filter(({ tiles }) => tiles.length > 0)
	);
}
