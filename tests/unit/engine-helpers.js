import { expect } from 'vitest';
import { InputError, parseBoard } from '../../src/lib/index.ts';
import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { heuristicOf, startSearch } from '../../src/lib/search/index.ts';
import { listenTo } from '../../src/lib/search/listen-to.ts';
import { labFromQuery } from '../../src/lib/settings/lab.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { planPractice } from '../../src/lib/settings/practice.ts';
import { kebabCase, readSettings, SEARCH_SETTINGS } from '../../src/lib/settings/schema.ts';
import { toTask } from '../../src/lib/settings/to-task.ts';
import { problems } from '../../src/lib/text/en/problems.ts';
import { describeProblem } from '../../src/lib/text/problem.ts';
import { Recording } from '../../src/lib/trace/recording.ts';
import { Trace } from '../../src/lib/trace/trace.ts';
import { keyOf, moved } from './reference-boards.js';

export const taskFor = (options) => toTask(readSettings(SEARCH_SETTINGS, options));
export const untimed = (result) => ({ ...result, ms: undefined });

export function puzzle(text, goalName = 'blank-last') {
	const start = parseBoard(text);
	return { start, goal: namedGoal(goalName, start) };
}

export const EIGHT = puzzle('724/506/831', 'blank-first');
export const FIFTEEN = puzzle('14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3', 'blank-first');

/** Rebuilds each node's board from the moves that the engine announces. */
export function expansionRecorder(start, capacity = Infinity, { algorithm, goal } = {}) {
	const boards = [];
	const expandedBoards = [];
	const recorder = listenTo({
		node(parent, move) {
			const root = algorithm === 'bidirectional' && boards.length > 0 ? goal : start;
			boards.push(parent < 0 ? root : moved(boards[parent], 'UDLR'[move]));
			recorder.full = boards.length >= capacity;
		},
		expansion: (node) => expandedBoards.push(keyOf(boards[node]))
	});
	return Object.assign(recorder, { expandedBoards });
}

/** Records a whole search in batches of `expansions`, as a worker would send them. */
export function record(options, expansions = Infinity) {
	const task = taskFor(options);
	const [recording, trace] = [recordingOf(task), new Trace(task)];
	for (;;) {
		const batch = recording.advance(Infinity, expansions);
		trace.append(batch);
		if (batch.result) return { trace, result: batch.result };
	}
}

export function errorFrom(action) {
	try {
		action();
	} catch (error) {
		expect(error).toBeInstanceOf(InputError);
		return error;
	}
	expect.unreachable('it was accepted');
}

/** Settings as a link holds them. */
export const asText = (settings) =>
	Object.fromEntries(
		Object.entries(settings)
			.filter(([, value]) => value !== undefined)
			.map(([name, value]) => [name, String(value)])
	);

export function planFor(query) {
	const settings = labFromQuery(query);
	return (settings.mode === 'practice' ? planPractice : planLab)(settings);
}
export const messageFor = (query) =>
	describeProblem(errorFrom(() => planFor(query)).problem, problems, kebabCase);

export const searchOf = (task, recorder = null) => startSearch(task, heuristicOf(task), recorder);
export const recordingOf = (task, frontier) => new Recording(task, heuristicOf(task), frontier);
