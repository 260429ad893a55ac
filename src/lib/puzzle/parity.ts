import { blankOf, placesOf, rowOf, swapCells, type Board } from './board.ts';

/** Pairs of tiles that `board`, read row by row, holds in the opposite order to `goal`. */
export function inversions(board: Board, goal: Board): { tile: number; before: number[] }[] {
	const home = placesOf(goal);
	const tiles = board.cells.filter((tile) => tile !== 0);
	return tiles.map((tile, index) => ({
		tile,
		before: tiles.filter((later, laterIndex) => laterIndex > index && home[later] < home[tile])
	}));
}

/** On an even width each vertical move flips the inversions' parity, so the blank's row counts. */
export function parity(board: Board, goal: Board) {
	const home = placesOf(goal);
	const { cells } = board;
	let inverted = 0;
	for (let cell = 0; cell < cells.length; cell++)
		for (let later = cell + 1; later < cells.length && cells[cell] !== 0; later++)
			if (cells[later] !== 0 && home[cells[later]] < home[cells[cell]]) inverted++;
	const rowsApart = Math.abs(rowOf(board, blankOf(board)) - rowOf(goal, blankOf(goal)));
	const blankRows = board.cols % 2 === 0 ? rowsApart : null;
	return { inverted, blankRows, solvable: (inverted + (blankRows ?? 0)) % 2 === 0 };
}

export const isSolvable = (board: Board, goal: Board) => parity(board, goal).solvable;

/** Any swap of two tiles flips solvability; this one also sends the first stray tile home. */
export function fixingSwap(board: Board, goal: Board): { tiles: [number, number]; board: Board } {
	const home = placesOf(goal);
	const filled = [...board.cells.keys()].filter((cell) => board.cells[cell] !== 0);
	const stray = filled.find((cell) => {
		const target = home[board.cells[cell]];
		return target !== cell && board.cells[target] !== 0;
	});
	const [a, b] = stray === undefined ? filled : [stray, home[board.cells[stray]]];
	return { tiles: [board.cells[a], board.cells[b]], board: swapCells(board, a, b) };
}
