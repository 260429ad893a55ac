import { PATH_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { always, hasUnitCosts } from './guarantees.ts';

/** Iterative deepening search. */
export const ids: AlgorithmFacts = {
	group: 'uninformed',
	takes: ['goalTest'],
	duplicateRules: PATH_RULES,
	usualDuplicates: () => 'parent',
	ranksBy: 'g',
	keeps: 'path',
	picks: 'within-depth',
	loop: 'deepening',
	isOptimal: hasUnitCosts,
	isComplete: always
};
