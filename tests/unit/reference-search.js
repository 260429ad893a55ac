// A slow search that is easy to check by eye. It follows the documented rules and shares no code
// with the engine, so the two agree only if both follow them.

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
const ROUNDING = 1e-9;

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

function offsetOf(board, goal, tile) {
	const [row, col] = placeOf(board, tile);
	const [goalRow, goalCol] = placeOf(goal, tile);
	return [Math.abs(row - goalRow), Math.abs(col - goalCol)];
}

const sumOverTiles =
	(cost, { withBlank = false } = {}) =>
	(board, goal) =>
		board.cells.reduce((sum, tile, index) => {
			if (tile === goal.cells[index] || (tile === 0 && !withBlank)) return sum;
			return sum + cost(...offsetOf(board, goal, tile));
		}, 0);

/** Each is `(board, goal) => h`. */
export const referenceHeuristics = {
	misplaced: sumOverTiles(() => 1),
	manhattan: sumOverTiles((down, across) => down + across),
	euclidean: sumOverTiles(Math.hypot),
	'manhattan-with-blank': sumOverTiles((down, across) => down + across, { withBlank: true })
};

const ADMISSIBLE = ['misplaced', 'manhattan', 'euclidean'];

function defaultDuplicates(algorithm, depthLimit) {
	const limited = depthLimit !== undefined;
	if (algorithm === 'ids' || algorithm === 'idastar') return 'parent';
	if (algorithm === 'astar' || algorithm === 'ucs') return 'cheapest';
	if (algorithm === 'greedy' && limited) return 'cheapest';
	if (algorithm === 'dfs' && limited) return 'path';
	return 'first';
}

function pathTo(node) {
	const path = [];
	for (let at = node; at; at = at.parent) path.push(at);
	return path.reverse();
}

/**
 * Takes the options of `solve`, with `start` and `goal` as boards and `heuristic` as a name or a
 * function `(board, goal) => h`. Returns `result` (that of `solve`, without `ms`) and
 * `expandedBoards`, the keys of the expanded boards in order.
 *
 * `ids` and `idastar` ignore `maxNodes`, so `giveUpAfter` lets a test abandon a search that has
 * generated too many nodes: the return value is then null.
 */
