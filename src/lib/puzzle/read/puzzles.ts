import { attempt } from '../attempt.ts';
import { sameBoard, type Board } from '../board.ts';
import { InputError } from '../input-error.ts';
import { readBoard } from './index.ts';
import { readList, type Liberty, type Listed } from './list.ts';
import { refuse, type BoardProblem, type ReadingNote } from './problems.ts';
import { scan } from './scan/index.ts';
import { readTable } from './table.ts';

export type ListNote = Liberty | { code: 'maybe-pairs' } | { code: 'goals-skipped' };

export interface Puzzles {
	starts: Board[];
	/** One for each start, if the text has goals. */
	goals: Board[] | null;
	notes: (ReadingNote | ListNote)[];
}

/** One board in any notation, or a list. With `pairs`, boards without labels are start, goal, start, … */
export function readPuzzles(text: string, pairs: boolean): Puzzles {
	const alone = readTable(text) ? null : attempt(() => readBoard(text));
	if (alone?.value && !pairs)
		return { starts: [alone.value.board], goals: null, notes: alone.value.notes };
	const list = attempt(() => readList(text));
	// A list passes over more, which must not make one spoilt board good.
	if (alone?.problem && isOneBadBoard(text, alone.problem as BoardProblem, list.value?.boards))
		throw new InputError(alone.problem);
	if (!list.value) throw new InputError(list.problem);

	const { boards, liberties } = list.value;
	const labelled = boards.some(({ isGoal }) => isGoal);
	const isGoal = (board: Listed, index: number) =>
		labelled ? board.isGoal : pairs && index % 2 === 1;
	const starts = boards.filter((board, index) => !isGoal(board, index));
	if (labelled || pairs)
		return {
			starts: boardsOf(starts),
			goals: goalsFor(starts, boards.filter(isGoal), labelled),
			notes: liberties
		};
	const offer = boards.length === 2 && alone ? [{ code: 'maybe-pairs' as const }] : [];
	return { starts: boardsOf(starts), goals: null, notes: [...liberties, ...offer] };
}

const SIGNS_OF_A_LIST = ['several-boards', 'text-too-long', 'side-out-of-range'];

/** Whether a text that is not one board was meant as one. Words after a board are a remark, not a slip. */
function isOneBadBoard(text: string, problem: BoardProblem, listed: Listed[] | undefined) {
	if (SIGNS_OF_A_LIST.includes(problem.code)) return false;
	if (!listed) return scan(text).boards.length === 0;
	const isRemark = problem.code === 'stray-token' && /\p{L}{2}|%/u.test(problem.token);
	return listed.length === 1 && !isRemark;
}

const boardsOf = (listed: Listed[]) => listed.map(({ board }) => board);

/** Each start has a goal of its own, unless one labelled goal serves them all. */
function goalsFor(starts: Listed[], goals: Listed[], labelled: boolean): Board[] {
	if (starts.length === goals.length) return boardsOf(goals);
	if (labelled && starts.length > 0 && goals.every(({ board }) => sameBoard(board, goals[0].board)))
		return starts.map(() => goals[0].board);
	return refuse({ code: 'unpaired', starts: starts.length, goals: goals.length });
}
