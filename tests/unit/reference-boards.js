// Boards and moves written the plainest way, sharing no code with the engine.

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export const keyOf = (board) => board.cells.join();

const placeOf = (board, tile) => {
	const index = board.cells.indexOf(tile);
	return [Math.floor(index / board.cols), index % board.cols];
};

/** The board after the blank moves one step, or null if it would leave the board. */
export function moved(board, move) {
	const [row, col] = placeOf(board, 0);
	const toRow = row + STEPS[move][0];
	const toCol = col + STEPS[move][1];
	if (toRow < 0 || toRow >= board.rows || toCol < 0 || toCol >= board.cols) return null;
	const cells = [...board.cells];
	cells[row * board.cols + col] = cells[toRow * board.cols + toCol];
	cells[toRow * board.cols + toCol] = 0;
	return { rows: board.rows, cols: board.cols, cells };
}

/** The board after all the moves. Throws if one of them is illegal. */
export function played(board, moves) {
	for (const move of moves) {
		board = moved(board, move);
		if (!board) throw new Error(`${move} leaves the board in ${moves}`);
	}
	return board;
}

/** The distance from `origin` of every board within `radius` moves of it, by key. */
export function distancesFrom(origin, radius = Infinity) {
	const distances = new Map([[keyOf(origin), 0]]);
	const queue = [origin];
	for (const board of queue) {
		const distance = distances.get(keyOf(board));
		if (distance === radius) break;
		for (const move of 'UDLR') {
			const next = moved(board, move);
			if (!next || distances.has(keyOf(next))) continue;
			distances.set(keyOf(next), distance + 1);
			queue.push(next);
		}
	}
	return distances;
}

/** Every move swaps two cells and takes the blank one step, so the two parities stay equal. */
export function solvable(start, goal) {
	const cells = [...start.cells];
	let swaps = 0;
	goal.cells.forEach((tile, index) => {
		if (cells[index] === tile) return;
		cells[cells.indexOf(tile)] = cells[index];
		cells[index] = tile;
		swaps++;
	});
	const [down, across] = offsetOf(start, goal, 0);
	return swaps % 2 === (down + across) % 2;
}

export function offsetOf(board, goal, tile) {
	const [row, col] = placeOf(board, tile);
	const [goalRow, goalCol] = placeOf(goal, tile);
	return [Math.abs(row - goalRow), Math.abs(col - goalCol)];
}
