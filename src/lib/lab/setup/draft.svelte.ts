import type { Board, Shape } from '../../puzzle/board.ts';
import { isSolvable } from '../../puzzle/parity.ts';
import { readBoard, type BoardProblem, type ReadingNote } from '../../puzzle/read/index.ts';
import { GOAL_NAMES, type GoalName } from '../../puzzle/goals.ts';
import { goalFor } from '../../settings/to-task.ts';
import { oneOf } from '../../settings/values.ts';
import { attempt, type Attempt } from '../state/attempt.ts';
import { nameOfGoal, shortGoal } from '../../text/conventions.ts';
import { shapeOf } from '../../text/notation.ts';
import { resized } from './resize.ts';

export type Role = 'start' | 'goal';
type Reading = Attempt<{ board: Board; notes: ReadingNote[] }>;

function asRows({ rows, cols, cells }: Board): string {
	const width = String(cells.length - 1).length;
	const padded = cells.map((tile) => String(tile).padStart(width));
	return Array.from({ length: rows }, (_, row) =>
		padded.slice(row * cols, (row + 1) * cols).join(' ')
	).join('\n');
}

/** The boards in the editor. They are kept as text, so that nothing typed is ever lost. */
export class Draft {
	texts = $state({ start: '', goal: '' });
	/** The start as it last made sense: it gives a named goal its size, and the preview a board. */
	private lastStart: Board;
	/** What was typed for each size that has been left, for a return to it. */
	private readonly left: Partial<Record<string, Draft['texts']>> = {};

	constructor(start: Board, goal: Board) {
		this.lastStart = start;
		this.set('start', start);
		this.set('goal', nameOfGoal(goal) ?? goal);
	}

	readonly start: Reading = $derived(attempt(() => readBoard(this.texts.start)));
	readonly shownStart = $derived.by(
		() => (this.lastStart = this.start.value?.board ?? this.lastStart)
	);
	readonly goalName = $derived(oneOf(GOAL_NAMES).read(this.texts.goal));
	readonly goal: Reading = $derived(
		attempt(() =>
			this.goalName
				? { board: goalFor(this.shownStart, this.goalName), notes: [] }
				: readBoard(this.texts.goal)
		)
	);

	/** The two boards as settings, or why they cannot be used yet. */
	readonly outcome = $derived.by(
		(): Attempt<{ start: Board; goal: Board | GoalName; solvable: boolean }> => {
			const { start, goal } = this;
			if (start.problem || goal.problem) {
				const cause = (start.problem ?? goal.problem) as BoardProblem;
				return { problem: { code: 'bad-board', setting: start.problem ? 'start' : 'goal', cause } };
			}
			return attempt(() => ({
				start: start.value.board,
				goal: shortGoal(goalFor(start.value.board, goal.value.board)),
				solvable: isSolvable(start.value.board, goal.value.board)
			}));
		}
	);

	resize(shape: Shape, goal: Board) {
		this.left[shapeOf(this.shownStart)] = { ...this.texts };
		const { start, goalName } = resized(goal, shape);
		this.texts = this.left[shapeOf(shape)] ?? { start: asRows(start), goal: goalName };
		this.lastStart = start;
	}

	set(role: Role, board: Board | GoalName) {
		this.texts[role] = typeof board === 'string' ? board : asRows(board);
	}
}
