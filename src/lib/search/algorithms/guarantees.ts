import { CLOSED_RULES, PATH_RULES, type Task } from '../task.ts';

// The conditions that several algorithms' guarantees rest on.

export const never = () => false;
export const always = () => true;

/** Whether g is the depth, so that shortest and cheapest are the same. */
export const hasUnitCosts = ({ cost }: Task) => cost === 'unit';

export const hasDepthLimit = ({ depthLimit }: Task) => depthLimit !== Infinity;

/**
 * With unequal costs, a goal tested as it is generated may have come by a dear last move, and a
 * depth limit may hide a longer solution that is cheaper.
 */
export const takesCheapestGoal = (task: Task) =>
	hasUnitCosts(task) || (task.goalTest === 'expansion' && !hasDepthLimit(task));

/** Whether no board is ever discarded because another path led to it. */
export const isTreeSearch = ({ duplicates }: Task) =>
	PATH_RULES.some((rule) => rule === duplicates);

export const hasClosedList = ({ duplicates }: Task) =>
	CLOSED_RULES.some((rule) => rule === duplicates);

/** Whether each board is sure to be kept at its least depth, in whatever order nodes are taken. */
export const keepsShallowest = (task: Task) =>
	isTreeSearch(task) || (task.duplicates === 'cheapest' && hasUnitCosts(task));

/** For a search that does not mind how deep it goes. Unlimited, it must not go round in circles. */
export const divesSafely = (task: Task) =>
	hasDepthLimit(task)
		? keepsShallowest(task)
		: task.duplicates !== 'parent' && task.duplicates !== 'none';
