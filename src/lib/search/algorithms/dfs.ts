import { DUPLICATE_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { divesSafely, never } from './guarantees.ts';

/** Depth-first search. */
export const dfs: AlgorithmFacts = {
	group: 'uninformed',
	takes: ['goalTest'],
	duplicateRules: DUPLICATE_RULES,
	// Under a depth limit, `first` would hide short routes to boards first met on long ones.
	usualDuplicates: (hasDepthLimit) => (hasDepthLimit ? 'path' : 'first'),
	ranksBy: 'g',
	keeps: 'frontier',
	picks: 'deepest',
	loop: 'best-first',
	isOptimal: never,
	isComplete: divesSafely
};
