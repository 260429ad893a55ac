import type { Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { SettingProblem } from './problems.ts';
import { refuseMisspelt, type Written } from './query.ts';
import { readSettings, SEARCH_SETTINGS, setting } from './schema.ts';
import { goalFor, heuristicFor } from './to-task.ts';
import { heuristic } from './values.ts';

export const AUDIT_SETTINGS = {
	heuristic: SEARCH_SETTINGS.heuristic,
	against: setting(heuristic, 'misplaced'),
	goal: SEARCH_SETTINGS.goal
};
export const AUDIT_NAMES = Object.keys(AUDIT_SETTINGS);
const LARGEST = { rows: 3, cols: 3 };

export function planAudit(given: Written): { heuristic: string; against: string; goal: Board } {
	refuseMisspelt(given, AUDIT_NAMES);
	const read = readSettings(AUDIT_SETTINGS, given);
	const goal = typeof read.goal === 'string' ? goalFor(LARGEST, read.goal) : read.goal;
	if (goal.cells.length > LARGEST.rows * LARGEST.cols)
		throw new InputError<SettingProblem>({ code: 'too-large-to-check', setting: 'goal' });
	return {
		heuristic: heuristicFor(goal, read.heuristic),
		against: heuristicFor(goal, read.against, 'against'),
		goal
	};
}
