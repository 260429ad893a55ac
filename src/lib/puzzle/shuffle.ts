import { blankOf, type Board } from './board.ts';
import { distancesTo } from './distances.ts';
import { InputError } from './input-error.ts';
import { finish } from './job.ts';
import { MAX_LISTED_CELLS } from './limits.ts';
import { neighbours } from './moves.ts';
import { isSolvable } from './parity.ts';
import { seededRandom } from './random.ts';
import { SHUFFLE_METHODS } from './shuffle-methods.ts';

export { SHUFFLE_METHODS };

export interface Shuffle {
	method: (typeof SHUFFLE_METHODS)[number];
	/** The length of a `walk`, or the distance from the goal for `exact`. */
	moves: number;
	seed: number;
}

export type ShuffleProblem =
	{ code: 'too-large-for-exact' } | { code: 'no-board-that-far'; moves: number; farthest: number };

type Draw = (below: number) => number;

/** A random solvable start. The same goal and seed give the same board everywhere. */
export function shuffle(goal: Board, { method, moves, seed }: Shuffle): Board {
	const random = seededRandom(seed);
	const draw: Draw = (below) => Math.floor(random() * below);
	if (method === 'uniform') return uniform(goal, draw);
	return method === 'walk' ? walk(goal, moves, draw) : exact(goal, moves, draw);
}

function uniform(goal: Board, draw: Draw): Board {
	for (;;) {
		const unplaced = [...goal.cells];
		const cells = goal.cells.map(() => unplaced.splice(draw(unplaced.length), 1)[0]);
		if (isSolvable({ ...goal, cells }, goal)) return { ...goal, cells };
	}
}

function walk(goal: Board, moves: number, draw: Draw): Board {
	const cells = [...goal.cells];
	const around = cells.map((_, cell) => neighbours(goal, cell));
	for (let blank = blankOf(goal); moves > 0; moves--) {
		const cell = around[blank][draw(around[blank].length)];
		cells[blank] = cells[cell];
		cells[(blank = cell)] = 0;
	}
	return { ...goal, cells };
}

function exact(goal: Board, moves: number, draw: Draw): Board {
	if (goal.cells.length > MAX_LISTED_CELLS)
		throw new InputError<ShuffleProblem>({ code: 'too-large-for-exact' });
	const distances = finish(distancesTo(goal));
	const { farthest, layerStarts } = distances;
	if (moves > farthest)
		throw new InputError<ShuffleProblem>({ code: 'no-board-that-far', moves, farthest });
	return distances.boardAt(layerStarts[moves] + draw(layerStarts[moves + 1] - layerStarts[moves]));
}
