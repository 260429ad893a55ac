import type { HeuristicFacts } from '../../heuristics/named.ts';
import type { DuplicateRule, Task } from '../task.ts';

export const ALGORITHM_GROUPS = ['uninformed', 'informed', 'local'] as const;
export type AlgorithmGroup = (typeof ALGORITHM_GROUPS)[number];

/** The settings that only some algorithms have a use for. */
export const OWN_SETTINGS = [
	'heuristic',
	'weight',
	'tieBreak',
	'goalTest',
	'climb',
	'sideways',
	'restarts',
	'beamWidth',
	'seed'
] as const;

export type Loop = 'best-first' | 'deepening' | 'bidirectional' | 'beam' | 'climbing' | 'annealing';

/** All that the rest of the code asks about one algorithm. */
export interface AlgorithmFacts {
	group: AlgorithmGroup;
	takes: readonly (typeof OWN_SETTINGS)[number][];
	duplicateRules: readonly DuplicateRule[];
	usualDuplicates(hasDepthLimit: boolean): DuplicateRule;
	/** Whether its f is g + weight·h, g alone or h alone. */
	ranksBy: 'f' | 'g' | 'h';
	keeps: 'frontier' | 'path' | 'layer' | 'node';
	/** How it chooses the next node. */
	picks:
		| 'oldest'
		| 'deepest'
		| 'lowest'
		| 'within-depth'
		| 'within-bound'
		| 'best-child'
		| 'random-move';
	/** Named and not imported, so that a page can read the facts while its worker has the loops. */
	loop: Loop;
	/** Whether a solution that it finds is sure to be a cheapest one. */
	isOptimal(task: Task, heuristic: HeuristicFacts): boolean;
	/** Whether, given time and memory, it finds a solution whenever one lies within the depth limit. */
	isComplete(task: Task, heuristic: HeuristicFacts): boolean;
}
