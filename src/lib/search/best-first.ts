import type { Heuristic } from '../heuristics/heuristic.ts';
import { NO_MOVE, opposite } from '../puzzle/moves.ts';
import { Ancestors } from './ancestors.ts';
import { Arena } from './arena.ts';
import { firstExit, listExits, NO_EXIT, UNDO } from './exits.ts';
import { BucketQueue } from './bucket-queue.ts';
import type { Frontier } from './frontier.ts';
import { NodeStore } from './node-store.ts';
import { Order } from './order.ts';
import { Reached } from './reached.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { Search } from './search.ts';
import type { Task } from './task.ts';

const FIRST_CAPACITY = 1 << 14;
const FIRST_TABLE_CAPACITY = 1 << 12;
/** Four children and the draft. */
const ROOM_PER_EXPANSION = 5;

/** BFS, uniform-cost, DFS, greedy and A*: one loop, differing in the frontier's order. */
export class BestFirst extends Search {
	private readonly arena = new Arena();
	private readonly nodes: NodeStore;
	private readonly frontier: Frontier;
	private reached: Reached | null;
	private readonly ancestors: Ancestors | null;
	private readonly exits: Int16Array;
	private readonly cells: Uint8Array;
	private readonly testsChildren: boolean;
	private readonly keepsCheaper: boolean;
	private readonly maxNodes: number;

	/** The frontier's size without the replaced nodes that it has yet to skip. */
	private waiting = 1;
	private waitingAfterExpansion = 1;
	/** How many nodes fit before something has to grow. */
	private room = FIRST_TABLE_CAPACITY;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null, frontier?: Frontier) {
		super(task, heuristic, recorder);
		const { start, goal, duplicates } = task;
		const h = heuristic.evaluate(start.cells);
		this.maxNodes = task.maxNodes | 0;
		this.testsChildren = task.goalTest === 'generation';
		this.keepsCheaper = duplicates === 'cheapest';

		this.exits = listExits(task, recorder !== null);
		this.cells = new Uint8Array(start.cells.length);
		this.nodes = new NodeStore(start, h, goal, FIRST_CAPACITY, this.arena);
		this.reached =
			this.keepsCheaper || duplicates === 'first'
				? new Reached(this.nodes, this.room, this.arena)
				: null;
		this.ancestors = duplicates === 'path' ? new Ancestors(this.nodes) : null;
		this.frontier = frontier ?? new BucketQueue(new Order(task), FIRST_CAPACITY, this.arena);
		this.frontier.push(0, 0, h, 0);
		recorder?.node(NO_NODE, NO_MOVE, 0, 0, h);
		if (this.nodes.isGoal(0)) this.succeed(0, []);
		else if (task.maxNodes === 1) this.giveUp('nodes');
	}

	protected expandUpTo(budget: number) {
		const { nodes, frontier, recorder } = this;
		const { depthLimit, script } = this.task;
		while (budget > 0) {
			const node = script?.[this.expanded] ?? frontier.pop();
			if (node === NO_NODE) return this.giveUp('depth');
			if (!nodes.retire(node)) continue;
			this.waiting--;
			if (nodes.isGoal(node)) return this.succeed(node, nodes.movesTo(node));
			if (nodes.g(node) >= depthLimit) {
				recorder?.cut(node);
				continue;
			}
			if (nodes.count + ROOM_PER_EXPANSION > this.room) this.grow();
			recorder?.expansion(node, this.waitingAfterExpansion);
			const goal = this.expand(node);
			budget--;
			this.expanded++;
			this.generated = nodes.count;
			this.waitingAfterExpansion = this.waiting;
			if (this.waiting > this.maxFrontier) this.maxFrontier = this.waiting;
			if (goal !== NO_NODE) return this.succeed(goal, nodes.movesTo(goal));
			if (nodes.count === this.maxNodes) return this.giveUp('nodes');
		}
	}

	protected end(goal: number) {
		this.recorder?.end(goal, this.waitingAfterExpansion);
		this.arena.release();
	}

	/** Generates the children of `node`. Returns one that the goal test accepted, or NO_NODE. */
	private expand(node: number): number {
		const { nodes, exits, reached, ancestors, changes, cells, recorder } = this;
		const blank = nodes.blank(node);

		const g = nodes.g(node) + 1;
		const parentH = nodes.h(node);
		ancestors?.moveTo(node);
		if (changes === null) {
			nodes.unpack(node, cells);
			this.heuristic.beginAt?.(cells);
		}
		for (
			let next = firstExit(blank, nodes.move(node)), exit;
			(exit = exits[next]) !== NO_EXIT;
			next++
		) {
			if (exit === UNDO) {
				recorder?.discard(node, opposite(nodes.move(node)), nodes.parent(node));
				continue;
			}
			const move = exit & 3;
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
			const h =
				changes === null
					? this.heuristic.afterMove(parentH, 0, tile, from, blank, cells)
					: parentH + changes[tile * cells.length * 4 + exit];
			const child = nodes.keepDraft(node, move, from, g, h);
			reached?.enter(child, hash);
			recorder?.node(node, move, tile, g, h);
			if (g > this.maxDepth) this.maxDepth = g;
			if (twin !== NO_NODE) {
				if (nodes.retire(twin)) this.waiting--;
				recorder?.supersede(twin, child);
			}
			if (this.testsChildren && nodes.isGoal(child)) return child;
			this.frontier.push(child, g, h, g);
			this.waiting++;
			if (nodes.count === this.maxNodes) break;
		}
		return NO_NODE;
	}

	private grow() {
		const { nodes } = this;
		// Untouched memory is free, but a large table's emptiness is not.
		this.room *= this.room < 1 << 16 ? 4 : 2;
		const most = this.maxNodes + ROOM_PER_EXPANSION;
		if (Math.min(this.room, most) > nodes.capacity) {
			nodes.grow(Math.min(this.room * 2, most));
		}
		this.reached &&= new Reached(nodes, this.room, this.arena);
	}
}
