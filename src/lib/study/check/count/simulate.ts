import { prepareHeuristic } from '../../../heuristics/index.ts';
import { grown } from '../../../puzzle/grown.ts';
import { finish } from '../../../puzzle/job.ts';
import { MOVE_LETTERS, movesOf, OFF_BOARD } from '../../../puzzle/moves.ts';
import { factsOf } from '../../../search/algorithms/index.ts';
import { roundOff } from '../../../search/evaluation.ts';
import { createSearch } from '../../../search/index.ts';
import { GOAL_TESTS } from '../../../search/task.ts';
import { graphFor, type Estimate } from '../graph.ts';
import type { Puzzle } from '../play.ts';
import { aimOf, taskFor, type Theory } from '../theories.ts';
import { Heap } from './heap.ts';
import type { Model } from './models.ts';

/** What a program would print. `counts` follows COUNTINGS. */
export interface Outcome {
	moves: string;
	counts: number[];
}

/** One for each of GOAL_TESTS; null where the search was given up first. */
export type Outcomes = (Outcome | null)[];

/** The place of each move among the names Down, Left, Right, Up. */
const BY_NAME = [3, 0, 1, 2];
const MOST_NODES = 2 ** 26;

const countsOf = (
	expanded: number,
	generated: number,
	taken: number,
	children: number,
	onward: number,
	reached: number
) => [
	...[expanded, expanded + 1, generated, generated - 1, taken, taken - 1],
	...[children, children + 1, onward, onward + 1, reached]
];

/**
 * Runs models of students' programs. The lab's engine makes one search fast; this makes many small
 * ones over one graph, under tie rules and ways of counting that the lab does not offer.
 */
export class Simulator {
	/** Expansions so far, as a measure of the time spent. */
	work = 0;
	/** How many nodes the last search expanded before it came to its last f, or first saw the goal. */
	below = 0;
	private readonly graph;
	private readonly heap = new Heap();
	private readonly estimates = new Map<Theory, Estimate>();
	// By node.
	private boards = new Int32Array(1024);
	private parents = new Int32Array(1024);
	private costs = new Int32Array(1024);
	private lastMoves = new Uint8Array(1024);
	private pathKeys = new Float64Array(1024);
	// By board. The first two hold the number of the search that last reached or closed it.
	private reachedIn = new Int32Array(1024);
	private closedIn = new Int32Array(1024);
	private leastCosts = new Int32Array(1024);
	private searches = 0;

	constructor(private readonly goal: Puzzle['goal']) {
		this.graph = graphFor(goal);
	}

	/** Gives up after `limit` expansions. */
	run(model: Model, start: Puzzle['start'], limit: number): Outcomes {
		return factsOf(model.theory.algorithm).keeps === 'path'
			? this.deepen(model, start, limit)
			: this.search(model, this.graph.idOf(start.cells), limit);
	}

	private deepen(
		{ theory, duplicates, moveOrder }: Model,
		start: Puzzle['start'],
		limit: number
	): Outcomes {
		const { algorithm, hWeight: weight } = theory;
		const task = {
			...taskFor(
				{ algorithm, duplicates: duplicates === 'none' ? 'none' : 'parent' },
				start,
				this.goal
			),
			weight,
			moveOrder
		};
		const heuristic = finish(prepareHeuristic(theory.heuristic, aimOf(theory, this.goal)));
		return GOAL_TESTS.map((goalTest) => {
			const result = createSearch({ ...task, goalTest }, heuristic)?.advance(Infinity, limit + 1);
			this.work += result?.expanded ?? limit;
			if (!result?.moves) return null;
			return {
				moves: result.moves,
				counts: countsOf(result.expanded, result.generated, NaN, NaN, NaN, NaN)
			};
		});
	}

