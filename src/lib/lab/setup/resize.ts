import type { Board, Shape } from '../../puzzle/board.ts';
import { namedGoal } from '../../puzzle/goals.ts';
import { nameOfGoal } from '../../text/conventions.ts';
import { freshStart } from './random-starts.ts';

/** A puzzle of another size, with the same kind of goal where there is one. */
export function resized(goal: Board, shape: Shape) {
	const goalName = nameOfGoal(goal) ?? 'blank-last';
	return { goalName, start: freshStart(namedGoal(goalName, shape)) };
}
