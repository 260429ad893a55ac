import { sameShape } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { SettingProblem } from './problems.ts';
import { refuseMisspelt, type Written } from './query.ts';
import { readGiven, SEARCH_SETTINGS, setting, type Given } from './schema.ts';
import { between, oneOf } from './values.ts';

const { start, goal, algorithm, heuristic, weight, duplicates, cost } = SEARCH_SETTINGS;

/** What a program is meant to be. */
export const PROGRAM_SETTINGS = { goal, algorithm, heuristic, weight, duplicates, cost };

/** How to read its output, where the text leaves a doubt. */
export const READINGS = {
	directions: ['blank', 'tiles'],
	cells: ['rows', 'columns'],
	boards: ['path', 'order', 'neither']
} as const;

export const READING_SETTINGS = {
	directions: setting(oneOf(READINGS.directions), null),
	cells: setting(oneOf(READINGS.cells), null),
	boards: setting(oneOf(READINGS.boards), null)
};

export const CHECK_SETTINGS = {
	start,
	...PROGRAM_SETTINGS,
	...READING_SETTINGS,
	/** The program's count of nodes, or 0 if none of its numbers is one. */
	expanded: setting(between(0, 1e12, true), null)
};

/** What is known of a program and one run. Whatever is left out is worked out from its output. */
export type Brief = Given<typeof CHECK_SETTINGS>;

/** Links may also say what is to be checked. */
const SUBJECT = { check: setting(oneOf(['solution', 'count', 'order']), null) };

export const CHECK_NAMES = [...Object.keys(SUBJECT), ...Object.keys(CHECK_SETTINGS)];

export function readBrief(given: Partial<Record<keyof Brief, unknown>>): Brief {
	const brief = readGiven(CHECK_SETTINGS, given);
	const { start, goal } = brief;
	if (start && typeof goal === 'object' && !sameShape(start, goal))
		throw new InputError<SettingProblem>({ code: 'shapes-differ', setting: 'goal', start, goal });
	return brief;
}

export function planCheck(written: Written): Brief {
	refuseMisspelt(written, CHECK_NAMES);
	const { check } = readGiven(SUBJECT, written);
	const brief = readBrief(written);
	return check === 'order' ? { boards: 'order', ...brief } : brief;
}
