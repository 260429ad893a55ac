import type { Heuristic } from '../heuristics/heuristic.ts';
import { blankOf, sameBoard } from '../puzzle/board.ts';
import { NO_MOVE, opposite } from '../puzzle/moves.ts';
import { hashAfterMove, hashOf } from './board-hash.ts';
import { Cost, ROUNDING, roundOff } from './cost.ts';

import { firstExit, listExits, NO_EXIT, UNDO } from './exits.ts';
import { NOT_ON_PATH, PathBoards } from './path-boards.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { Search } from './search.ts';
import type { Task } from './task.ts';
import {
	blankAt,
	cells,
	ENTRY,
	estimates,
	exits,
	FRAME,
	LONGEST_PATH,
	NEXT_EXIT,
	NODE,
	nodeAt,
	RECORDED_EXITS,
	setAside,
	stack
} from './workbench.ts';

const BETWEEN_ITERATIONS = -1;
/** A function that seldom returns is compiled in mid-loop, into much slower code. */
const EXPANSIONS_PER_CALL = 128;

/** IDS and IDA*: depth-first passes under a rising bound, on one board moved in place. */
export class Deepening extends Search {
	private restore: (() => void) | null = null;
	private depth = BETWEEN_ITERATIONS;
	private bound = 0;
	/** The least f over the bound in this iteration. */
	private nextBound: number;
	/** Nodes at this depth are tested and not expanded. */
	private floor = 0;
	private recorded = 0;
	/** The part of the workbench's board that is in use. */
	private readonly board: Uint8Array;
	private readonly startH: number;
	private readonly goalCells: Uint8Array;
	private readonly goalBlank: number;
	private readonly weight: number;
	private readonly plainExits: Int16Array;
	private readonly path: PathBoards | null;
	private readonly listener: Recorder | null;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null) {
		super(task, heuristic, recorder);
		this.listener = recorder;
		this.board = cells.subarray(0, task.start.cells.length);
		this.goalCells = new Uint8Array(task.goal.cells);
		this.goalBlank = blankOf(task.goal);
		this.weight = new Cost(task).hWeight;
		this.plainExits = recorder ? listExits(task, false) : this.exits;
		this.path = task.duplicates === 'path' ? new PathBoards((at) => this.repeats(at)) : null;
		this.startH = heuristic.evaluate(task.start.cells);
		this.nextBound = this.weight * this.startH;
		this.maxFrontier = 1;
	}

	protected expandUpTo(budget: number) {
		const lastExpansion = this.expanded + budget;
		exits.set(this.plainExits);
		exits.set(this.exits, RECORDED_EXITS);
		this.restore?.();
		while (this.expanded < lastExpansion) {
			if (this.depth === BETWEEN_ITERATIONS) {
				if (!this.beginIteration()) return;
				continue;
			}
			const solved = this.descend(Math.min(lastExpansion - this.expanded, EXPANSIONS_PER_CALL) | 0);
			this.maxFrontier = this.maxDepth + 1;
			if (solved) return this.succeed(this.recorded - 1, this.movesOnPath());
			if (this.maxFrontier === LONGEST_PATH) return this.giveUp('nodes');
		}
		this.restore = setAside(this.board.length, this.depth);
	}

	protected end(goal: number) {
		this.recorder?.end(goal, this.depth + 1);
	}

	private beginIteration(): boolean {
		const { algorithm, depthLimit, start, goal } = this.task;
		if (this.nextBound === Infinity) {
			this.giveUp('depth');
			return false;
		}
		const bound = this.nextBound;
		this.bound = bound + ROUNDING;
		// IDS stops at its bound without generating beyond it, so no f ever exceeds it.
		this.floor = Math.min(algorithm === 'ids' ? bound : depthLimit, LONGEST_PATH - 1) | 0;
		this.nextBound = algorithm === 'ids' && bound < depthLimit ? bound + 1 : Infinity;
		this.listener?.iteration(roundOff(bound), this.expanded, this.generated);
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, this.startH);
		const root = this.recorded++;
		if (sameBoard(start, goal)) {
			this.succeed(root, []);
			return false;
		}
		if (this.floor === 0) this.recorder?.cut(root);
		else {
			cells.set(start.cells);
			this.heuristic.beginAt?.(this.board);
			this.path?.set(0, hashOf(start.cells));
			estimates[0] = this.startH;
			stack[ENTRY] = blankOf(start) << 2;
			stack[NEXT_EXIT] = firstExit(blankOf(start), NO_MOVE) + (this.recorder ? RECORDED_EXITS : 0);
			if (this.recorder) this.recordExpansion(0, root);
			this.depth = 0;
			this.expanded++;
		}
		return true;
	}

	/** Searches on until the budget or the iteration runs out. True once the goal is found. */
	private descend(budget: number): boolean {
		const { board, changes, path, floor, goalBlank } = this;
		const testsChildren = this.task.goalTest === 'generation';
		const exitCount = board.length * 4; // The conversions let these stay in registers.
		const bound = +this.bound;
		const weight = +this.weight;
		let nextBound = +this.nextBound;
		let depth = this.depth | 0;
		let maxDepth = this.maxDepth | 0;
		let { recorder } = this;
		let entry = stack[depth * FRAME + ENTRY];
		let next = stack[depth * FRAME + NEXT_EXIT];
		let h = estimates[depth];
		let expanded = 0;
		let generated = 0;
		let solved = false;
		for (;;) {
			const exit = exits[next++];
			const blank = entry >> 2;
			if (exit === NO_EXIT) {
				if (--depth === BETWEEN_ITERATIONS) break;
				entry = stack[depth * FRAME + ENTRY];
				cells[blank] = cells[entry >> 2];
				cells[entry >> 2] = 0;
				next = stack[depth * FRAME + NEXT_EXIT];
				h = estimates[depth];
				continue;
			}
			if (exit === UNDO) {
				recorder?.discard(nodeAt(depth), opposite(entry & 3), nodeAt(depth - 1));
				continue;
			}
			const from = exit >> 2;
			const tile = cells[from];
			if (path !== null && this.closesLoop(path, depth, exit)) continue;
			const g = depth + 1;
			const childH =
				changes === null
					? +this.heuristic.afterMove(h, depth, tile, from, blank, board)
					: h + changes[tile * exitCount + exit];
			const f = g + weight * childH;
			generated++;
			if (g > maxDepth) maxDepth = g;
			if (recorder !== null) this.recordChild(depth, exit & 3, tile, childH);
			if (f > bound && !(testsChildren && this.leadsToGoal(from, blank))) {
				nextBound = f < nextBound ? f : nextBound;
				recorder?.cut(this.recorded - 1);
				continue;
			}
			stack[g * FRAME + ENTRY] = exit;
			if (from === goalBlank && this.leadsToGoal(from, blank)) {
				depth = g;
				solved = true;
				break;
			}
			if (g >= floor) {
				recorder?.cut(this.recorded - 1);
				continue;
			}

			if (recorder !== null) recorder = this.recordExpansion(g, this.recorded - 1);
			path?.set(g, hashAfterMove(path.hashAt(depth), tile, from, blank));
			cells[blank] = tile;
			cells[from] = 0;
			stack[depth * FRAME + NEXT_EXIT] = next;
			estimates[(depth = g)] = h = childH;
			entry = exit;
			next = firstExit(from, exit & 3) + (recorder === null ? 0 : RECORDED_EXITS);
			if (++expanded === budget) break;
		}
		if (depth !== BETWEEN_ITERATIONS) stack[depth * FRAME + NEXT_EXIT] = next;
		this.depth = depth;
		this.nextBound = nextBound;
		this.expanded += expanded;
		this.generated += generated;
		this.maxDepth = maxDepth;
		return solved;
	}

	private leadsToGoal(from: number, to: number): boolean {
		const { goalCells } = this;
		if (goalCells[from] !== 0 || goalCells[to] !== cells[from]) return false;
		for (let cell = 0; cell < goalCells.length; cell++)
			if (cells[cell] !== goalCells[cell] && cell !== from && cell !== to) return false;
		return true;
	}

	private movesOnPath(): number[] {
		return Array.from({ length: this.depth }, (_, at) => stack[(at + 1) * FRAME + ENTRY] & 3);
	}

	/** Whether a move from `depth` leads back to a board on the path. */
	private closesLoop(path: PathBoards, depth: number, exit: number): boolean {
		const from = exit >> 2;
		this.depth = depth;
		stack[(depth + 1) * FRAME + ENTRY] = exit;
		const hash = hashAfterMove(path.hashAt(depth), cells[from], from, blankAt(depth));
		const twin = path.find(hash, depth);
		if (twin === NOT_ON_PATH) return false;
		this.recorder?.discard(nodeAt(depth), exit & 3, nodeAt(twin));
		return true;
	}

	/** Whether the move being tried gives the same board as undoing all moves back to `ancestor`. */
	private repeats(ancestor: number): boolean {
		const boardAt = (target: number) => {
			const board = this.board.slice();
			for (let depth = this.depth; depth !== target;) {
				const blank = blankAt(depth);
				const from = blankAt((depth += Math.sign(target - depth)));
				[board[blank], board[from]] = [board[from], 0];
			}
			return board;
		};
		const child = boardAt(this.depth + 1);
		return boardAt(ancestor).every((tile, cell) => tile === child[cell]);
	}

	private recordChild(depth: number, move: number, tile: number, h: number) {
		this.recorder?.node(nodeAt(depth), move, tile, depth + 1, h);
		this.recorded++;
	}

	/** Returns the recorder, or null once it is full and the search goes on without it. */
	private recordExpansion(depth: number, node: number): Recorder | null {
		stack[depth * FRAME + NODE] = node;
		this.recorder?.expansion(node, depth + 1);
		if (this.recorder?.full) this.recorder = null;
		return this.recorder;
	}
}
