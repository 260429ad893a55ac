import { formatBoard, type Board } from '../lib/puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../lib/puzzle/goals.ts';
import { isSolvable } from '../lib/puzzle/parity.ts';
import { nameOfGoal } from '../lib/text/conventions.ts';
import { anyOf } from '../lib/text/en/formats.ts';
import { note } from './output.ts';

export function spellGoal(goal: Board) {
	const name = nameOfGoal(goal);
	return formatBoard(goal) + (name ? ` (${name})` : '');
}

/** A start that cannot reach its goal was often meant for another. */
export function noteOtherGoals(start: Board, goal: Board) {
	const reached = GOAL_NAMES.filter((name) => isSolvable(start, namedGoal(name, start)));
	const others = anyOf(reached.map((name) => spellGoal(namedGoal(name, start))));
	note(
		`${formatBoard(start)} cannot reach the goal ${spellGoal(goal)}` +
			(reached.length > 0
				? `, but can reach ${others}. If that was meant, give --goal ${reached[0]}.`
				: ', nor any standard goal.')
	);
}