	private search(
		{ theory, ties, duplicates, moveOrder }: Model,
		start: number,
		limit: number
	): Outcomes {
		const { graph, heap } = this;
		const goal = graph.idOf(this.goal.cells);
		const h =
			this.estimates.get(theory) ?? graph.estimator(theory.heuristic, aimOf(theory, this.goal));
		this.estimates.set(theory, h);
		const { gWeight, hWeight } = theory;
		const ranks = factsOf(theory.algorithm).picks === 'lowest';
		const moves = movesOf(moveOrder);
		const keepsCheaper = duplicates.endsWith('cheapest');
		const skipsClosed = duplicates === 'closed' || duplicates === 'closed-taken';
		const dropsClosed = duplicates.startsWith('closed') && duplicates !== 'closed-taken';
		const [dropsReached, dropsUndo] = [duplicates === 'first', duplicates === 'parent'];
		const age = ties.then === 'oldest' ? 1 : ties.then === 'newest' ? -1 : 0;
		const [byBoard, byPath, byLeaf] = [
			ties.then === 'board',
			ties.then === 'path',
			ties.then === 'heap'
		];
		const byMove = ties.move ? 1 : 0;

		const own = ++this.searches;
		let [expanded, generated, taken, children, onward, reached] = [0, 1, 0, 0, 0, 1];
		let early: Outcome | null = null;
		let level = 0;
		this.below = 0;
		const outcomeAt = (node: number) => {
			let path = '';
			for (; node > 0; node = this.parents[node]) path = MOVE_LETTERS[this.lastMoves[node]] + path;
			return {
				moves: path,
				counts: countsOf(expanded, generated, taken, children, onward, reached)
			};
		};
		this.makeRoom(1);
		[this.boards[0], this.reachedIn[start], this.leastCosts[start], heap.size] = [start, own, 0, 0];
		heap.push(0, 0, 0);

		while (heap.size > 0 && expanded <= limit) {
			if (generated + 4 > this.boards.length || graph.size + 4 > this.closedIn.length)
				this.makeRoom(generated);
			const { boards, costs, reachedIn, closedIn, leastCosts } = this;
			const node = byLeaf ? heap.popByLeaf() : heap.popBySinking();
			const board = boards[node];
			taken++;
			if (skipsClosed ? closedIn[board] === own : keepsCheaper && costs[node] > leastCosts[board])
				continue;
			if (board === goal) {
				this.work += expanded;
				return [outcomeAt(node), early];
			}
			if (heap.ranks[node] > level && !early) [level, this.below] = [heap.ranks[node], expanded];
			closedIn[board] = own;
			expanded++;
			const g = costs[node] + 1;
			const undone = node === 0 ? OFF_BOARD : boards[this.parents[node]];
			for (let turn = 0; turn < 4; turn++) {
				const move = moves[turn];
				const next = graph.after(board, move);
				if (next === OFF_BOARD) continue;
				children++;
				if (next !== undone) onward++;
				else if (dropsUndo) continue;
				if (reachedIn[next] === own) {
					if (dropsReached || (dropsClosed && closedIn[next] === own)) continue;
					if (keepsCheaper && leastCosts[next] <= g) continue;
				} else reached++;
				reachedIn[next] = own;
				leastCosts[next] = g;
				const child = generated++;
				boards[child] = next;
				costs[child] = g;
				this.parents[child] = node;
				this.lastMoves[child] = move;
				let tie = ties.g * g + byMove * BY_NAME[move] + (age * child) / MOST_NODES;
				if (byBoard) tie += graph.sortKeys[next];
				else if (byPath)
					tie = this.pathKeys[child] = this.pathKeys[node] + (BY_NAME[move] + 1) / 5 ** g;
				heap.push(child, ranks ? roundOff(gWeight * g + hWeight * h(next)) : 0, tie);
				if (next === goal) early ??= outcomeAt(child);
			}
		}
		this.work += expanded;
		return [null, early];
	}

	private makeRoom(nodes: number) {
		if (nodes + 4 > this.boards.length)
			for (const name of ['boards', 'parents', 'costs', 'lastMoves', 'pathKeys'] as const)
				this[name] = grown(this[name], 2 * nodes) as never;
		if (this.graph.size + 4 > this.closedIn.length)
			for (const name of ['reachedIn', 'closedIn', 'leastCosts'] as const)
				this[name] = grown(this[name], 2 * this.graph.size + 8);
	}
}
