import { formatBoard, type Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { shuffle } from '../puzzle/shuffle.ts';
import { createSearch } from '../search/index.ts';
import type { Task } from '../search/task.ts';
import type { SettingProblem } from './problems.ts';
import { readSettings, SEARCH_SETTINGS } from './schema.ts';
import { goalFor, toTask } from './to-task.ts';

/**
 * `detours` are the least and most expansions off the solution's path, where picking the next node
 * takes thought. Under 7 moves, Manhattan makes one on too few boards for seeds to differ.
 */
const LEVELS = [
	{ heuristic: 'misplaced', moves: 3, detours: [0, 0] },
	{ heuristic: 'manhattan', moves: 7, detours: [1, 2] },
	{ heuristic: 'manhattan', moves: 8, detours: [3, 6] }
];
const MOST_TRIES = 1000;

const BY_HAND = {
	depthLimit: ['none'],
	algorithm: ['bfs', 'ucs', 'greedy', 'astar'],
	heuristic: ['misplaced', 'manhattan', 'linear-conflict']
};

/** The start and heuristic of a seeded exercise. Links to exercises rely on this never changing. */
export function exerciseFor(
	{ level, seed }: { level: number; seed: number | null },
	given: { start?: string; goal?: string }
) {
	const { heuristic, moves, detours } = LEVELS[level - 1];
	if (given.start !== undefined) return {};
	const settings = readSettings(SEARCH_SETTINGS, { goal: given.goal, heuristic });
	const shape = typeof settings.goal === 'string' ? { rows: 3, cols: 3 } : settings.goal;
	const goal = goalFor(shape, settings.goal);
	let best: { start: Board; misfit: number } = { start: goal, misfit: Infinity };
	for (let attempt = 0; attempt < MOST_TRIES && best.misfit > 0; attempt++) {
		const start = shuffle(goal, {
			method: 'walk',
			moves: moves * 3,
			seed: (seed ?? 1) * MOST_TRIES + attempt
		});
		const result = createSearch(toTask({ ...settings, start, maxNodes: 100 }))?.advance();
		if (!result?.length) continue;
		const made = result.expanded - result.length;
		const misfit =
			Math.abs(result.length - moves) + Math.max(detours[0] - made, made - detours[1], 0);
		if (misfit < best.misfit) best = { start, misfit };
	}
	return { start: formatBoard(best.start), heuristic };
}

export function checkPractice(task: Task) {
	for (const [setting, takes] of Object.entries(BY_HAND)) {
		const value = task[setting as keyof typeof BY_HAND];
		const given = value === Infinity ? 'none' : String(value);
		if (value !== null && !takes.includes(given))
			throw new InputError<SettingProblem>({ code: 'not-for-practice', setting, given, takes });
	}
}
