import { DUPLICATE_RULES } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { divesSafely, never } from './guarantees.ts';

/** Greedy best-first search. */
export const greedy: AlgorithmFacts = {
	group: 'informed',
	takes: ['heuristic', 'tieBreak', 'goalTest'],
	duplicateRules: DUPLICATE_RULES,
	// Under a depth limit, `first` would hide short routes to boards first met on long ones.
	usualDuplicates: (hasDepthLimit) => (hasDepthLimit ? 'cheapest' : 'first'),
	ranksBy: 'h',
	keeps: 'frontier',
	picks: 'lowest',
	loop: 'best-first',
	isOptimal: never,
	isComplete: divesSafely
};
