import { formatBoard, sameBoard, type Board } from '../puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../puzzle/goals.ts';
import { addsGAndH, defaultDuplicates, type Task } from '../search/task.ts';
import type { LabSettings } from '../settings/lab.ts';
import type { PanelPlan } from '../settings/page.ts';
import { SEARCH_SETTINGS } from '../settings/schema.ts';
import { canTake } from '../settings/to-task.ts';
import { heuristicName } from './heuristic-name.ts';
import type { Dictionary } from './index.ts';

type Convention = keyof Dictionary['options']['brief'];

export const nameOfGoal = (goal: Board) =>
	GOAL_NAMES.find((name) => sameBoard(namedGoal(name, goal), goal));

/** A goal as a setting: by its name, if it has one. */
export const shortGoal = (goal: Board) => nameOfGoal(goal) ?? goal;

/** A goal as it is written in a link. */
export const formatGoal = (goal: Board) => nameOfGoal(goal) ?? formatBoard(goal);

/** The lab's settings for one search, leaving out those that are usual. */
export function settingsFor(task: Task): LabSettings {
	const usual = {
		...SEARCH_SETTINGS,
		duplicates: { byDefault: defaultDuplicates(task.algorithm, task.depthLimit) }
	};
	const unusual = (
		['weight', 'moveOrder', 'tieBreak', 'goalTest', 'duplicates', 'depthLimit'] as const
	).filter((name) => task[name] !== usual[name].byDefault);
	return {
		start: task.start,
		goal: shortGoal(task.goal),
		algorithm: task.algorithm,
		heuristic: task.heuristic ?? undefined,
		...Object.fromEntries(unusual.map((name) => [name, task[name]]))
	};
}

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

/** Null where f is plain g + h. */
export function meaningOfF({ algorithm, weight }: Task, { panel }: Dictionary) {
	if (!addsGAndH(algorithm)) return algorithm === 'greedy' ? panel.fIsH : panel.fIsG;
	return weight === 1 ? null : panel.fIsWeighted(weight);
}

/** A weight, and the conventions in which a search differs from others with the same title. */
export function detailsOf(task: Task, tasks: Task[], text: Dictionary): string {
	const twins = tasks.filter(
		({ algorithm, heuristic }) => algorithm === task.algorithm && heuristic === task.heuristic
	);
	const usualRule = ({ duplicates, algorithm, depthLimit }: Task) =>
		duplicates === defaultDuplicates(algorithm, depthLimit);
	const matters = (name: Convention) =>
		(name === 'weight' && task.weight !== 1) ||
		(!(name === 'duplicates' && twins.every(usualRule)) &&
			twins.some((twin) => valueOf(twin, name) !== valueOf(task, name)));
	return namesFor(task, text)
		.filter(matters)
		.map((name) => text.options.brief[name](valueOf(task, name)))
		.join(', ');
}

/** The shortest names that tell the panels apart, such as "Misplaced" and "Manhattan". */
export function panelNames(tasks: Task[], text: Dictionary, inFull = false): string[] {
	const names = tasks.map((task) => {
		const peers = tasks.filter(({ algorithm }) => algorithm === task.algorithm);
		const heuristicsDiffer = tasks.some(
			({ heuristic }) => heuristic && heuristic !== task.heuristic
		);
		const heuristic =
			task.heuristic &&
			(heuristicsDiffer || inFull) &&
			heuristicName(task.heuristic, text.names.shortHeuristic);
		const algorithm =
			(peers.length < tasks.length || !heuristic || inFull) && text.names.algorithm[task.algorithm];
		const details = detailsOf(task, tasks, text);
		return [algorithm, heuristic, details && `(${details})`].filter(Boolean).join(' ');
	});
	return names.map((name, index) =>
		names.indexOf(name) === names.lastIndexOf(name) ? name : text.names.panel(index)
	);
}
