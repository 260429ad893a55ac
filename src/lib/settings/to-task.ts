import { namesIn } from '../heuristics/index.ts';
import { MOST_CELLS } from '../heuristics/named.ts';
import { sameShape, type Board, type Shape } from '../puzzle/board.ts';
import { namedGoal, type GoalName } from '../puzzle/goals.ts';
import { InputError } from '../puzzle/input-error.ts';
import * as task from '../search/task.ts';
import type { SettingProblem } from './problems.ts';
import type { Read, SEARCH_SETTINGS, SearchSetting } from './schema.ts';

export type SearchSettings = Read<typeof SEARCH_SETTINGS>;

/** Whether an algorithm has any use for a setting with this value. */
export function canTake(algorithm: task.Algorithm, setting: SearchSetting, value?: unknown) {
	if (setting === 'heuristic') return task.isInformed(algorithm);
	if (setting === 'weight') return task.addsGAndH(algorithm);
	if (setting === 'tieBreak') return task.breaksTies(algorithm);
	if (setting !== 'duplicates' || value == null) return true;
	return task.duplicateRulesFor(algorithm).includes(value as task.DuplicateRule);
}

export function refuse(algorithm: task.Algorithm, setting: SearchSetting, value: unknown): never {
	throw new InputError<SettingProblem>({
		code: 'not-for-algorithm',
		setting,
		algorithm,
		given: String(value),
		takes: setting === 'duplicates' ? task.duplicateRulesFor(algorithm) : []
	});
}

export function goalFor(start: Shape, goal: Board | GoalName): Board {
	if (typeof goal === 'string') return namedGoal(goal, start);
	if (sameShape(start, goal)) return goal;
	throw new InputError<SettingProblem>({ code: 'shapes-differ', setting: 'goal', start, goal });
}

/** Refuses a heuristic whose table would be too large for the board. */
export function heuristicFor(shape: Shape, formula: string, setting = 'heuristic'): string {
	for (const heuristic of namesIn(formula)) {
		const mostCells = MOST_CELLS[heuristic] ?? Infinity;
		if (shape.rows * shape.cols > mostCells)
			throw new InputError<SettingProblem>({
				code: 'board-too-large',
				setting,
				heuristic,
				mostCells,
				shape
			});
	}
	return formula;
}

/** Fills in the defaults that depend on other settings. */
export function toTask(settings: SearchSettings): task.Task {
	const { start, algorithm, duplicates, depthLimit } = settings;
	if (!start) throw new InputError<SettingProblem>({ code: 'missing-setting', setting: 'start' });
	if (!canTake(algorithm, 'duplicates', duplicates)) refuse(algorithm, 'duplicates', duplicates);
	return {
		cost: 'unit',
		climb: 'steepest',
		sideways: 0,
		restarts: 0,
		beamWidth: 3,
		seed: 1,
		...settings,
		start,
		goal: goalFor(start, settings.goal),
		heuristic: task.isInformed(algorithm) ? heuristicFor(start, settings.heuristic) : null,
		duplicates: duplicates ?? task.defaultDuplicates(algorithm, depthLimit)
	};
}
