// A slow search that is easy to check by eye. It follows the documented rules and shares no code
// with the engine, so the two agree only if both follow them.

import { keyOf, moved, solvable } from './reference-boards.js';
import { ADMISSIBLE, referenceFormulas, referenceHeuristics } from './reference-heuristics.js';

export * from './reference-boards.js';
export * from './reference-heuristics.js';

const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
export const ROUNDING = 1e-9;

export function defaultDuplicates(algorithm, depthLimit) {
	const limited = depthLimit !== undefined;
	if (algorithm === 'ids' || algorithm === 'idastar') return 'parent';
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
			: (referenceHeuristics[heuristic] ?? referenceFormulas[heuristic]);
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
		watch?.expansion(node);
		counts.expanded++;
		expandedBoards.push(node.key);
		for (const move of moveOrder) {
			const board = moved(node.board, move);
			if (!board) continue;
			const child = nodeFor(board, node, move);
			const discarded = isDuplicate(child);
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
			if (node.g === depthLimit) {
				watch?.cut(node, 'at-limit');
				continue;
			}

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
		if (node.f > bound + ROUNDING) {
			watch?.cut(node, 'over-bound');
			return onCutOff(node.f);
		}
		if (isGoalAt('expansion', node)) return { found: node };
		if (node.g === depthLimit || (algorithm === 'ids' && node.g === bound)) {
			watch?.cut(node, 'at-limit');
			return onCutOff(node.g === depthLimit ? Infinity : bound + 1);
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
		return deepens ? searchDeepening(root) : searchFrontier(root);
	}

	const noSolution = { length: null, cost: null, moves: null, optimal: false };
	if (!solvable(start, goal)) {
		return { result: { status: 'unsolvable', ...noSolution, ...counts }, expandedBoards };
	}

	const { found, limit, gaveUp } = search();
	if (gaveUp) return null;
	watch?.end(found);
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
		result: { status: 'solved', length: moves.length, cost: found.g, moves, optimal, ...counts },
		expandedBoards
	};
}
