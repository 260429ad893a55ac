import { sameBoard, type Board } from '../../../puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../../../puzzle/goals.ts';
import { isSolvable } from '../../../puzzle/parity.ts';
import type { FoundBoard } from '../../../puzzle/read/scan/index.ts';
import type { Brief } from '../../../settings/check.ts';
import { goalFor } from '../../../settings/to-task.ts';

export const standardGoalOf = (board: Board) =>
	GOAL_NAMES.find((name) => sameBoard(namedGoal(name, board), board)) ?? null;

/** The board that was meant, if its cells were printed column by column. */
const byColumns = ({ rows, cols, cells }: Board): Board => ({
	rows,
	cols,
	cells: cells.map((_, cell) => cells[(cell % cols) * rows + Math.floor(cell / cols)])
});

const cellsApart = (a: Board, b: Board) =>
	a.cells.filter((tile, cell) => tile !== b.cells[cell]).length;

/** Rows, unless only by columns do the boards begin at the start or end on a standard goal. */
export function orient(found: FoundBoard[], { start, cells }: Brief) {
	const rows = found.map(({ board }) => board);
	const ends = [...rows.slice(0, 3), ...rows.slice(-2)];
	const fits = (board: Board) => (start ? cellsApart(board, start) <= 2 : standardGoalOf(board));
	cells ??= !ends.some(fits) && ends.map(byColumns).some(fits) ? 'columns' : 'rows';
	return { cells, boards: cells === 'rows' ? rows : rows.map(byColumns) };
}

/** The start as the output shows it: so labelled, or else where its boards begin. */
export function startIn(found: FoundBoard[], boards: Board[], goal?: Brief['goal']) {
	const labelled = found.findIndex(({ role }) => role === 'start');
	if (labelled >= 0) return { start: boards[labelled], labelled: true };
	const isGoal = (board: Board) =>
		goal ? sameBoard(board, goalFor(board, goal)) : standardGoalOf(board);
	const first = boards.findIndex((board) => !isGoal(board));
	if (first < 0) return { start: undefined, labelled: false };
	const last = boards[boards.length - 1];
	const isBackwards =
		first > 0 && !isGoal(last) && cellsApart(boards[first], boards[first - 1]) === 2;
	return { start: isBackwards ? last : boards[first], labelled: false };
}

/** The goals that the program may have had, likeliest first, and whether that is known. */
export function goalsFor(
	start: Board,
	found: FoundBoard[],
	boards: Board[],
	given: Brief['goal'],
	saysNone: boolean
) {
	if (given) return { goals: [goalFor(start, given)], known: true };
	const labelled = boards.find(
		(board, index) => found[index].role === 'goal' && !sameBoard(board, start)
	);
	if (labelled) return { goals: [labelled], known: true };
	const standard = GOAL_NAMES.map((name) => namedGoal(name, start));
	const last = boards.at(-1);
	const reached = standard.find(
		(goal) =>
			!sameBoard(goal, start) && [boards[0], last].some((end) => end && sameBoard(end, goal))
	);
	if (reached) return { goals: [reached], known: true };
	const solvable = standard.filter((goal) => isSolvable(start, goal));
	const unsolvable = standard.filter((goal) => !solvable.includes(goal)).slice(0, 1);
	return {
		goals: saysNone || solvable.length === 0 ? [...unsolvable, ...solvable] : solvable,
		known: false
	};
}
