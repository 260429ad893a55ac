import type { Task } from '../search/task.ts';
import { refuseMisspelt, type Written } from './query.ts';
import { PAGE_NODES, readSettings, SEARCH_SETTINGS } from './schema.ts';
import { toTask } from './to-task.ts';

export const CHECKS = ['solution', 'count', 'order'] as const;
export const CHECK_NAMES = [
	'check',
	'start',
	'goal',
	'algorithm',
	'heuristic',
	'duplicates',
	'expanded'
];

/** The search that a student's work is held against. */
export function planCheck(given: Written): Task {
	refuseMisspelt(given, CHECK_NAMES);
	return toTask(readSettings(SEARCH_SETTINGS, { ...given, maxNodes: PAGE_NODES, maxSeconds: 10 }));
}
