import type { AlgorithmFacts } from './facts.ts';
import { never } from './guarantees.ts';

/** Beam search. */
export const beam: AlgorithmFacts = {
	group: 'local',
	takes: ['heuristic', 'goalTest', 'beamWidth'],
	duplicateRules: ['first', 'parent', 'none'],
	usualDuplicates: () => 'first',
	ranksBy: 'h',
	keeps: 'layer',
	picks: 'lowest',
	loop: 'beam',
	isOptimal: never,
	isComplete: never
};