export function referenceSearch(options, { giveUpAfter = Infinity } = {}) {
	const {
		start,
		goal,
		algorithm = 'astar',
		heuristic = 'manhattan',
		weight = 1,
		moveOrder = 'UDLR',
		tieBreak = 'low-h',
		goalTest = 'expansion',
		depthLimit,
		duplicates = defaultDuplicates(algorithm, depthLimit),
		maxNodes = Infinity
	} = options;
	const estimate = typeof heuristic === 'function' ? heuristic : referenceHeuristics[heuristic];
	const usesWeight = algorithm === 'astar' || algorithm === 'idastar';
	const deepens = algorithm === 'ids' || algorithm === 'idastar';
	const goalKey = keyOf(goal);

	const counts = { expanded: 0, generated: 0, maxFrontier: 0, maxDepth: 0 };
	const expandedBoards = [];
	const leastG = new Map();

	function nodeFor(board, parent, move) {
		const g = parent ? parent.g + 1 : 0;
		const h = usesWeight || algorithm === 'greedy' ? estimate(board, goal) : 0;
		const f = usesWeight ? g + weight * h : algorithm === 'greedy' ? h : g;
		return { board, key: keyOf(board), parent, move, g, h, f };
	}

	function isDuplicate(child) {
		if (duplicates === 'cheapest') return leastG.has(child.key) && leastG.get(child.key) <= child.g;
		if (duplicates === 'first') return leastG.has(child.key);
		if (duplicates === 'path') return pathTo(child.parent).some(({ key }) => key === child.key);
		if (duplicates === 'parent') return child.move === OPPOSITE[child.parent.move];
		return false;
	}

	function noteGenerated(node) {
		node.age = counts.generated++;
		counts.maxDepth = Math.max(counts.maxDepth, node.g);
		leastG.set(node.key, node.g);
	}

	/** Lazy, so that the children nobody asks for are never generated. */
	function* expand(node) {
		counts.expanded++;
		expandedBoards.push(node.key);
		for (const move of moveOrder) {
			const board = moved(node.board, move);
			if (!board) continue;
			const child = nodeFor(board, node, move);
			if (isDuplicate(child)) continue;
			noteGenerated(child);
			yield child;
		}
	}

	const isGoalAt = (moment, node) => goalTest === moment && node.key === goalKey;

	function goesBefore(a, b) {
		if (algorithm === 'bfs') return a.age < b.age;
		if (algorithm === 'dfs') return a.parent === b.parent ? a.age < b.age : a.age > b.age;
		if (Math.abs(a.f - b.f) > ROUNDING) return a.f < b.f;
		if (tieBreak === 'lifo') return a.age > b.age;
		if (tieBreak === 'low-h' && Math.abs(a.h - b.h) > ROUNDING) return a.h < b.h;
		return a.age < b.age;
	}

	function searchFrontier(root) {
		if (counts.generated >= maxNodes) return { limit: 'nodes' };
		let frontier = [root];
		while (frontier.length > 0) {
			if (counts.generated > giveUpAfter) return { gaveUp: true };
			const node = frontier.reduce((best, other) => (goesBefore(other, best) ? other : best));
			frontier.splice(frontier.indexOf(node), 1);
			if (isGoalAt('expansion', node)) return { found: node };
			if (node.g === depthLimit) continue;

			let ending;
			for (const child of expand(node)) {
				if (isGoalAt('generation', child)) {
					ending = { found: child };
					break;
				}
				if (duplicates === 'cheapest') frontier = frontier.filter(({ key }) => key !== child.key);
				frontier.push(child);
				if (counts.generated >= maxNodes) {
					ending = { limit: 'nodes' };
					break;
				}
			}
			counts.maxFrontier = Math.max(counts.maxFrontier, frontier.length);
			if (ending) return ending;
		}
		return { limit: 'depth' };
	}

	/** One iteration of `ids` or `idastar`. Calls `onCutOff` with the bound that would go further. */
	function visit(node, bound, onCutOff) {
		if (counts.generated > giveUpAfter) return { gaveUp: true };
		if (node.f > bound + ROUNDING) return onCutOff(node.f);
		if (isGoalAt('expansion', node)) return { found: node };
		if (node.g === depthLimit) return;
		if (algorithm === 'ids' && node.g === bound) return onCutOff(bound + 1);
		for (const child of expand(node)) {
			if (isGoalAt('generation', child)) return { found: child };
			const ending = visit(child, bound, onCutOff);
			if (ending) return ending;
		}
	}

	function searchDeepening(root) {
		let bound = root.f;
		while (bound < Infinity) {
			let nextBound = Infinity;
			const ending = visit(root, bound, (f) => {
				nextBound = Math.min(nextBound, f);
			});
			if (ending) return ending;
			bound = nextBound;
		}
		return { limit: 'depth' };
	}

	function search() {
		const root = nodeFor(start);
		noteGenerated(root);
		if (root.key === goalKey) return { found: root };
		return deepens ? searchDeepening(root) : searchFrontier(root);
	}

	const noSolution = { length: null, moves: null, optimal: false };
	if (!solvable(start, goal)) {
		return { result: { status: 'unsolvable', ...noSolution, ...counts }, expandedBoards };
	}

	const { found, limit, gaveUp } = search();
	if (gaveUp) return null;
	if (deepens) counts.maxFrontier = counts.maxDepth + 1;
	if (!found)
		return { result: { status: 'limit', limit, ...noSolution, ...counts }, expandedBoards };

	const moves = pathTo(found)
		.slice(1)
		.map(({ move }) => move)
		.join('');
	const optimal =
		['bfs', 'ucs', 'ids'].includes(algorithm) ||
		(usesWeight && duplicates !== 'first' && weight <= 1 && ADMISSIBLE.includes(heuristic));
	return {
		result: { status: 'solved', length: found.g, moves, optimal, ...counts },
		expandedBoards
	};
}
