import { DUPLICATE_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { hasDepthLimit, hasUnitCosts, isTreeSearch, takesCheapestGoal } from './guarantees.ts';

/** Uniform-cost search. */
export const ucs: AlgorithmFacts = {
	group: 'uninformed',
	takes: ['tieBreak', 'goalTest'],
	duplicateRules: DUPLICATE_RULES,
	usualDuplicates: () => 'cheapest',
	ranksBy: 'g',
	keeps: 'frontier',
	picks: 'lowest',
	loop: 'best-first',
	isOptimal: (task) =>
		takesCheapestGoal(task) && (hasUnitCosts(task) || task.duplicates !== 'first'),
	isComplete: (task) => !hasDepthLimit(task) || hasUnitCosts(task) || isTreeSearch(task)
};
