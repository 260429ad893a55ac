import { bisector, range } from 'd3';
import { blankOf, sameBoard, type Board } from '../../puzzle/board.ts';
import { GOAL_NAMES, namedGoal, type GoalName } from '../../puzzle/goals.ts';
import {
	afterMoves,
	MOVE_LETTERS,
	movesOf,
	neighbour,
	OFF_BOARD,
	opposite
} from '../../puzzle/moves.ts';
import { shortestLength } from '../shortest.ts';
import { readSolution, type WrittenSolution } from './read-solution.ts';

const SECONDS_FOR_OPTIMUM = 20;

export type Reading = 'blank' | 'tile-moves' | 'tiles' | 'boards';

/** Why the move after the legal ones cannot be made. */
export type IllegalMove =
	| { code: 'off-board'; move: number; ofTile: boolean }
	| { code: 'not-beside-blank' | 'no-such-tile'; tile: number }
	| { code: 'not-one-move'; board: Board };

export interface Played {
	reading: Reading;
	/** The legal moves, as the blank's. */
	moves: string;
	end: Board;
	illegal: IllegalMove | null;
}

export interface SolutionCheck extends Played {
	reachesGoal: boolean;
	/** The standard goal that it ends on instead. */
	otherGoal: GoalName | null;
	/** Null if it could not be found in time. */
	shortest: number | null;
	/** The first move, counted from 1, after which no shortest solution is possible, and the board before it. */
	detour: { move: number; board: Board } | null;
}

function play<Item>(
	reading: Reading,
	start: Board,
	items: Item[],
	moveFor: (item: Item, board: Board) => number | IllegalMove
): Played {
	const played: Played = { reading, moves: '', end: start, illegal: null };
	for (const item of items) {
		const move = moveFor(item, played.end);
		if (typeof move !== 'number') return { ...played, illegal: move };
		played.moves += MOVE_LETTERS[move];
		played.end = afterMoves(played.end, [move]);
	}
	return played;
}

const legalMoves = (board: Board) =>
	range(4).filter((move) => neighbour(board, blankOf(board), move) !== OFF_BOARD);

function readings(written: WrittenSolution, start: Board): Played[] {
	if (written.notation === 'directions')
		return [false, true].map((ofTile) =>
			play(ofTile ? 'tile-moves' : 'blank', start, written.moves, (move, board) => {
				const ofBlank = ofTile ? opposite(move) : move;
				return legalMoves(board).includes(ofBlank) ? ofBlank : { code: 'off-board', move, ofTile };
			})
		);
	if (written.notation === 'tiles')
		return [
			play(
				'tiles',
				start,
				written.tiles,
				(tile, board) =>
					legalMoves(board).find(
						(move) => board.cells[neighbour(board, blankOf(board), move)] === tile
					) ?? { code: board.cells.includes(tile) ? 'not-beside-blank' : 'no-such-tile', tile }
			)
		];
	const onwards = (boards: Board[]) =>
		play(
			'boards',
			start,
			boards.slice(sameBoard(boards[0], start) ? 1 : 0),
			(next, board) =>
				legalMoves(board).find((move) => sameBoard(afterMoves(board, [move]), next)) ?? {
					code: 'not-one-move',
					board: next
				}
		);
	// Following parents gives a path from the goal backwards.
	const { boards } = written;
	return (sameBoard(boards[0], start) ? [boards] : [boards, boards.toReversed()]).map(onwards);
}

/** Where a text can be read two ways, the one that solves the puzzle, or else gets further, is taken. */
export function checkSolution(text: string, start: Board, goal: Board): SolutionCheck {
	const solves = ({ end, illegal }: Played, wanted = goal) => !illegal && sameBoard(end, wanted);
	const standardGoalOf = (played: Played) =>
		GOAL_NAMES.find((name) => solves(played, namedGoal(name, goal))) ?? null;
	const merit = (played: Played) =>
		solves(played) ? Infinity : played.moves.length + (standardGoalOf(played) ? 1 : 0);
	const played = readings(readSolution(text, start), start).reduce((best, other) =>
		merit(other) > merit(best) ? other : best
	);
	const shortest = shortestLength(start, goal, SECONDS_FOR_OPTIMUM);
	const moves = movesOf(played.moves);
	const boardAfter = (count: number) => afterMoves(start, moves.slice(0, count));
	let detour = null;
	if (shortest !== null) {
		// Moves wasted are never won back, so the first can be found by halving.
		const wasted = (count: number) =>
			count + (shortestLength(boardAfter(count), goal, SECONDS_FOR_OPTIMUM) ?? Infinity) - shortest;
		const counts = range(Math.min(moves.length, shortest + 1) + 1);
		const move = bisector(wasted).right(counts, 0, 1);
		if (move < counts.length) detour = { move, board: boardAfter(move - 1) };
	}
	const reachesGoal = solves(played);
	return {
		...played,
		reachesGoal,
		otherGoal: reachesGoal ? null : standardGoalOf(played),
		shortest,
		detour
	};
}
