import { formatBoard, sameBoard, type Board } from '../../puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../../puzzle/goals.ts';
import { defaultDuplicates, type Task } from '../../search/task.ts';
import type { PanelPlan } from '../../settings/page.ts';
import { canTake } from '../../settings/to-task.ts';
import type { Dictionary } from '../../text/index.ts';

type Convention = keyof Dictionary['options']['brief'];

export const nameOfGoal = (goal: Board) =>
	GOAL_NAMES.find((name) => sameBoard(namedGoal(name, goal), goal));

/** A goal as it is written in a link. */
export const formatGoal = (goal: Board) => nameOfGoal(goal) ?? formatBoard(goal);

function valueOf(task: Task, name: Convention): string {
	if (name === 'start') return formatBoard(task.start);
	return name === 'goal' ? formatGoal(task.goal) : String(task[name]);
}

const namesFor = (task: Task, text: Dictionary) =>
	(Object.keys(text.options.brief) as Convention[]).filter((name) => canTake(task.algorithm, name));

/** The rules that a panel's counts depend on. */
export function conventionsOf({ task, spec }: PanelPlan, text: Dictionary): string[] {
	const unremarkable: Partial<Record<Convention, boolean>> = {
		start: !spec.start,
		goal: !spec.goal,
		weight: task.weight === 1,
		depthLimit: task.depthLimit === Infinity
	};
	return namesFor(task, text)
		.filter((name) => !unremarkable[name])
		.map((name) => text.options.brief[name](valueOf(task, name)));
}

/** The shortest names that tell the panels apart, such as "Misplaced" and "Manhattan". */
export function panelNames(tasks: Task[], text: Dictionary): string[] {
	const names = tasks.map((task) => {
		const peers = tasks.filter(({ algorithm }) => algorithm === task.algorithm);
		const twins = peers.filter(({ heuristic }) => heuristic === task.heuristic);
		const differing = namesFor(task, text).filter((name) => {
			const follows = ({ duplicates, algorithm, depthLimit }: Task) =>
				name === 'duplicates' && duplicates === defaultDuplicates(algorithm, depthLimit);
			return (
				!twins.every(follows) && twins.some((twin) => valueOf(twin, name) !== valueOf(task, name))
			);
		});
		const heuristicsDiffer = tasks.some(
			({ heuristic }) => heuristic && heuristic !== task.heuristic
		);
		const heuristic =
			task.heuristic && heuristicsDiffer && text.names.shortHeuristic[task.heuristic];
		const algorithm =
			(peers.length < tasks.length || !heuristic) && text.names.algorithm[task.algorithm];
		const details = differing
			.map((name) => text.options.brief[name](valueOf(task, name)))
			.join(', ');
		return [algorithm, heuristic, details && `(${details})`].filter(Boolean).join(' ');
	});
	return names.map((name, index) =>
		names.indexOf(name) === names.lastIndexOf(name) ? name : text.names.panel(index)
	);
}
