import type { Heuristic } from '../heuristics/heuristic.ts';
import { blankOf } from '../puzzle/board.ts';
import { NO_MOVE, opposite } from '../puzzle/moves.ts';
import { hashAfterMove, hashOf } from './board-hash.ts';
import { Cost } from './cost.ts';
import { grown } from './grown.ts';
import { NOT_ON_PATH, PathBoards } from './path-boards.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { EXITS_PER_CELL, NO_EXIT, Search } from './search.ts';
import type { Task } from './task.ts';

// One frame of the stack per node on the path.
const ENTRY = 0; // the exit that led here: blank << 2 | move
const NEXT_EXIT = 1;
const NODE = 2;
const FRAME = 3;

const BETWEEN_ITERATIONS = -1;

/** IDS and IDA*: depth-first passes under a rising bound, on one board moved in place. */
export class Deepening extends Search {
	private stack = new Int32Array(64 * FRAME);
	private estimates = new Float64Array(64);
	private depth = BETWEEN_ITERATIONS;
	private bound = 0;
	/** The least f over the bound in this iteration. */
	private nextBound: number;
	/** Nodes at this depth are tested and not expanded. */
	private floor = 0;
	private recorded = 0;
	private readonly cells: Uint8Array;
	private readonly goalCells: Uint8Array;
	private readonly goalBlank: number;
	private readonly cost: Cost;
	private readonly path: PathBoards | null;
	private readonly listener: Recorder | null;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null) {
		super(task, heuristic, recorder);
		this.listener = recorder;
		this.cells = new Uint8Array(task.start.cells);
		this.goalCells = new Uint8Array(task.goal.cells);
		this.goalBlank = blankOf(task.goal);
		this.cost = new Cost(task);
		this.path = task.duplicates === 'path' ? new PathBoards((at) => this.repeats(at)) : null;
		this.stack[ENTRY] = blankOf(task.start) << 2;
		this.estimates[0] = heuristic.evaluate(this.cells);
		this.nextBound = this.cost.f(0, this.estimates[0]);
		this.maxFrontier = 1;
	}

	protected expandUpTo(budget: number) {
		const lastExpansion = this.expanded + budget;
		while (this.expanded < lastExpansion) {
			const goesOn =
				this.depth === BETWEEN_ITERATIONS
					? this.beginIteration()
					: this.descend(lastExpansion - this.expanded);
			if (!goesOn) return;
		}
	}

	protected endRecording(goal: number) {
		this.recorder?.end(goal, this.depth + 1);
	}

	private beginIteration(): boolean {
		const { algorithm, depthLimit, start } = this.task;
		if (this.nextBound === Infinity) {
			this.giveUp('depth');
			return false;
		}
		this.bound = this.nextBound;
		// IDS stops at its bound without generating beyond it, so no f ever exceeds it.
		this.floor = algorithm === 'ids' ? this.bound : depthLimit;
		this.nextBound = algorithm === 'ids' && this.bound < depthLimit ? this.bound + 1 : Infinity;
		this.listener?.iteration(this.bound, this.expanded, this.generated);
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, this.estimates[0]);
		const root = this.recorded++;
		if (this.isGoal()) {
			this.succeed(root, []);
			return false;
		}
		if (this.floor === 0) this.recorder?.cut(root);
		else {
			this.path?.set(0, hashOf(start.cells));
			this.stack[NEXT_EXIT] = blankOf(start) * EXITS_PER_CELL;
			if (this.recorder) this.recordExpansion(0, root);
			this.depth = 0;
			this.expanded++;
		}
		return true;
	}

	/** Searches on until the budget or the iteration runs out. False once the goal is found. */
	private descend(budget: number): boolean {
		const { cells, exits, heuristic, cost, path, bound, floor, goalBlank } = this;
		const testsChildren = this.task.goalTest === 'generation';
		const discardsUndo = this.task.duplicates !== 'none';
		let { stack, estimates, depth, nextBound, maxDepth, recorder } = this;
		let blank = stack[depth * FRAME + ENTRY] >> 2;
		let next = stack[depth * FRAME + NEXT_EXIT];
		let undo = this.undoAt(depth, discardsUndo);
		let h = estimates[depth];
		let expanded = 0;
		let generated = 0;
		let solved = false;
		while (expanded < budget) {
			const exit = exits[next++];
			if (exit === NO_EXIT) {
				if (--depth === BETWEEN_ITERATIONS) break;
				const previous = stack[depth * FRAME + ENTRY] >> 2;
				cells[blank] = cells[previous];
				cells[(blank = previous)] = 0;
				next = stack[depth * FRAME + NEXT_EXIT];
				undo = this.undoAt(depth, discardsUndo);
				h = estimates[depth];
				continue;
			}
			const move = exit & 3;
			if (move === undo) {
				recorder?.discard(this.nodeAt(depth), move, this.nodeAt(depth - 1));
				continue;
			}
			const from = exit >> 2;
			const tile = cells[from];
			cells[blank] = tile;
			cells[from] = 0;
			if (path === null || !this.closesLoop(path, depth, exit, tile)) {
				const g = depth + 1;
				const childH = heuristic.afterMove(h, tile, from, blank, cells);
				const f = cost.f(g, childH);
				generated++;
				if (g > maxDepth) maxDepth = g;
				if (recorder !== null) this.recordChild(depth, move, tile, childH);
				if (from === goalBlank && (f <= bound || testsChildren) && this.isGoal()) {
					stack[g * FRAME + ENTRY] = exit;
					depth = g;
					solved = true;
					break;
				}
				if (f <= bound && g < floor) {
					if (g + 2 > estimates.length) {
						stack = this.stack = grown(stack, stack.length * 2);
						estimates = this.estimates = grown(estimates, estimates.length * 2);
					}
					if (recorder !== null) recorder = this.recordExpansion(g, this.recorded - 1);
					path?.set(g, hashAfterMove(path.hashAt(depth), tile, from, blank));
					stack[depth * FRAME + NEXT_EXIT] = next;
					stack[(depth = g) * FRAME + ENTRY] = exit;
					estimates[depth] = h = childH;
					next = (blank = from) * EXITS_PER_CELL;
					if (discardsUndo) undo = opposite(move);
					expanded++;
					continue;
				}
				if (f > bound && f < nextBound) nextBound = f;
				recorder?.cut(this.recorded - 1);
			}
			cells[from] = tile;
			cells[blank] = 0;
		}
		if (depth !== BETWEEN_ITERATIONS) stack[depth * FRAME + NEXT_EXIT] = next;
		this.depth = depth;
		this.nextBound = nextBound;
		this.expanded += expanded;
		this.generated += generated;
		this.maxDepth = maxDepth;
		this.maxFrontier = maxDepth + 1;
		if (solved) this.succeed(this.recorded - 1, this.movesOnPath());
		return !solved;
	}

	private undoAt(depth: number, discardsUndo: boolean) {
		return discardsUndo && depth > 0 ? opposite(this.stack[depth * FRAME + ENTRY] & 3) : NO_MOVE;
	}

	private nodeAt(depth: number) {
		return this.stack[depth * FRAME + NODE];
	}

	private isGoal(): boolean {
		const { cells, goalCells } = this;
		for (let cell = 0; cell < cells.length; cell++)
			if (cells[cell] !== goalCells[cell]) return false;
		return true;
	}

	private movesOnPath(): number[] {
		return Array.from({ length: this.depth }, (_, at) => this.stack[(at + 1) * FRAME + ENTRY] & 3);
	}

	/** Whether the move just made from `depth` leads back to a board on the path. */
	private closesLoop(path: PathBoards, depth: number, exit: number, tile: number): boolean {
		const blank = this.stack[depth * FRAME + ENTRY] >> 2;
		this.depth = depth;
		this.stack[(depth + 1) * FRAME + ENTRY] = exit;
		const twin = path.find(hashAfterMove(path.hashAt(depth), tile, exit >> 2, blank), depth);
		if (twin === NOT_ON_PATH) return false;
		this.recorder?.discard(this.nodeAt(depth), exit & 3, this.nodeAt(twin));
		return true;
	}

	/** Whether undoing the moves back to `ancestor` leaves the board as it is. */
	private repeats(ancestor: number): boolean {
		const earlier = this.cells.slice();
		for (let depth = this.depth + 1; depth > ancestor; depth--) {
			const previous = this.stack[(depth - 1) * FRAME + ENTRY] >> 2;
			earlier[this.stack[depth * FRAME + ENTRY] >> 2] = earlier[previous];
			earlier[previous] = 0;
		}
		return earlier.every((tile, cell) => tile === this.cells[cell]);
	}

	private recordChild(depth: number, move: number, tile: number, h: number) {
		this.recorder?.node(this.nodeAt(depth), move, tile, depth + 1, h);
		this.recorded++;
	}

	/** Returns the recorder, or null once it is full and the search goes on without it. */
	private recordExpansion(depth: number, node: number): Recorder | null {
		this.stack[depth * FRAME + NODE] = node;
		this.recorder?.expansion(node, depth + 1);
		if (this.recorder?.full) this.recorder = null;
		return this.recorder;
	}
}
