import type { Board } from '../../puzzle/board.ts';
import { MAX_LISTED_CELLS } from '../../puzzle/limits.ts';
import { shuffle, type Shuffle } from '../../puzzle/shuffle.ts';
import { solver } from '../../worker/solver.ts';

/** On a larger board, a uniform start is beyond A*; a walk this long stays within its reach. */
const USUAL_MOVES = { walk: 40, exact: 14, uniform: 0 };

/** As much of a way to draw starts as the visitor has chosen. */
export type Drawing = Partial<Shuffle>;

export const randomSeed = () => Math.floor(Math.random() * 1e6);

export function completed(how: Drawing, goal: Board): Shuffle {
	const method = how.method ?? (goal.cells.length <= MAX_LISTED_CELLS ? 'uniform' : 'walk');
	return { method, moves: how.moves ?? USUAL_MOVES[method], seed: how.seed ?? randomSeed() };
}

/** A start for a board of a new size, which the chosen method may not suit. */
export const freshStart = (goal: Board) => shuffle(goal, completed({}, goal));

/** Throws where no board fits. */
export async function drawStart(goal: Board, chosen: Drawing) {
	const how = completed(chosen, goal);
	// Only an exact distance takes long: it lists every board up to there.
	const board = how.method === 'exact' ? await solver.shuffle(goal, how) : shuffle(goal, how);
	return { board, seed: how.seed };
}
