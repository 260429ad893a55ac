// Each heuristic straight from its definition, as `(board, goal) => h`.

import { moved, offsetOf } from './reference-boards.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const sumOverTiles =
	(cost, { withBlank = false } = {}) =>
	(board, goal) =>
		board.cells.reduce((total, tile, index) => {
			if (tile === goal.cells[index] || (tile === 0 && !withBlank)) return total;
			return total + cost(...offsetOf(board, goal, tile));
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

export const referenceHeuristics = {
	misplaced,
	manhattan,
	euclidean,
	'linear-conflict': linearConflict,
	'misplaced-with-blank': sumOverTiles(() => 1, { withBlank: true }),
	'manhattan-with-blank': sumOverTiles((down, across) => down + across, { withBlank: true }),
	'pairwise-conflict': withConflicts(reversedPairs)
};

export const ADMISSIBLE = ['misplaced', 'manhattan', 'euclidean', 'linear-conflict'];

/** An overestimate, an inconsistent one, one that rounding could upset, and a constant. */
export const referenceFormulas = {
	'max(misplaced, 2*manhattan)': (...on) => Math.max(misplaced(...on), 2 * manhattan(...on)),
	'3*(linear-conflict - manhattan) + misplaced': (...on) =>
		3 * (linearConflict(...on) - manhattan(...on)) + misplaced(...on),
	'manhattan*0.7 + misplaced/3': (...on) => manhattan(...on) * 0.7 + misplaced(...on) / 3,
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
