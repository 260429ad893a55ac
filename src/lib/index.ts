import type { HeuristicName } from './heuristics/named.ts';
import { formatBoard as shortForm, type Board } from './puzzle/board.ts';
import type { GoalName } from './puzzle/goals.ts';
import { InputError, word } from './puzzle/input-error.ts';
import { notesOn, readBoard } from './puzzle/read/index.ts';
import { shuffle, type Shuffle } from './puzzle/shuffle.ts';
import { createSearch } from './search/index.ts';
import { UNSOLVABLE, type Result } from './search/search.ts';
import type { Task } from './search/task.ts';
import { readSettings, SEARCH_SETTINGS, SHUFFLE_SETTINGS } from './settings/schema.ts';
import { goalFor, toTask } from './settings/to-task.ts';
import type { BoardInput } from './settings/values.ts';
import { checkWith } from './study/check/library.ts';
import type { CheckOptions, CheckResult, Mistake } from './study/check/library.ts';
import { readingNotes } from './text/en/board-problems.ts';
import { problems } from './text/en/problems.ts';
import { describeProblem, type Problem } from './text/problem.ts';

export { InputError };
export type { Board, BoardInput, CheckOptions, CheckResult, Mistake, Problem, Result };

export interface SolveOptions extends Partial<Omit<Task, 'start' | 'goal' | 'heuristic'>> {
	start: BoardInput;
	goal?: GoalName | BoardInput;
	/** A name, or a formula over names such as `max(misplaced, 2*manhattan)`. */
	heuristic?: HeuristicName | (string & {});
}

export interface SolveResult extends Result {
	/** What was guessed or left out in reading a board. Absent if nothing was. */
	notes?: string[];
}

export interface RandomBoardOptions extends Partial<Shuffle> {
	rows?: number;
	cols?: number;
	goal?: GoalName | BoardInput;
}

/** Reads a board in any usual notation, or throws an `InputError` that says what is wrong. */
export const parseBoard = (text: string): Board => inEnglish(() => readBoard(String(text)).board);

/** The short form of a board, such as `724/506/831`. Throws an `InputError` on a bad board. */
export function formatBoard(given: BoardInput): string {
	return inEnglish(() => {
		const { board } = readOptions({ board: SEARCH_SETTINGS.start }, { board: given });
		if (!board) throw new InputError<Problem>({ code: 'missing-setting', setting: 'board' });
		return shortForm(board);
	});
}

/** Runs one search to its end. Throws an `InputError` on a bad option. */
export function solve(options: SolveOptions): SolveResult {
	return inEnglish(() => {
		const settings = readOptions(SEARCH_SETTINGS, options);
		const result = createSearch(toTask(settings))?.advance() ?? { ...UNSOLVABLE };
		const notes = [options.start, typeof settings.goal === 'string' ? null : options.goal]
			.flatMap((board) => (typeof board === 'string' ? notesOn(board) : []))
			.map((note) => word(readingNotes, note));
		return notes.length > 0 ? { ...result, notes } : result;
	});
}

/** Checks all that a program printed. Throws an `InputError` on a bad option. */
export const check = (options: CheckOptions): CheckResult =>
	inEnglish(() => checkWith(options, readOptions));

/** A random board from which `goal` can be reached. A goal given as a board sets the size. */
export function randomBoard(options: RandomBoardOptions = {}): Board {
	return inEnglish(() => {
		const { goal, seed, ...settings } = readOptions(SHUFFLE_SETTINGS, options);
		if (options.moves != null && options.method == null) settings.method = 'walk';
		const { rows, cols } = typeof goal === 'string' ? settings : goal;
		const shape = { rows: options.rows ?? rows, cols: options.cols ?? cols };
		return shuffle(goalFor(shape, goal), { ...settings, seed: seed ?? Math.random() * 2 ** 32 });
	});
}

/** A misspelt option would otherwise fall back to its default unnoticed. */
const readOptions: typeof readSettings = (schema, options) => {
	const given: Record<string, unknown> = options ?? {};
	if (typeof given !== 'object' || Array.isArray(given))
		throw new InputError<Problem>({
			code: 'not-options',
			setting: 'options',
			given: String(given)
		});
	for (const setting in given) {
		if (!Object.hasOwn(schema, setting))
			throw new InputError<Problem>({
				code: 'unknown-setting',
				setting,
				known: Object.keys(schema)
			});
		if (schema[setting].takes.kind === 'board' && typeof given[setting] === 'number')
			throw new InputError<Problem>({
				code: 'number-for-board',
				setting,
				given: String(given[setting])
			});
	}
	return readSettings(schema, given as typeof options);
};

function inEnglish<Value>(read: () => Value): Value {
	try {
		return read();
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		throw new InputError(error.problem, describeProblem(error.problem, problems, String));
	}
}
