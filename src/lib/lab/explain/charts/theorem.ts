import { heuristicFacts } from '../../../heuristics/named.ts';
import { factsOf, guaranteesOptimal } from '../../../search/algorithms/index.ts';
import type { Task } from '../../../search/task.ts';

/** Whether there are panels of A*, and all of them must expand every node below C* and none above. */
export function theoremHolds(tasks: Task[]): boolean {
	const astars = tasks.filter(({ algorithm }) => {
		const { ranksBy, keeps } = factsOf(algorithm);
		return ranksBy === 'f' && keeps === 'frontier';
	});
	const isPlain = (task: Task) =>
		heuristicFacts(task.heuristic).consistent &&
		guaranteesOptimal(task) &&
		task.weight === 1 &&
		task.goalTest === 'expansion' &&
		task.depthLimit === Infinity;
	return astars.length > 0 && astars.every(isPlain);
}
