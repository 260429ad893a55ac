import type { AlgorithmFacts } from './facts.ts';
import { always, hasUnitCosts } from './guarantees.ts';

/** Bidirectional breadth-first search. */
export const bidirectional: AlgorithmFacts = {
	group: 'uninformed',
	takes: [],
	duplicateRules: ['first'],
	usualDuplicates: () => 'first',
	ranksBy: 'g',
	keeps: 'frontier',
	picks: 'oldest',
	loop: 'bidirectional',
	isOptimal: hasUnitCosts,
	isComplete: always
};
