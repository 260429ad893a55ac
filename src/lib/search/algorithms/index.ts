import { heuristicFacts } from '../../heuristics/named.ts';
import type { Task } from '../task.ts';
import { annealing } from './annealing.ts';
import { astar } from './astar.ts';
import { beam } from './beam.ts';
import { bfs } from './bfs.ts';
import { bidirectional } from './bidirectional.ts';
import { dfs } from './dfs.ts';
import { OWN_SETTINGS, type AlgorithmFacts } from './facts.ts';
import { greedy } from './greedy.ts';
import { hillClimbing } from './hill-climbing.ts';
import { idastar } from './idastar.ts';
import { ids } from './ids.ts';
import { ucs } from './ucs.ts';

export { ALGORITHM_GROUPS } from './facts.ts';
export type { AlgorithmFacts, AlgorithmGroup, Loop } from './facts.ts';

/** In the order of the pickers. */
const FACTS = {
	bfs,
	ucs,
	dfs,
	ids,
	bidirectional,
	greedy,
	astar,
	idastar,
	'hill-climbing': hillClimbing,
	beam,
	annealing
};

export type Algorithm = keyof typeof FACTS;
export const ALGORITHMS = Object.keys(FACTS) as Algorithm[];

export const factsOf = (algorithm: Algorithm): AlgorithmFacts => FACTS[algorithm];

/** Whether an algorithm has any use for a setting. */
export function takes(algorithm: Algorithm, setting: string): boolean {
	const own = OWN_SETTINGS.find((name) => name === setting);
	return own === undefined || FACTS[algorithm].takes.includes(own);
}

export const defaultDuplicates = (task: Pick<Task, 'algorithm' | 'depthLimit'>) =>
	FACTS[task.algorithm].usualDuplicates(task.depthLimit !== Infinity);

export const guaranteesOptimal = (task: Task) =>
	FACTS[task.algorithm].isOptimal(task, heuristicFacts(task.heuristic));

/** Only then does a search that ends at the depth limit prove that no solution lies within it. */
export const isComplete = (task: Task) =>
	FACTS[task.algorithm].isComplete(task, heuristicFacts(task.heuristic));
