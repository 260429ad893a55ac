import type { Board } from '../puzzle/board.ts';
import { grown } from '../puzzle/grown.ts';
import { finish, type Build } from '../puzzle/job.ts';
import { perGoal } from '../puzzle/per-goal.ts';
import type { Heuristic } from './heuristic.ts';
import { GROUPS, mirrorOf, patternGroups } from './pattern-groups.ts';
import { CELL_BITS, fillPatternTable } from './pattern-table.ts';

/** The board is looked up as it is and in a mirror, with a pattern per group each time. */
const PATTERNS = 2 * GROUPS;

interface Tables {
	/** The groups' tables end to end. */
	moves: Uint8Array;
	mirror: Uint8Array;
	/** By tile and pattern: what the tile's cell is multiplied by there, 0 if it is not part of it. */
	weights: Int32Array;
}

export const patternTables = perGoal(function* (goal: Board): Build<Tables> {
	const groups = patternGroups(goal);
	const length = 1 << (Math.max(...groups.map((homes) => homes.length)) * CELL_BITS);
	const moves = new Uint8Array(GROUPS * length);
	const mirror = Uint8Array.from(mirrorOf(goal) ?? goal.cells.keys());
	const weights = new Int32Array(goal.cells.length * PATTERNS);
	for (const [group, homes] of groups.entries()) {
		homes.forEach((home, place) => {
			weights[goal.cells[home] * PATTERNS + group] = 1 << (place * CELL_BITS);
			weights[goal.cells[mirror[home]] * PATTERNS + GROUPS + group] = 1 << (place * CELL_BITS);
		});
		for (const share of fillPatternTable(goal, homes, moves.subarray(group * length)))
			yield (group + share) / GROUPS;
	}
	return { moves, mirror, weights };
});

/** Carries a pattern one move down the path, and returns it. */
const follow = (path: Int32Array, index: number, shift: number, weight: number) =>
	(path[(index + PATTERNS) | 0] = (path[index] + Math.imul(shift, weight)) | 0);

export interface GroupShare {
	tiles: number[];
	moves: number;
}

/** Adds up what disjoint groups of tiles need alone, and takes the larger of the two views. */
export class PatternDatabase implements Heuristic {
	readonly hDeltas = null;
	/** For each board on the path, where its patterns are in the tables. */
	private path = new Int32Array(64 * PATTERNS);

	constructor(private readonly tables: Tables) {}

	evaluate(cells: ArrayLike<number>): number {
		this.beginAt(cells);
		// The blank is in no pattern, so moving it alone changes nothing.
		return this.afterMove(0, 0, 0, 0, 0);
	}

	beginAt(cells: ArrayLike<number>) {
		const { moves, mirror, weights } = this.tables;
		for (let pattern = 0; pattern < PATTERNS; pattern++) {
			let place = ((pattern % GROUPS) * moves.length) / GROUPS;
			for (let cell = 0; cell < cells.length; cell++)
				place +=
					(pattern < GROUPS ? cell : mirror[cell]) * weights[cells[cell] * PATTERNS + pattern];
			this.path[pattern] = place;
		}
	}

	afterMove(_h: number, depth: number, tile: number, from: number, to: number): number {
		const parent = depth * PATTERNS;
		if (parent + PATTERNS === this.path.length) this.path = grown(this.path, this.path.length * 2);
		const { path } = this;
		const { moves, mirror, weights } = this.tables;
		const row = tile * PATTERNS;
		const shift = to - from;
		const mirroredShift = mirror[to] - mirror[from];
		const asItIs =
			moves[follow(path, parent, shift, weights[row])] +
			moves[follow(path, parent + 1, shift, weights[row + 1])] +
			moves[follow(path, parent + 2, shift, weights[row + 2])];
		const mirrored =
			moves[follow(path, parent + 3, mirroredShift, weights[row + 3])] +
			moves[follow(path, parent + 4, mirroredShift, weights[row + 4])] +
			moves[follow(path, parent + 5, mirroredShift, weights[row + 5])];
		// The larger, without a branch that could not be predicted.
		return asItIs - ((asItIs - mirrored) & ((asItIs - mirrored) >> 31));
	}

	/** For each view, each group's tiles and its share of h. */
	shares(cells: readonly number[]): GroupShare[][] {
		const { moves, weights } = this.tables;
		this.beginAt(cells);
		const all = Array.from({ length: PATTERNS }, (_, pattern) => ({
			tiles: [...cells.keys()].filter((tile) => weights[tile * PATTERNS + pattern] !== 0),
			moves: moves[this.path[pattern]]
		}));
		return [all.slice(0, GROUPS), all.slice(GROUPS)].map((view) =>
			view.filter(({ tiles }) => tiles.length > 0)
		);
	}
}

export const patternShares = (goal: Board, board: Board) =>
	new PatternDatabase(finish(patternTables(goal))).shares(board.cells);
