import type { Task } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { never } from './guarantees.ts';

/** Hill climbing, which here goes down: to a child of lower h. */
export const hillClimbing: AlgorithmFacts = {
	group: 'local',
	takes: ['heuristic', 'goalTest', 'climb', 'sideways', 'restarts', 'seed'],
	duplicateRules: ['parent', 'none'],
	usualDuplicates: () => 'parent',
	ranksBy: 'h',
	keeps: 'node',
	picks: 'best-child',
	loop: 'climbing',
	isOptimal: never,
	isComplete: never
};

/** The moves of a restart's random walk. */
export const walkLength = ({ goal }: Task) => goal.cells.length;
