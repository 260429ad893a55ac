import { fitsGoal } from '../heuristics/named.ts';
import type { LabSettings } from '../settings/lab.ts';
import type { Puzzle } from '../study/check/play.ts';
import { shortGoal } from './conventions.ts';

/** A puzzle in the lab, solved by a correct search that can finish it. */
export const labFor = ({ start, goal }: Puzzle): LabSettings => ({
	start,
	goal: shortGoal(goal),
	panels: [
		fitsGoal('pdb', goal) && !fitsGoal('perfect', goal)
			? { algorithm: 'idastar', heuristic: 'pdb' }
			: { algorithm: 'astar' }
	],
	step: Infinity
});
