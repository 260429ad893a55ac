import { blankOf, cellDistance, colOf, rowOf, type Board, type Shape } from './board.ts';

/** A move is an index into this string: the direction in which the blank goes. */
export const MOVE_LETTERS = 'UDLR';
export const NO_MOVE = 4;
export const OFF_BOARD = -1;

export const opposite = (move: number) => move ^ 1;
export const movesOf = (letters: string) =>
	letters.split('').map((letter) => MOVE_LETTERS.indexOf(letter));

/** The same solution told by the tiles, which go the other way. */
export const asTileMoves = (letters: string) =>
	letters.replace(/./g, (letter) => MOVE_LETTERS[opposite(MOVE_LETTERS.indexOf(letter))]);

/** What each move adds to the blank's cell. */
export const cellOffsets = ({ cols }: Shape) => [-cols, cols, -1, 1];

export function neighbour(shape: Shape, cell: number, move: number): number {
	const line = move < 2 ? rowOf(shape, cell) : colOf(shape, cell);
	const edge = move % 2 === 0 ? 0 : (move < 2 ? shape.rows : shape.cols) - 1;
	return line === edge ? OFF_BOARD : cell + (move % 2 === 0 ? -1 : 1) * (move < 2 ? shape.cols : 1);
}

export const neighbours = (shape: Shape, cell: number) =>
	[0, 1, 2, 3].map((move) => neighbour(shape, cell, move)).filter((to) => to !== OFF_BOARD);

/** A board on which legal moves are made in place. */
export class Replay {
	private readonly cells: number[];
	private readonly offsets: number[];
	private blank: number;

	constructor(private readonly start: Board) {
		this.cells = [...start.cells];
		this.offsets = cellOffsets(start);
		this.blank = blankOf(start);
	}

	get board(): Board {
		return { ...this.start, cells: [...this.cells] };
	}

	/** Returns the tile that slid. */
	slide(move: number): number {
		const from = this.blank + this.offsets[move];
		const tile = (this.cells[this.blank] = this.cells[from]);
		this.cells[(this.blank = from)] = 0;
		return tile;
	}
}

/** Pushes the tile at `cell`, and any between it and the blank, if they share a row or column. */
export function slideFrom(board: Board, cell: number): Board | null {
	const blank = blankOf(board);
	const sameCol = colOf(board, cell) === colOf(board, blank);
	if (sameCol === (rowOf(board, cell) === rowOf(board, blank))) return null;
	const move = (sameCol ? 0 : 2) + (cell > blank ? 1 : 0);
	return afterMoves(board, new Array(cellDistance(board, blank, cell)).fill(move));
}

export function afterMoves(board: Board, moves: number[]): Board {
	const replay = new Replay(board);
	for (const move of moves) replay.slide(move);
	return replay.board;
}
