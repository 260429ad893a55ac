import type { Heuristic } from '../lib/heuristics/heuristic.ts';
import { prepareHeuristic } from '../lib/heuristics/index.ts';
import { formatBoard, sameBoard, type Board } from '../lib/puzzle/board.ts';
import { finish } from '../lib/puzzle/job.ts';
import { isSolvable } from '../lib/puzzle/parity.ts';
import { notesOn } from '../lib/puzzle/read/index.ts';
import { readPuzzles, type Puzzles } from '../lib/puzzle/read/puzzles.ts';
import { takes } from '../lib/search/algorithms/index.ts';
import { createSearch } from '../lib/search/index.ts';
import { UNSOLVABLE, type Result } from '../lib/search/result.ts';
import type { Task } from '../lib/search/task.ts';
import { withGoal } from '../lib/settings/experiment.ts';
import {
	kebabCase,
	readGiven,
	SEARCH_SETTING_NAMES,
	SEARCH_SETTINGS,
	withDefaults
} from '../lib/settings/schema.ts';
import { toTask } from '../lib/settings/to-task.ts';
import { readArguments, UsageError } from './arguments.ts';
import { noteOtherGoals, spellGoal } from './goals.ts';
import { noteReading, readText } from './input.ts';
import { note, print } from './output.ts';

const asLines = ({ start, goal }: Task, result: Result) =>
	Object.entries({
		start: formatBoard(start),
		goal: spellGoal(goal),
		...result,
		ms: result.ms.toFixed(2)
	})
		.filter(([, value]) => value !== null)
		.map(([name, value]) => `${name.padEnd(12)} ${value}\n`)
		.join('');

const asJson = ({ start, goal }: Task, result: Result) =>
	`${JSON.stringify({ ...result, start: formatBoard(start), goal: formatBoard(goal) })}\n`;

async function puzzlesFrom(
	start: Board | undefined,
	path: string | undefined,
	pairs: boolean
): Promise<Puzzles> {
	if (start && path) throw new UsageError('Give either a file or --start, not both.');
	if (start && pairs) throw new UsageError('--pairs is for a file. With --start, use --goal.');
	if (start) return { starts: [start], goals: null, notes: [] };
	if (!path && process.stdin.isTTY)
		throw new UsageError('Give a board with --start, a file, or - for standard input.');
	return readPuzzles(await readText(path ?? '-'), pairs);
}

export async function solve(args: string[]): Promise<number> {
	const { settings, has, path } = readArguments(args, SEARCH_SETTING_NAMES, ['json', 'pairs']);
	const given = readGiven(SEARCH_SETTINGS, settings);
	const { starts, goals, notes } = withGoal(
		await puzzlesFrom(given.start, path, has('pairs')),
		given.goal
	);
	const prepare = (index: number) => {
		const own = { start: starts[index], goal: goals?.[index] ?? given.goal };
		const task = toTask(withDefaults(SEARCH_SETTINGS, { ...given, ...own }));
		return { task, heuristic: null as Heuristic | null };
	};
	let shared = prepare(0);
	const { algorithm } = shared.task;

	noteReading([...notesOn(settings.start ?? ''), ...notesOn(settings.goal ?? ''), ...notes]);
	for (const name of SEARCH_SETTING_NAMES)
		if (name in given && !takes(algorithm, name))
			note(`--${kebabCase(name)} is skipped, as ${algorithm} has no use for it.`);

	let [code, noted] = [0, false];
	for (const [index, start] of starts.entries()) {
		if (goals && !sameBoard(goals[index], shared.task.goal)) shared = prepare(index);
		const task = { ...shared.task, start };
		let result = UNSOLVABLE;
		if (isSolvable(start, task.goal)) {
			shared.heuristic ??= finish(prepareHeuristic(task.heuristic, task.goal, task.cost));
			result = createSearch(task, shared.heuristic)?.advance() ?? result;
		} else if (!noted) {
			noteOtherGoals(start, task.goal);
			noted = true;
		}
		await print(
			has('json') ? asJson(task, result) : (index > 0 ? '\n' : '') + asLines(task, result)
		);
		if (result.status !== 'solved') code = 1;
	}
	return code;
}
