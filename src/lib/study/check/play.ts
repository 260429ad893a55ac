import { blankOf, cellDistance, placesOf, sameBoard, type Board } from '../../puzzle/board.ts';
import { MOVE_LETTERS, neighbour, OFF_BOARD, opposite, Replay } from '../../puzzle/moves.ts';
import { afterWrap, wrappedFrom, WRAPS } from './wrap.ts';

/** Directions of the blank or of the tiles, the tiles' numbers, the blank's cells, or boards. */
export type Reading = 'blank' | 'tile-moves' | 'tiles' | 'cells' | 'boards';

/** Why the move after the legal ones cannot be made. */
export type IllegalMove =
	| { code: 'off-board'; move: number; ofTile: boolean }
	| { code: 'not-beside-blank'; tile: number }
	| { code: 'not-one-move'; board: Board };

export interface Played {
	reading: Reading;
	/** Directions were read with rows and columns exchanged. */
	transposed?: boolean;
	/** It solves the puzzle if its moves are made from the last to the first. */
	backwards?: boolean;
	/** How many moves were written. */
	length: number;
	/** The legal moves, as the blank's, and the board that they lead to. */
	moves: string;
	end: Board;
	illegal: IllegalMove | null;
	/** It makes sense if a move off one edge comes back at the other. */
	wraps: boolean;
	/** How far it is from working, once its illegal moves are passed over. */
	amiss: number;
}

export interface Puzzle {
	start: Board;
	goal: Board;
}

export const solves = ({ end, illegal }: Played, goal: Board) => !illegal && sameBoard(end, goal);

const MOVES = [0, 1, 2, 3];

function play<Step>(
	reading: Reading,
	{ start, goal }: Puzzle,
	steps: Step[],
	moveFor: (step: Step, board: Board, blank: number) => number | IllegalMove
): Played {
	const played: Played = {
		reading,
		length: steps.length,
		moves: '',
		end: start,
		illegal: null,
		wraps: false,
		amiss: 0
	};
	const replay = new Replay(start);
	let board = start;
	for (const step of steps) {
		const move = moveFor(step, board, blankOf(board));
		if (typeof move !== 'number') {
			played.illegal ??= move;
			played.amiss += 2;
			continue;
		}
		replay.slide(move);
		board = replay.board;
		if (!played.illegal) [played.moves, played.end] = [played.moves + MOVE_LETTERS[move], board];
	}
	const homes = placesOf(goal);
	board.cells.forEach(
		(tile, cell) => (played.amiss += tile && cellDistance(goal, cell, homes[tile]))
	);
	return played;
}

export function playDirections(puzzle: Puzzle, directions: number[], ofTile: boolean): Played {
	const ofBlank = (move: number) => (ofTile ? opposite(move) : move);
	const played = play(ofTile ? 'tile-moves' : 'blank', puzzle, directions, (move, board, blank) =>
		neighbour(board, blank, ofBlank(move)) === OFF_BOARD
			? { code: 'off-board', move, ofTile }
			: ofBlank(move)
	);
	const wraps =
		played.illegal !== null &&
		WRAPS.some((wrap) =>
			sameBoard(
				directions.reduce((board, move) => afterWrap(wrap, board, ofBlank(move)), puzzle.start),
				puzzle.goal
			)
		);
	return { ...played, wraps };
}

export function playTiles(puzzle: Puzzle, tiles: number[]): Played {
	const played = play(
		'tiles',
		puzzle,
		tiles,
		(tile, board, blank) =>
			MOVES.find((move) => board.cells[neighbour(board, blank, move)] === tile) ?? {
				code: 'not-beside-blank' as const,
				tile
			}
	);
	if (!played.illegal) return played;
	const jumped = (board: Board, tile: number) => ({
		...board,
		cells: board.cells.map((own) => (own === tile ? 0 : own || tile))
	});
	const next = jumped(played.end, tiles[played.moves.length]);
	const wraps =
		wrappedFrom(played.end).some((board) => sameBoard(board, next)) &&
		sameBoard(tiles.reduce(jumped, puzzle.start), puzzle.goal);
	return { ...played, wraps };
}

/** Cells are counted from `base`, and may begin with the blank's own. */
export function playCells(puzzle: Puzzle, cells: number[], base: number): Played {
	const steps = cells.slice(cells[0] - base === blankOf(puzzle.start) ? 1 : 0);
	return play(
		'cells',
		puzzle,
		steps,
		(cell, board, blank) =>
			MOVES.find((move) => cell >= base && neighbour(board, blank, move) === cell - base) ?? {
				code: 'not-beside-blank' as const,
				tile: board.cells[cell - base]
			}
	);
}

export function playBoards(puzzle: Puzzle, boards: Board[]): Played {
	const played = play('boards', puzzle, boards, (next, board, blank) => {
		const from = blankOf(next);
		const isSlide = next.cells.every(
			(tile, cell) => cell === from || tile === board.cells[cell === blank ? from : cell]
		);
		return (
			MOVES.find((move) => isSlide && neighbour(board, blank, move) === from) ?? {
				code: 'not-one-move' as const,
				board: next
			}
		);
	});
	const { illegal, end } = played;
	const wraps =
		illegal?.code === 'not-one-move' &&
		wrappedFrom(end).some((board) => sameBoard(board, illegal.board));
	return { ...played, wraps };
}
