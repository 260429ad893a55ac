import { least } from 'd3';
import { attempt } from '../attempt.ts';
import { sameShape, type Board, type Shape } from '../board.ts';
import { GOAL_NAMES, namedGoal } from '../goals.ts';
import { readBoard } from './index.ts';
import { MAX_LIST_TEXT, refuseOver } from './limits.ts';
import { refuse, type BoardProblem } from './problems.ts';
import { scan, type FoundBoard } from './scan/index.ts';
import { isNumber, isWord } from './scan/items.ts';
import { isComment, readTable, type TableRow } from './table.ts';
import { splitLines, tileOf } from './tokens.ts';

/** Lines count from 1. */
export interface Listed {
	line: number;
	board: Board;
	/** Whether it is labelled as a goal. */
	isGoal: boolean;
}

/** Something that was left out or filled in, by its first case and the number of cases. */
export interface Liberty {
	code: 'number-dropped' | 'line-skipped' | 'blank-guessed';
	line: number;
	text: string;
	count: number;
}

class Liberties {
	readonly taken: Liberty[] = [];

	add(code: Liberty['code'], line: number, quote: () => string) {
		const known = this.taken.find((liberty) => liberty.code === code);
		if (known) known.count++;
		else this.taken.push({ code, line, text: quote(), count: 1 });
	}
}

/** Reads boards of one shape, from a table's columns or from any text. One bad board refuses them all. */
export function readList(text: string): { boards: Listed[]; liberties: Liberty[] } {
	refuseOver(MAX_LIST_TEXT, text.length);
	const liberties = new Liberties();
	const table = readTable(text);
	for (const { line, text } of table?.skipped ?? [])
		liberties.add('line-skipped', line, () => text);
	const boards = table ? boardsInRows(table.rows, liberties) : boardsInText(text, liberties);
	if (boards.length === 0) refuse({ code: 'no-board' });
	return { boards, liberties: liberties.taken };
}

export const readBoardList = (text: string) => readList(text).boards;

/** A cause counts its lines from the entry's first. */
const onLine = (line: number, cause: BoardProblem) =>
	'line' in cause ? { ...cause, line: cause.line + line - 1 } : cause;

/** A line of code may hold many boards, each in its brackets. */
const BRACKETED = /[[(][^[\]()]{14,}[\])]/g;

function readEntry(line: number, text: string, expected?: Shape | null) {
	const { value, problem } = attempt(() => readBoard(text));
	const refuseFor = (cause: BoardProblem) => refuse({ code: 'bad-list-entry', line, cause });
	if (!value) return refuseFor(onLine(line, problem as BoardProblem));
	if (expected && !sameShape(value.board, expected))
		refuseFor({ code: 'other-shape', shape: value.board, expected });
	return value;
}

function boardsInRows(rows: TableRow[], liberties: Liberties): Listed[] {
	const boards: Listed[] = [];
	const read = (line: number, text: string) => {
		const { board, notes } = readEntry(line, text, boards[0]?.board);
		for (const note of notes) {
			if (note.code === 'instance-number-dropped')
				liberties.add('number-dropped', line, () => note.token);
			else if (note.code.endsWith('-as-blank')) liberties.add('blank-guessed', line, () => text);
		}
		return board;
	};
	let last: { text: string; board: Board } | undefined;
	for (const { line, start, goal } of rows) {
		boards.push({ line, board: read(line, start), isGoal: false });
		if (goal === null) continue;
		const name = GOAL_NAMES.find((name) => name === goal.toLowerCase());
		if (last?.text !== goal)
			last = { text: goal, board: name ? namedGoal(name, boards[0].board) : read(line, goal) };
		boards.push({ line, board: last.board, isGoal: true });
	}
	return boards;
}

function boardsInText(text: string, liberties: Liberties): Listed[] {
	const { shape, boards: all, spoilt, lines } = scan(text);
	const boards = all.filter(({ inComment }) => !inComment);
	let sources: string[] | undefined;
	const textOn = (first: number, last = first) =>
		(sources ??= splitLines(text)).slice(first - 1, last).join('\n');
	const lastLineOf = ({ spans }: FoundBoard) => spans[spans.length - 1].line;

	const bad: { line: number; lastLine?: number }[] = [...spoilt];
	const taken = new Set(all.flatMap(({ spans }) => spans.map(({ line }) => line)));
	for (const found of boards) {
		const { line, dropped, blank } = found;
		if (found.unsure) bad.push({ line, lastLine: lastLineOf(found) });
		if (dropped.length > 0) liberties.add('number-dropped', line, () => dropped.join(' '));
		if (tileOf({ text: blank }) !== 0)
			liberties.add('blank-guessed', line, () => textOn(line, lastLineOf(found)));
	}
	const usual = [shape?.rows, boards.length, boards.length / 2];
	for (const [index, items] of lines.entries()) {
		const line = index + 1;
		const numbers = items.filter(isNumber).map(({ text }) => text);
		if (taken.has(line) || numbers.length === 0 || isComment(textOn(line))) continue;
		const words = items.filter(isWord);
		const isLikeBoard = new Set(numbers.filter(isWhole).join('')).size >= 6;
		const isMostlyTiles = numbers.length >= 6 || words.every(({ text }) => text.length === 1);
		if (isLikeBoard && isMostlyTiles && words.length <= 2) bad.push({ line });
		else if (isLikeBoard || (items.length === 1 && !usual.includes(Number(numbers[0]))))
			liberties.add('line-skipped', line, () => textOn(line));
	}

	const first = least(bad, ({ line }) => line);
	if (first) {
		// The reader of a single board names the cause.
		const source = textOn(first.line, first.lastLine);
		const parts = source.includes('\n') ? [] : (source.match(BRACKETED) ?? []);
		const isWholeBoard = (part: string) => numbersIn(part) > (shape?.cols ?? Infinity);
		for (const part of [...parts.filter(isWholeBoard), source]) readEntry(first.line, part, shape);
		refuse({ code: 'bad-list-entry', line: first.line, cause: { code: 'no-board' } });
	}
	return boards.map(({ line, board, role }) => ({ line, board, isGoal: role === 'goal' }));
}

const numbersIn = (text: string) => text.match(/\d+/g)?.length ?? 0;
const isWhole = (number: string) => !number.includes('.');
