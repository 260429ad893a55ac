import type { HeuristicFacts } from '../../heuristics/named.ts';
import { DUPLICATE_RULES, type Task } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import {
	hasClosedList,
	hasDepthLimit,
	hasUnitCosts,
	isTreeSearch,
	takesCheapestGoal
} from './guarantees.ts';

/** A closed list never reopens a board, so the first path expanded there must be the cheapest. */
const closesOnCheapest = (task: Task, { consistent }: HeuristicFacts) =>
	hasClosedList(task) && consistent && task.weight <= 1;

const keepsCheapest = (task: Task, heuristic: HeuristicFacts) =>
	isTreeSearch(task) || task.duplicates === 'cheapest' || closesOnCheapest(task, heuristic);

/** A*, and with a weight above 1, weighted A*. */
export const astar: AlgorithmFacts = {
	group: 'informed',
	takes: ['heuristic', 'weight', 'tieBreak', 'goalTest'],
	duplicateRules: DUPLICATE_RULES,
	usualDuplicates: () => 'cheapest',
	ranksBy: 'f',
	keeps: 'frontier',
	picks: 'lowest',
	loop: 'best-first',
	isOptimal: (task, heuristic) =>
		heuristic.admissible &&
		task.weight <= 1 &&
		keepsCheapest(task, heuristic) &&
		takesCheapestGoal(task),
	isComplete: (task, heuristic) =>
		!hasDepthLimit(task) ||
		isTreeSearch(task) ||
		(hasUnitCosts(task) && keepsCheapest(task, heuristic))
};
