import type { Board, Shape } from '../../puzzle/board.ts';
import { namedGoal } from '../../puzzle/goals.ts';
import { nameOfGoal } from '../../text/conventions.ts';
import type { Shuffler } from '../state/shuffler.svelte.ts';

/** A puzzle of another size, with the same kind of goal where there is one. */
export function resized(goal: Board, shape: Shape, shuffler: Shuffler) {
	const goalName = nameOfGoal(goal) ?? 'blank-last';
	return { goalName, start: shuffler.fresh(namedGoal(goalName, shape)) };
}
