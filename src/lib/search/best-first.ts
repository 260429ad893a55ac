import type { Heuristic } from '../heuristics/heuristic.ts';
import { NO_MOVE, opposite } from '../puzzle/moves.ts';
import { Ancestors } from './ancestors.ts';
import { Frontier } from './frontier.ts';
import { NodeStore } from './node-store.ts';
import { Order } from './order.ts';
import { Reached } from './reached.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { EXITS_PER_CELL, NO_EXIT, Search } from './search.ts';
import type { Task } from './task.ts';

const FIRST_CAPACITY = 2048;
/** Four children and the draft. */
const ROOM_PER_EXPANSION = 5;

/** BFS, uniform-cost, DFS, greedy and A*: one loop, differing in the frontier's order. */
export class BestFirst extends Search {
	private readonly nodes: NodeStore;
	private readonly frontier: Frontier;
	private reached: Reached | null;
	private readonly ancestors: Ancestors | null;
	private readonly cells: Uint8Array;
	private readonly testsChildren: boolean;
	private readonly keepsCheaper: boolean;
	private readonly discardsUndo: boolean;
	/** The frontier's size without the replaced nodes that it has yet to skip. */
	private waiting = 1;
	private waitingAfterExpansion = 1;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null) {
		super(task, heuristic, recorder);
		const { start, goal, duplicates } = task;
		const h = heuristic.evaluate(start.cells);
		this.testsChildren = task.goalTest === 'generation';
		this.keepsCheaper = duplicates === 'cheapest';
		this.discardsUndo = duplicates !== 'none';
		this.cells = new Uint8Array(start.cells.length);
		this.nodes = new NodeStore(start, h, goal, FIRST_CAPACITY);
		this.reached = this.keepsCheaper || duplicates === 'first' ? new Reached(this.nodes) : null;
		this.ancestors = duplicates === 'path' ? new Ancestors(this.nodes) : null;
		this.frontier = new Frontier(new Order(task), FIRST_CAPACITY);
		this.frontier.push(0, 0, h);
		recorder?.node(NO_NODE, NO_MOVE, 0, 0, h);
		if (this.nodes.isGoal(0)) this.succeed(0, []);
		else if (task.maxNodes === 1) this.giveUp('nodes');
	}

	protected expandUpTo(budget: number) {
		const { nodes, frontier, recorder } = this;
		const { depthLimit } = this.task;
		while (budget > 0) {
			const node = frontier.pop();
			if (node === NO_NODE) return this.giveUp('depth');
			if (!nodes.retire(node)) continue;
			this.waiting--;
			if (nodes.isGoal(node)) return this.succeed(node, nodes.movesTo(node));
			if (nodes.g(node) >= depthLimit) {
				recorder?.cut(node);
				continue;
			}
			if (nodes.count + ROOM_PER_EXPANSION > nodes.capacity) this.grow();
			recorder?.expansion(node, this.waitingAfterExpansion);
			const goal = this.expand(node);
			budget--;
			this.expanded++;
			this.generated = nodes.count;
			this.waitingAfterExpansion = this.waiting;
			if (this.waiting > this.maxFrontier) this.maxFrontier = this.waiting;
			if (goal !== NO_NODE) return this.succeed(goal, nodes.movesTo(goal));
			if (nodes.count === this.task.maxNodes) return this.giveUp('nodes');
		}
	}

	protected endRecording(goal: number) {
		this.recorder?.end(goal, this.waitingAfterExpansion);
	}

	/** Generates the children of `node`. Returns one that the goal test accepted, or NO_NODE. */
	private expand(node: number): number {
		const { nodes, exits, reached, ancestors, heuristic, recorder } = this;
		const blank = nodes.blank(node);
		const undo = this.discardsUndo ? opposite(nodes.move(node)) : NO_MOVE;
		const g = nodes.g(node) + 1;
		ancestors?.moveTo(node);
		for (let next = blank * EXITS_PER_CELL, exit; (exit = exits[next]) !== NO_EXIT; next++) {
			const move = exit & 3;
			if (move === undo) {
				recorder?.discard(node, move, nodes.parent(node));
				continue;
			}
			const from = exit >> 2;
			const tile = nodes.tile(node, from);
			const hash = nodes.draft(node, tile, from, blank);
			let twin = NO_NODE;
			if (reached !== null) twin = reached.findDraft(hash);
			else if (ancestors !== null) twin = ancestors.findDraft(hash);
			if (twin !== NO_NODE && (!this.keepsCheaper || nodes.g(twin) <= g)) {
				recorder?.discard(node, move, twin);
				continue;
			}
			if (heuristic.readsCells) nodes.unpack(nodes.count, this.cells);
			const h = heuristic.afterMove(nodes.h(node), tile, from, blank, this.cells);
			const child = nodes.keepDraft(node, move, from, g, h);
			reached?.enter(child);
			recorder?.node(node, move, tile, g, h);
			if (g > this.maxDepth) this.maxDepth = g;
			if (twin !== NO_NODE) {
				if (nodes.retire(twin)) this.waiting--;
				recorder?.supersede(twin, child);
			}
			if (this.testsChildren && nodes.isGoal(child)) return child;
			this.frontier.push(child, g, h);
			this.waiting++;
			if (nodes.count === this.task.maxNodes) break;
		}
		return NO_NODE;
	}

	private grow() {
		const { nodes } = this;
		// Untouched memory is free, but a large table's emptiness is not.
		const wanted = nodes.capacity * (nodes.capacity < 1 << 19 ? 4 : 2);
		const capacity = Math.min(wanted, this.task.maxNodes + ROOM_PER_EXPANSION);
		nodes.grow(capacity);
		this.frontier.grow(capacity);
		this.reached &&= new Reached(nodes);
	}
}
