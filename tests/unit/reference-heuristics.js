// Each heuristic straight from its definition, as `(board, goal, cost) => h`.

import { moved, offsetOf } from './reference-boards.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const sumOverTiles =
	(cost, { withBlank = false } = {}) =>
	(board, goal, costs) =>
		board.cells.reduce((total, tile, index) => {
			if (tile === goal.cells[index] || (tile === 0 && !withBlank)) return total;
			const weight = costs === 'tile' && !withBlank ? tile : 1;
			return total + weight * cost(...offsetOf(board, goal, tile));
		}, 0);

const misplaced = sumOverTiles(() => 1);
const manhattan = sumOverTiles((down, across) => down + across);
const euclidean = sumOverTiles(Math.hypot);

/** The tiles of each row, then of each column. */
function linesOf({ rows, cols, cells }) {
	const lines = Array.from({ length: rows + cols }, () => []);
	cells.forEach((tile, cell) => {
		lines[Math.floor(cell / cols)].push(tile);
		lines[rows + (cell % cols)].push(tile);
	});
	return lines;
}

/** `count` is given the places in the goal of the tiles that are in their own line. */
const withConflicts = (count) => (board, goal) => {
	const homes = linesOf(goal);
	const conflicts = linesOf(board).map((tiles, line) =>
		count(
			tiles
				.filter((tile) => tile !== 0 && homes[line].includes(tile))
				.map((tile) => homes[line].indexOf(tile))
		)
	);
	return manhattan(board, goal) + 2 * sum(conflicts);
};

/** Tries each tile both staying and leaving. */
function fewestToLeave([first, ...rest], lastKept = -1) {
	if (first === undefined) return 0;
	const staying = first > lastKept ? fewestToLeave(rest, first) : Infinity;
	return staying === 0 ? 0 : Math.min(staying, 1 + fewestToLeave(rest, lastKept));
}

const reversedPairs = (places) =>
	sum(places.map((place, index) => places.slice(index).filter((later) => later < place).length));

const linearConflict = withConflicts(fewestToLeave);

/** Each stray tile jumps once, and each cycle of them that lacks the blank needs a jump to open it. */
function gaschnig(board, goal) {
	const seen = new Set();
	let cycles = 0;
	for (const first of board.cells) {
		const cycle = [];
		for (let tile = first; !seen.has(tile); tile = board.cells[goal.cells.indexOf(tile)]) {
			seen.add(tile);
			cycle.push(tile);
		}
		if (cycle.length > 1 && !cycle.includes(0)) cycles++;
	}
	return misplaced(board, goal) + cycles;
}

/** Only for 3×3 goals with the blank in the centre. */
export function nilsson(board, goal) {
	const ringOf = ({ cells }) => [0, 1, 2, 5, 8, 7, 6, 3].map((cell) => cells[cell]);
	const after = (ring, tile) => ring[(ring.indexOf(tile) + 1) % 8];
	const [ring, wanted] = [ringOf(board), ringOf(goal)];
	const breaks = ring.filter((tile) => tile !== 0 && after(ring, tile) !== after(wanted, tile));
	return manhattan(board, goal) + 3 * (2 * breaks.length + (board.cells[4] === 0 ? 0 : 1));
}

const writtenSum = (term) => (board, goal) =>
	sum(board.cells.map((tile) => tile && term(...offsetOf(board, goal, tile).reverse(), tile)));

export const referenceHeuristics = {
	misplaced,
	manhattan,
	euclidean,
	'linear-conflict': linearConflict,
	gaschnig,
	'misplaced-with-blank': sumOverTiles(() => 1, { withBlank: true }),
	'manhattan-with-blank': sumOverTiles((down, across) => down + across, { withBlank: true }),
	'pairwise-conflict': withConflicts(reversedPairs)
};

export const ADMISSIBLE = ['misplaced', 'manhattan', 'euclidean', 'linear-conflict', 'gaschnig'];

/** An overestimate, an inconsistent one, one that rounding could upset, sums, a constant. */
export const referenceFormulas = {
	'max(misplaced, 2*manhattan)': (...on) => Math.max(misplaced(...on), 2 * manhattan(...on)),
	'3*(linear-conflict - manhattan) + misplaced': (...on) =>
		3 * (linearConflict(...on) - manhattan(...on)) + misplaced(...on),
	'manhattan*0.7 + misplaced/3': (...on) => manhattan(...on) * 0.7 + misplaced(...on) / 3,
	'sum(dx*dx + dy*dy)': writtenSum((dx, dy) => dx * dx + dy * dy),
	'sum(tile*dx/3 + sqrt(dy))': writtenSum((dx, dy, tile) => (tile * dx) / 3 + Math.sqrt(dy)),
	'max(sum(2*dx), manhattan)': (...on) =>
		Math.max(writtenSum((dx) => 2 * dx)(...on), manhattan(...on)),
	'manhattan/2 + misplaced + 1': (...on) => manhattan(...on) / 2 + misplaced(...on) + 1,
	1.5: () => 1.5
};

/**
 * Returns `(board) => moves`: the fewest moves of `tiles` that take them and the blank home when
 * all other tiles move for free, from wherever the blank is best placed.
 */
export function patternCost(goal, tiles) {
	const only = (board, kept) => board.cells.map((tile) => (kept.includes(tile) ? tile : -1));
	const patternOf = (board) => only(board, tiles).join();
	const costs = new Map();
	const seen = new Set();
	let layer = [{ ...goal, cells: only(goal, [0, ...tiles]) }];
	for (let cost = 0; layer.length > 0; cost++) {
		const dearer = [];
		for (const board of layer) {
			if (seen.size === seen.add(board.cells.join()).size) continue;
			const pattern = patternOf(board);
			if (!costs.has(pattern)) costs.set(pattern, cost);
			for (const move of 'UDLR') {
				const next = moved(board, move);
				if (next) (next.cells[board.cells.indexOf(0)] === -1 ? layer : dearer).push(next);
			}
		}
		layer = dearer;
	}
	return (board) => costs.get(patternOf(board));
}
