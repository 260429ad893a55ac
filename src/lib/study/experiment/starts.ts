import type { Board } from '../../puzzle/board.ts';
import { distancesTo } from '../../puzzle/distances.ts';
import { finish } from '../../puzzle/job.ts';
import { scrambleBits } from '../../puzzle/scramble-bits.ts';
import { shuffle } from '../../puzzle/shuffle.ts';
import type { ExperimentPlan } from '../../settings/experiment.ts';

/** Shares no factor with a factorial, so that its multiples visit every board, well mixed. */
const STRIDE = 104_729;

/** A start depends only on the plan and its own number, not on which worker asks. */
export function startAt(
	{ starts, goal, moves, depths, boards, count, seed }: ExperimentPlan,
	index: number
): Board {
	if (starts === 'list') return boards[index];
	if (starts === 'all') return finish(distancesTo(goal)).boardAt((index * STRIDE) % count);
	const own = (scrambleBits(seed) + index) >>> 0;
	if (starts === 'depth')
		return shuffle(goal, { method: 'exact', moves: depths[index % depths.length], seed: own });
	return shuffle(goal, { method: starts, moves, seed: own });
}
