import type { Board } from '../../puzzle/board.ts';
import { MAX_LISTED_CELLS } from '../../puzzle/distances.ts';
import { shuffle, type Shuffle } from '../../puzzle/shuffle.ts';
import { readSettings, SHUFFLE_SETTINGS } from '../../settings/schema.ts';
import { Solver } from '../../worker/solver.ts';

/** On a larger board, a uniform start is beyond A*; a walk this long stays within its reach. */
const DEFAULT_MOVES = { walk: '40', exact: '14', uniform: '' };

/** Draws random starts, in the way last chosen. */
export class Shuffler {
	chosenMethod = $state<Shuffle['method'] | null>(null);
	moves = $state('');
	seed = $state('');
	private readonly solver = new Solver();

	methodFor(goal: Board): Shuffle['method'] {
		return this.chosenMethod ?? (goal.cells.length <= MAX_LISTED_CELLS ? 'uniform' : 'walk');
	}

	defaultMovesFor(goal: Board) {
		return DEFAULT_MOVES[this.methodFor(goal)];
	}

	/** A start for a board of a new size, which the chosen method may not suit. */
	fresh(goal: Board): Board {
		const method = goal.cells.length <= MAX_LISTED_CELLS ? 'uniform' : 'walk';
		return shuffle(goal, { method, moves: Number(DEFAULT_MOVES.walk), seed: randomSeed() });
	}

	/** Throws on a bad setting. */
	async draw(goal: Board, seed = ''): Promise<{ board: Board; seed: number }> {
		const method = this.methodFor(goal);
		const moves = (method !== 'uniform' && this.moves.trim()) || this.defaultMovesFor(goal);
		const value = readSettings(SHUFFLE_SETTINGS, {
			method,
			moves: moves || null,
			seed: seed.trim() || null
		});
		const how = { method, moves: value.moves, seed: value.seed ?? randomSeed() };
		// Only an exact distance takes long: it lists every board up to there.
		const board = method === 'exact' ? await this.solver.shuffle(goal, how) : shuffle(goal, how);
		return { board, seed: how.seed };
	}

	close() {
		this.solver.close();
	}
}

export const randomSeed = () => Math.floor(Math.random() * 1e6);
