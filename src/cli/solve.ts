import { formatBoard, type Board } from '../lib/puzzle/board.ts';
import { InputError, word } from '../lib/puzzle/input-error.ts';
import { readBoard } from '../lib/puzzle/read/index.ts';
import { isTableOfBoards, readBoardList } from '../lib/puzzle/read/list.ts';
import { createSearch } from '../lib/search/index.ts';
import { UNSOLVABLE, type Result } from '../lib/search/search.ts';
import { readSettings, SEARCH_SETTING_NAMES, SEARCH_SETTINGS } from '../lib/settings/schema.ts';
import { toTask } from '../lib/settings/to-task.ts';
import { readingNotes } from '../lib/text/en/board-problems.ts';
import { readArguments, readText, UsageError } from './arguments.ts';

const SIGNS_OF_A_LIST = ['several-boards', 'text-too-long', 'side-out-of-range'];

/** One board in any notation, or else a list of them. */
function boardsIn(text: string): Board[] {
	try {
		const { board, notes } = readBoard(text);
		for (const note of notes) console.error(`note: ${word(readingNotes, note)}`);
		return [board];
	} catch (error) {
		try {
			return readBoardList(text).map(({ board }) => board);
		} catch (listError) {
			// Without a sign of several boards, it is likelier one bad board than a bad list.
			const isList =
				(error instanceof InputError && SIGNS_OF_A_LIST.includes(error.problem.code)) ||
				isTableOfBoards(text);
			throw isList ? listError : error;
		}
	}
}

const asLines = (start: Board, result: Result) =>
	Object.entries({ start: formatBoard(start), ...result, ms: result.ms.toFixed(2) })
		.filter(([, value]) => value !== null)
		.map(([name, value]) => `${name.padEnd(12)} ${value}`)
		.join('\n');

export async function solve(args: string[]): Promise<number> {
	const { settings, has, path } = readArguments(args, SEARCH_SETTING_NAMES, ['json']);
	const read = readSettings(SEARCH_SETTINGS, settings);
	if (read.start && path) throw new UsageError('Give either a file or --start, not both.');
	if (!read.start && !path && process.stdin.isTTY)
		throw new UsageError('Give a board with --start, a file, or - for standard input.');
	const starts = read.start ? [read.start] : boardsIn(await readText(path ?? '-'));
	let code = 0;
	for (const [index, start] of starts.entries()) {
		const result = createSearch(toTask({ ...read, start }))?.advance() ?? UNSOLVABLE;
		console.log(
			has('json') ? JSON.stringify(result) : (index > 0 ? '\n' : '') + asLines(start, result)
		);
		if (result.status !== 'solved') code = 1;
	}
	return code;
}
