import { DUPLICATE_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { hasDepthLimit, hasUnitCosts } from './guarantees.ts';

/** Breadth-first search. */
export const bfs: AlgorithmFacts = {
	group: 'uninformed',
	takes: ['goalTest'],
	duplicateRules: DUPLICATE_RULES,
	usualDuplicates: () => 'first',
	ranksBy: 'g',
	keeps: 'frontier',
	picks: 'oldest',
	loop: 'best-first',
	isOptimal: hasUnitCosts,
	// A board is first met at its least depth, but a cheaper and deeper path may then replace it.
	isComplete: (task) => !hasDepthLimit(task) || hasUnitCosts(task) || task.duplicates !== 'cheapest'
};
