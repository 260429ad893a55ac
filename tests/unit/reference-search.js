// A slow search that is easy to check by eye. It follows the documented rules and shares no code
// with the engine, so the two agree only if both follow them.

import { keyOf, moved, solvable } from './reference-boards.js';
import { referenceFrontier } from './reference-frontier.js';
import {
	ADMISSIBLE,
	nilsson,
	referenceFormulas,
	referenceHeuristics
} from './reference-heuristics.js';
import { LOCAL_SEARCHES, searchBothWays } from './reference-others.js';

export * from './reference-boards.js';
export * from './reference-heuristics.js';

const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
export const ROUNDING = 1e-9;

export function defaultDuplicates(algorithm, depthLimit) {
	const limited = depthLimit !== undefined;
	if (['ids', 'idastar', 'hill-climbing'].includes(algorithm)) return 'parent';
	if (algorithm === 'annealing') return 'none';
	if (algorithm === 'astar' || algorithm === 'ucs') return 'cheapest';
	if (algorithm === 'greedy' && limited) return 'cheapest';
	if (algorithm === 'dfs' && limited) return 'path';
	return 'first';
}

export function pathTo(node) {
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
 * generated too many nodes: the return value is then null. `watch` is told of each event.
 */
export function referenceSearch(options, { giveUpAfter = Infinity, watch } = {}) {
	const {
		start,
		goal,
		algorithm = 'astar',
		heuristic = 'manhattan',
		cost = 'unit',
		weight = 1,
		moveOrder = 'UDLR',
		tieBreak = 'low-h',
		goalTest = 'expansion',
		depthLimit,
		duplicates = defaultDuplicates(algorithm, depthLimit),
		maxNodes = Infinity
	} = options;
	const estimate =
		typeof heuristic === 'function'
			? heuristic
			: { ...referenceHeuristics, ...referenceFormulas, nilsson }[heuristic];
	const usesWeight = algorithm === 'astar' || algorithm === 'idastar';
	const deepens = algorithm === 'ids' || algorithm === 'idastar';
	const ranksByH = algorithm === 'greedy' || algorithm in LOCAL_SEARCHES;
	const goalKey = keyOf(goal);

	const counts = { expanded: 0, generated: 0, maxFrontier: 0, maxDepth: 0 };
	const expandedBoards = [];
	const leastG = new Map();
	const closed = new Set();

	function nodeFor(board, parent, move) {
		const depth = parent ? parent.depth + 1 : 0;
		const tile = parent?.board.cells[board.cells.indexOf(0)];
		const g = parent && cost === 'tile' ? parent.g + tile : depth;
		const h = usesWeight || ranksByH ? estimate(board, goal, cost) : 0;
		const f = usesWeight ? g + weight * h : ranksByH ? h : g;
		return { board, key: keyOf(board), parent, move, depth, g, h, f };
	}

	function isDuplicate(child) {
		if (duplicates === 'cheapest') return leastG.has(child.key) && leastG.get(child.key) <= child.g;
		if (duplicates === 'first') return leastG.has(child.key);
		if (duplicates === 'closed' || duplicates === 'closed-children') return closed.has(child.key);
		if (duplicates === 'path') return pathTo(child.parent).some(({ key }) => key === child.key);
		if (duplicates === 'parent') return child.move === OPPOSITE[child.parent.move];
		return false;
	}

	function noteGenerated(node) {
		node.age = counts.generated++;
		counts.maxDepth = Math.max(counts.maxDepth, node.depth);
		leastG.set(node.key, node.g);
	}

	/** Lazy, so that the children nobody asks for are never generated. `pick` chooses just one. */
	function* expand(node, { discards = isDuplicate, pick } = {}) {
		watch?.expansion(node);
		counts.expanded++;
		expandedBoards.push(node.key);
		closed.add(node.key);
		const children = [...moveOrder]
			.filter((move) => moved(node.board, move))
			.map((move) => nodeFor(moved(node.board, move), node, move));
		for (const child of pick ? [pick(children.filter((one) => !discards(one)))] : children) {
			const discarded = discards(child);
			watch?.child(child, discarded);
			if (discarded) continue;
			noteGenerated(child);
			yield child;
		}
	}

	const isGoalAt = (moment, node) => goalTest === moment && node.key === goalKey;

	function goesBefore(a, b) {
		if (algorithm === 'bfs') return a.age < b.age;
		if (algorithm === 'dfs') return a.parent === b.parent ? a.age < b.age : a.age > b.age;
		if (Math.abs(a.f - b.f) > ROUNDING) return a.f < b.f;
		if (tieBreak === 'low-g' && a.g !== b.g) return a.g < b.g;
		const differs = a.board.cells.findIndex((tile, cell) => tile !== b.board.cells[cell]);
		if (tieBreak === 'board' && differs >= 0)
			return a.board.cells[differs] < b.board.cells[differs];
		if (tieBreak === 'lifo') return a.age > b.age;
		if (tieBreak === 'low-h' && Math.abs(a.h - b.h) > ROUNDING) return a.h < b.h;
		return a.age < b.age;
	}

	function searchFrontier(root) {
		if (counts.generated >= maxNodes) return { limit: 'nodes' };
		const breaksTies = algorithm !== 'bfs' && algorithm !== 'dfs';
		const frontier = referenceFrontier(breaksTies ? tieBreak : 'fifo', goesBefore);
		frontier.push(root);
		watch?.frontier?.(frontier);
		while (frontier.size() > 0) {
			if (counts.generated > giveUpAfter) return { gaveUp: true };
			const node = frontier.pop();
			if (isGoalAt('expansion', node)) return { found: node };
			if ((duplicates === 'closed' || duplicates === 'closed-taken') && closed.has(node.key)) {
				watch?.skip?.(node);
				continue;
			}
			if (node.depth === depthLimit) {
				watch?.cut(node, 'at-limit');
				continue;
			}

			let ending;
			for (const child of expand(node)) {
				if (isGoalAt('generation', child)) {
					ending = { found: child };
					break;
				}
				if (duplicates === 'cheapest') frontier.remove(child.key);
				frontier.push(child);
				if (counts.generated >= maxNodes) {
					ending = { limit: 'nodes' };
					break;
				}
			}
			counts.maxFrontier = Math.max(counts.maxFrontier, frontier.size());
			if (ending) return ending;
		}
		return { limit: 'depth' };
	}

	/** One iteration of `ids` or `idastar`. Calls `onCutOff` with the bound that would go further. */
	function visit(node, bound, onCutOff) {
		if (counts.generated > giveUpAfter) return { gaveUp: true };
		if (algorithm === 'idastar' && node.f > bound + ROUNDING) {
			watch?.cut(node, 'over-bound');
			return onCutOff(node.f);
		}
		if (isGoalAt('expansion', node)) return { found: node };
		if (node.depth === depthLimit || (algorithm === 'ids' && node.depth === bound)) {
			watch?.cut(node, 'at-limit');
			return onCutOff(node.depth === depthLimit ? Infinity : bound + 1);
		}
		for (const child of expand(node)) {
			if (isGoalAt('generation', child)) return { found: child };
			const ending = visit(child, bound, onCutOff);
			if (ending) return ending;
		}
	}

	function searchDeepening(root) {
		let bound = root.f;
		while (bound < Infinity) {
			watch?.iteration(bound);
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
		watch?.begin(root, goesBefore);
		if (root.key === goalKey) return { found: root };
		if (deepens) return searchDeepening(root);
		const other = algorithm === 'bidirectional' ? searchBothWays : LOCAL_SEARCHES[algorithm];
		if (!other) return searchFrontier(root);
		const isFull = () => counts.generated >= maxNodes;
		if (isFull()) return { limit: 'nodes' };
		const plant = (board) => {
			const node = nodeFor(board);
			noteGenerated(node);
			return node;
		};
		const holds = (waiting) => (counts.maxFrontier = Math.max(counts.maxFrontier, waiting));
		return other(root, { ...options, expand, plant, holds, isFull, isGoalAt, watch });
	}

	const noSolution = { length: null, cost: null, moves: null, optimal: false };
	if (!solvable(start, goal)) {
		return { result: { status: 'unsolvable', ...noSolution, ...counts }, expandedBoards };
	}

	const { found, limit, stuck, gaveUp } = search();
	if (gaveUp) return null;
	watch?.end(found);
	if (deepens) counts.maxFrontier = counts.maxDepth + 1;
	if (stuck) return { result: { status: 'stuck', ...noSolution, ...counts }, expandedBoards };
	if (!found)
		return { result: { status: 'limit', limit, ...noSolution, ...counts }, expandedBoards };

	const moves = pathTo(found)
		.slice(1)
		.map(({ move }) => move)
		.join('');
	const keepsCheapest = duplicates !== 'first';
	const informed = usesWeight && keepsCheapest && weight <= 1 && ADMISSIBLE.includes(heuristic);
	const optimal =
		cost === 'unit'
			? informed || ['bfs', 'ucs', 'ids', 'bidirectional'].includes(algorithm)
			: (informed || (algorithm === 'ucs' && duplicates !== 'first')) &&
				goalTest === 'expansion' &&
				depthLimit === undefined;
	return {
		result: { status: 'solved', length: moves.length, cost: found.g, moves, optimal, ...counts },
		expandedBoards
	};
}
