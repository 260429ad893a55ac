import type { Board } from '../puzzle/board.ts';
import type { Estimate } from './heuristic.ts';
import type { TileShare } from './tile-terms.ts';

const CENTRE = 4;
/** The next cell clockwise round a 3×3 board. */
const CLOCKWISE = [1, 2, 5, 0, CENTRE, 8, 3, 6, 7];

export const hasCentreBlank = ({ rows, cols, cells }: Board) =>
	rows === 3 && cols === 3 && cells[CENTRE] === 0;

/** A tile scores 1 in the centre, and elsewhere 2 unless its successor in the goal follows it. */
function scorer(goal: Board) {
	const successors = goal.cells.map((_, tile) => goal.cells[CLOCKWISE[goal.cells.indexOf(tile)]]);
	return (cells: ArrayLike<number>, cell: number) => {
		if (cells[cell] === 0) return 0;
		if (cell === CENTRE) return 1;
		return cells[CLOCKWISE[cell]] === successors[cells[cell]] ? 0 : 2;
	};
}

/** Manhattan distance plus three times the sequence score. */
export function nilsson(goal: Board, manhattan: Estimate): Estimate {
	const score = scorer(goal);
	return {
		evaluate(cells) {
			let h = manhattan.evaluate(cells);
			for (let cell = 0; cell < cells.length; cell++) h += 3 * score(cells, cell);
			return h;
		}
	};
}

export function sequenceScores({ cells }: Board, goal: Board): TileShare[] {
	const score = scorer(goal);
	return cells
		.map((tile, cell) => ({ tile, cell, adds: score(cells, cell) }))
		.filter(({ adds }) => adds > 0);
}
