import { fitsGoal, HEURISTICS } from '../heuristics/named.ts';
import { namesIn } from '../heuristics/parts.ts';
import { sameShape, type Board, type Shape } from '../puzzle/board.ts';
import { namedGoal, type GoalName } from '../puzzle/goals.ts';
import { InputError } from '../puzzle/input-error.ts';
import { defaultDuplicates, factsOf, takes, type Algorithm } from '../search/algorithms/index.ts';
import { MEMORY_BUDGET, nodesThatFit } from '../search/memory.ts';
import type { Task } from '../search/task.ts';
import type { SettingProblem } from './problems.ts';
import type { Read, SEARCH_SETTINGS, SearchSetting } from './schema.ts';

export type SearchSettings = Read<typeof SEARCH_SETTINGS>;

export const USUAL_SEED = 1;

/** Whether an algorithm has any use for a setting with this value. */
export function canTake(algorithm: Algorithm, setting: SearchSetting, value?: unknown) {
	if (setting !== 'duplicates' || value == null) return takes(algorithm, setting);
	return factsOf(algorithm).duplicateRules.some((rule) => rule === value);
}

export function refuse(algorithm: Algorithm, setting: SearchSetting, value: unknown): never {
	throw new InputError<SettingProblem>({
		code: 'not-for-algorithm',
		setting,
		algorithm,
		given: String(value),
		takes: setting === 'duplicates' ? factsOf(algorithm).duplicateRules : []
	});
}

export function goalFor(start: Shape, goal: Board | GoalName): Board {
	if (typeof goal === 'string') return namedGoal(goal, start);
	if (sameShape(start, goal)) return goal;
	throw new InputError<SettingProblem>({ code: 'shapes-differ', setting: 'goal', start, goal });
}

/** Refuses a heuristic that is not defined for the goal, or whose table would be too large. */
export function heuristicFor(goal: Board, formula: string, setting = 'heuristic'): string {
	const heuristic = namesIn(formula).find((name) => !fitsGoal(name, goal));
	if (!heuristic) return formula;
	const { mostCells } = HEURISTICS[heuristic];
	throw new InputError<SettingProblem>(
		mostCells
			? { code: 'board-too-large', setting, heuristic, mostCells, shape: goal }
			: { code: 'needs-centre-blank', setting, heuristic }
	);
}

/** Fills in the defaults that depend on other settings. */
export function toTask(settings: SearchSettings): Task {
	const { start, algorithm, duplicates } = settings;
	if (!start) throw new InputError<SettingProblem>({ code: 'missing-setting', setting: 'start' });
	if (!canTake(algorithm, 'duplicates', duplicates)) refuse(algorithm, 'duplicates', duplicates);
	const goal = goalFor(start, settings.goal);
	return {
		...settings,
		start,
		goal,
		heuristic: takes(algorithm, 'heuristic') ? heuristicFor(goal, settings.heuristic) : null,
		duplicates: duplicates ?? defaultDuplicates(settings),
		seed: (takes(algorithm, 'seed') ? settings.seed : null) ?? USUAL_SEED,
		maxNodes: settings.maxNodes ?? nodesThatFit(MEMORY_BUDGET, start.cells.length)
	};
}
