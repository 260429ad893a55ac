import type { Board } from '../../puzzle/board.ts';
import { distancesTo } from '../../puzzle/distances.ts';
import { finish } from '../../puzzle/job.ts';
import { scrambleBits } from '../../puzzle/scramble-bits.ts';
import { shuffle } from '../../puzzle/shuffle.ts';
import type { ExperimentPlan } from '../../settings/experiment.ts';

/** Shares no factor with a factorial, so that its multiples visit every board, well mixed. */
const STRIDE = 104_729;
/** Timing every start of a large experiment well would take longer than the experiment. */
const MOST_TIMED = 500;
/** A sample that has every depth equally often can be smaller. */
const TIMED_BY_DEPTH = 100;

function unpack(boards: Uint8Array, index: number, { rows, cols }: Board): Board {
	const size = rows * cols;
	return { rows, cols, cells: [...boards.subarray(index * size, (index + 1) * size)] };
}

/** A start depends only on the plan and its own number, not on which worker asks. */
export function startAt(
	{ starts, goal, moves, depths, boards, count, seed }: ExperimentPlan,
	index: number
): Board {
	if (starts === 'list') return unpack(boards, index, goal);
	if (starts === 'all') return finish(distancesTo(goal)).boardAt((index * STRIDE) % count);
	const own = (scrambleBits(seed) + index) >>> 0;
	if (starts === 'depth')
		return shuffle(goal, { method: 'exact', moves: depths[index % depths.length], seed: own });
	return shuffle(goal, { method: starts, moves, seed: own });
}

export const goalAt = ({ goal, goals }: ExperimentPlan, index: number) =>
	goals ? unpack(goals, index, goal) : goal;

/** One start in so many is timed. */
export const timingInterval = ({ count, starts }: ExperimentPlan) =>
	count <= MOST_TIMED ? 1 : Math.ceil(count / (starts === 'depth' ? TIMED_BY_DEPTH : MOST_TIMED));

/** The depths take turns. Whole turns are timed, so that early times are not of the shallowest only. */
export const isTimed = (plan: ExperimentPlan, start: number) =>
	Math.floor(start / (plan.starts === 'depth' ? plan.depths.length : 1)) % timingInterval(plan) ===
	0;
