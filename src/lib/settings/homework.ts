import { GOAL_NAMES } from '../puzzle/goals.ts';
import { PAGE_SETTINGS } from './page-settings.ts';
import { refuseMisspelt, type Written } from './query.ts';
import { readSettings, SEED, setting } from './schema.ts';
import { between, oneOf } from './values.ts';

const MOST_STUDENTS = 500;

export const HOMEWORK_SETTINGS = {
	students: setting(between(1, MOST_STUDENTS, true), 30),
	level: PAGE_SETTINGS.level,
	goal: setting(oneOf(GOAL_NAMES), 'blank-last'),
	seed: setting(SEED, 1)
};
export const HOMEWORK_NAMES = Object.keys(HOMEWORK_SETTINGS);

/** `roster` has a name on each line. With any, they are the students. */
export function planHomework(given: Written, roster = '') {
	refuseMisspelt(given, HOMEWORK_NAMES);
	const names = roster
		.split(/[\r\n]+/)
		.map((line) => line.trim().replace(/\s+/g, ' '))
		.filter(Boolean);
	return {
		...readSettings(HOMEWORK_SETTINGS, {
			...given,
			...(names.length > 0 && { students: names.length })
		}),
		names
	};
}

export type HomeworkPlan = ReturnType<typeof planHomework>;
