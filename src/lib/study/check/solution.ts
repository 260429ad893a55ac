import { bisector, range } from 'd3';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import type { GoalName } from '../../puzzle/goals.ts';
import { afterMoves, movesOf } from '../../puzzle/moves.ts';
import { shortestLength } from '../shortest.ts';
import type { Answer } from './choose-moves.ts';
import { solves, type Played, type Puzzle } from './play.ts';
import { standardGoalOf } from './read/puzzle.ts';

const SECONDS_FOR_OPTIMUM = 20;

export const optimumOf = ({ start, goal }: Puzzle) =>
	sameBoard(start, goal) ? 0 : shortestLength(start, goal, SECONDS_FOR_OPTIMUM);

export interface SolutionCheck extends Played {
	otherwise?: Played;
	reachesGoal: boolean;
	/** The standard goal that it ends on instead. */
	otherGoal: GoalName | null;
	/** The first move, counted from 1, after which no shortest solution is possible, and the board before it. */
	detour: { move: number; board: Board } | null;
}

/** `optimum` is null if it could not be found in time. */
export function checkSolution(
	{ played, otherwise }: Answer,
	puzzle: Puzzle,
	optimum: number | null
): SolutionCheck {
	const reachesGoal = solves(played, puzzle.goal);
	const isShortest = reachesGoal && played.length === optimum;
	return {
		...played,
		otherwise,
		reachesGoal,
		otherGoal: reachesGoal || played.illegal ? null : standardGoalOf(played.end),
		detour: optimum === null || isShortest ? null : firstDetour(played, puzzle, optimum)
	};
}

function firstDetour(played: Played, { start, goal }: Puzzle, optimum: number) {
	const moves = movesOf(played.moves.slice(0, optimum + 1));
	const boardAfter = (count: number) => afterMoves(start, moves.slice(0, count));
	// Moves wasted are never won back, so the first can be found by halving.
	const wasted = (count: number) =>
		count + (optimumOf({ start: boardAfter(count), goal }) ?? Infinity) - optimum;
	const move = bisector(wasted).right(range(moves.length + 1), 0, 1);
	return move <= moves.length ? { move, board: boardAfter(move - 1) } : null;
}
