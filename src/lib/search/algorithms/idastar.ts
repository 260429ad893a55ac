import { PATH_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { always, takesCheapestGoal } from './guarantees.ts';

/** Iterative-deepening A*. */
export const idastar: AlgorithmFacts = {
	group: 'informed',
	takes: ['heuristic', 'weight', 'goalTest'],
	duplicateRules: PATH_RULES,
	usualDuplicates: () => 'parent',
	ranksBy: 'f',
	keeps: 'path',
	picks: 'within-bound',
	loop: 'deepening',
	isOptimal: (task, { admissible }) => admissible && task.weight <= 1 && takesCheapestGoal(task),
	isComplete: always
};
