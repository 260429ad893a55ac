import type { Board } from '../puzzle/board.ts';
import type { Grouped, Heuristic } from './heuristic.ts';
import type { ConflictCount } from './line-conflicts.ts';
import { Lines, penaltiesByKey } from './lines.ts';
import { TileGroups } from './tile-groups.ts';
import type { TileSum } from './tile-sum.ts';

/** Manhattan distance plus 2 for each conflict. */
export class Conflicts implements Heuristic {
	readonly hDeltas = null;
	readonly grouped?: Grouped;
	/** The lines that a tile crosses as it slides up or down, and sideways. */
	private readonly crossed: Lines[];

	constructor(
		goal: Board,
		private readonly manhattan: TileSum,
		count: ConflictCount
	) {
		const penalties = penaltiesByKey(Math.max(goal.rows, goal.cols), count);
		this.crossed = [true, false].map((areRows) => new Lines(goal, areRows, count, penalties));
		if (penalties === null) return;
		const lines = this.crossed.flatMap((lines, view) => lines.asGroups(view));
		const groups = new TileGroups(goal, lines, penalties, 'sum');
		this.grouped = { hDeltas: manhattan.hDeltas, groups };
	}

	evaluate(cells: ArrayLike<number>): number {
		const [rows, columns] = this.crossed;
		return this.manhattan.evaluate(cells) + rows.penalty(cells) + columns.penalty(cells);
	}

	afterMove(h: number, depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		const lines = this.crossed[+(Math.imul(from - to, from - to) === 1)];
		return this.manhattan.afterMove(h, depth, tile, from, to) + lines.gain(cells, tile, from, to);
	}
}
