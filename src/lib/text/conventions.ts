import { formatBoard, sameBoard, type Board } from '../puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../puzzle/goals.ts';
import { defaultDuplicates, factsOf, takes } from '../search/algorithms/index.ts';
import type { Task } from '../search/task.ts';
import type { LabSettings } from '../settings/lab.ts';
import type { PanelPlan } from '../settings/page.ts';
import { SEARCH_SETTINGS } from '../settings/schema.ts';
import { USUAL_SEED } from '../settings/to-task.ts';
import { heuristicName } from './heuristic-name.ts';
import type { Dictionary } from './index.ts';

export const nameOfGoal = (goal: Board) =>
	GOAL_NAMES.find((name) => sameBoard(namedGoal(name, goal), goal));

/** A goal as a setting: by its name, if it has one. */
export const shortGoal = (goal: Board) => nameOfGoal(goal) ?? goal;

/** A goal as it is written in a link. */
export const formatGoal = (goal: Board) => nameOfGoal(goal) ?? formatBoard(goal);

/** The settings that a search's counts depend on, in the order in which they are told. */
const RULES = [
	'cost',
	'weight',
	'beamWidth',
	'climb',
	'sideways',
	'restarts',
	'seed',
	'moveOrder',
	'tieBreak',
	'goalTest',
	'duplicates',
	'depthLimit'
] as const;
type Rule = (typeof RULES)[number];
type Convention = 'start' | 'goal' | Rule;

/** At their defaults these go without saying. */
const SILENT: Rule[] = ['cost', 'weight', 'sideways', 'restarts', 'depthLimit'];

function rulesOf({ algorithm, restarts }: Task): Rule[] {
	const leavesNothingToChance = takes(algorithm, 'restarts') && restarts === 0;
	return RULES.filter(
		(rule) => takes(algorithm, rule) && !(rule === 'seed' && leavesNothingToChance)
	);
}

function isUsual(task: Task, rule: Rule) {
	if (rule === 'duplicates') return task.duplicates === defaultDuplicates(task);
	return task[rule] === (rule === 'seed' ? USUAL_SEED : SEARCH_SETTINGS[rule].byDefault);
}

const unusualRules = (task: Task) => rulesOf(task).filter((rule) => !isUsual(task, rule));

function valueOf(task: Task, name: Convention) {
	if (name === 'start') return formatBoard(task.start);
	return name === 'goal' ? formatGoal(task.goal) : task[name];
}

const inWords = (task: Task, names: Convention[], { options }: Dictionary) =>
	names.map((name) => (options.brief[name] as (value: unknown) => string)(valueOf(task, name)));

const ownBoards = ({ spec }: PanelPlan) =>
	(['start', 'goal'] as const).filter((name) => spec[name]);

/** The lab's settings for one search, leaving out those that are usual. */
export const settingsFor = (task: Task): LabSettings => ({
	start: task.start,
	goal: shortGoal(task.goal),
	algorithm: task.algorithm,
	heuristic: task.heuristic ?? undefined,
	...Object.fromEntries(unusualRules(task).map((rule) => [rule, task[rule]]))
});

/** The rules that a panel's counts depend on. */
export function conventionsOf(panel: PanelPlan, text: Dictionary): string[] {
	const { task } = panel;
	const rules = rulesOf(task).filter((rule) => !(SILENT.includes(rule) && isUsual(task, rule)));
	return inWords(task, [...ownBoards(panel), ...rules], text);
}

/** Only those that differ from the defaults. */
export const unusualConventionsOf = (panel: PanelPlan, text: Dictionary) =>
	inWords(panel.task, [...ownBoards(panel), ...unusualRules(panel.task)], text);

/** Null where f is plain g + h. */
export function meaningOfF({ algorithm, weight }: Task, { panel }: Dictionary) {
	const weighted = weight === 1 ? null : panel.fIsWeighted(weight);
	return { f: weighted, g: panel.fIsG, h: panel.fIsH }[factsOf(algorithm).ranksBy];
}

/** A weight, and the conventions in which a search differs from others with the same title. */
export function detailsOf(task: Task, tasks: Task[], text: Dictionary): string {
	const twins = tasks.filter(
		({ algorithm, heuristic }) => algorithm === task.algorithm && heuristic === task.heuristic
	);
	const matters = (name: Convention) =>
		(name === 'weight' && task.weight !== 1) ||
		(!(name === 'duplicates' && twins.every((twin) => isUsual(twin, name))) &&
			twins.some((twin) => valueOf(twin, name) !== valueOf(task, name)));
	const names: Convention[] = ['start', 'goal', ...rulesOf(task)];
	return inWords(task, names.filter(matters), text).join(', ');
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
