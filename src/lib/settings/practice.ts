import { sameBoard, type Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { shuffle } from '../puzzle/shuffle.ts';
import { createSearch } from '../search/index.ts';
import type { Task } from '../search/task.ts';
import { refuseUnread, type LabSettings } from './lab.ts';
import { PAGE_SETTINGS } from './page-settings.ts';
import { planLab, type LabPlan } from './page.ts';
import type { PanelSpec } from './panels.ts';
import type { SettingProblem } from './problems.ts';
import { SEARCH_SETTINGS, withDefaults } from './schema.ts';
import { goalFor, toTask } from './to-task.ts';

/**
 * The least and most moves, and `detours`: expansions off the solution's path, where picking the
 * next node takes thought. Few boards are this near the goal, so one length would make a small pool.
 */
const LEVELS = [
	{ heuristic: 'misplaced', moves: [3, 5], detours: [0, 0] },
	{ heuristic: 'manhattan', moves: [6, 9], detours: [1, 2] },
	{ heuristic: 'manhattan', moves: [7, 10], detours: [3, 6] }
];
const MOST_TRIES = 1000;
const MOST_REDRAWS = 20;

const outside = (value: number, [least, most]: number[]) =>
	Math.max(least - value, value - most, 0);

const BY_HAND = {
	depthLimit: ['none'],
	cost: ['unit'],
	duplicates: ['cheapest', 'first', 'path', 'parent', 'none'],
	algorithm: ['bfs', 'ucs', 'greedy', 'astar'],
	heuristic: ['misplaced', 'manhattan', 'linear-conflict']
};

/** The start and heuristic of a seeded exercise. Links to exercises rely on this never changing. */
export function exerciseFor(
	{ level, seed }: { level: number; seed: number | null },
	given: PanelSpec
): Pick<PanelSpec, 'start' | 'heuristic'> {
	const { heuristic, moves, detours } = LEVELS[level - 1];
	if (given.start !== undefined) return {};
	const settings = withDefaults(SEARCH_SETTINGS, { goal: given.goal, heuristic });
	const shape = typeof settings.goal === 'string' ? { rows: 3, cols: 3 } : settings.goal;
	const goal = goalFor(shape, settings.goal);
	let best: { start: Board; misfit: number } = { start: goal, misfit: Infinity };
	for (let attempt = 0; attempt < MOST_TRIES && best.misfit > 0; attempt++) {
		const start = shuffle(goal, {
			method: 'walk',
			// A walk of even length ends an even number of moves away.
			moves: moves[1] * 3 + (attempt % 2),
			seed: (seed ?? 1) * MOST_TRIES + attempt
		});
		const result = createSearch(toTask({ ...settings, start, maxNodes: 100 }))?.advance();
		if (!result?.length) continue;
		const misfit =
			outside(result.length, moves) + outside(result.expanded - result.length, detours);
		if (misfit < best.misfit) best = { start, misfit };
	}
	return { start: best.start, heuristic };
}

/** A seed whose start is not `last`. Redraws are limited, as a tiny puzzle may have no other. */
export function anotherSeed(
	level: number,
	goal: PanelSpec['goal'],
	last: Board,
	draw: () => number
) {
	for (let redraws = 0; ; redraws++) {
		const seed = draw();
		if (
			redraws === MOST_REDRAWS ||
			!sameBoard(exerciseFor({ level, seed }, { goal }).start as Board, last)
		)
			return seed;
	}
}

/** Like `planLab`, with the exercise's start and heuristic where the settings have none. */
export function planPractice(settings: LabSettings): LabPlan {
	refuseUnread(settings);
	const exercise = exerciseFor(withDefaults(PAGE_SETTINGS, settings), settings);
	const plan = planLab({
		algorithm: SEARCH_SETTINGS.algorithm.byDefault,
		...exercise,
		...settings
	});
	checkPractice(plan.panels[0].task);
	return plan;
}

function checkPractice(task: Task) {
	for (const [setting, takes] of Object.entries(BY_HAND)) {
		const value = task[setting as keyof typeof BY_HAND];
		const given = value === Infinity ? 'none' : String(value);
		if (value !== null && !takes.includes(given))
			throw new InputError<SettingProblem>({ code: 'not-for-practice', setting, given, takes });
	}
}
