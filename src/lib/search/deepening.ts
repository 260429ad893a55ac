import type { Heuristic } from '../heuristics/heuristic.ts';
import { blankOf, sameBoard } from '../puzzle/board.ts';
import { NO_MOVE } from '../puzzle/moves.ts';
import { Cost, ROUNDING, roundOff } from './cost.ts';
import { firstExit } from './exits.ts';
import { DISCARDED, PathWatcher, WATCHED } from './path-watcher.ts';
import type { Recorder } from './recorder.ts';
import { Search } from './search.ts';
import type { Task } from './task.ts';
import {
	cells,
	changes,
	layOutChanges,
	ENTRY,
	estimates,
	exits,
	FRAME,
	LONGEST_PATH,
	NEXT_EXIT,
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
	/** The part of the workbench's board that is in use. */
	private readonly board: Uint8Array;
	private readonly startH: number;
	private readonly goalCells: Uint8Array;
	private readonly goalBlank: number;
	private readonly weight: number;
	private readonly watcher: PathWatcher;

	constructor(task: Task, heuristic: Heuristic, recorder: Recorder | null) {
		super(task, heuristic, recorder);
		this.board = cells.subarray(0, task.start.cells.length);
		this.goalCells = new Uint8Array(task.goal.cells);
		this.goalBlank = blankOf(task.goal);
		this.weight = new Cost(task).hWeight;
		this.watcher = new PathWatcher(task, heuristic, this.board, recorder);
		this.startH = heuristic.evaluate(task.start.cells);
		this.nextBound = this.weight * this.startH;
		this.maxFrontier = 1;
	}

	protected expandUpTo(budget: number) {
		const lastExpansion = this.expanded + budget;
		this.watcher.layOutExits();
		if (this.changes) layOutChanges(this.changes);
		this.restore?.();
		while (this.expanded < lastExpansion) {
			if (this.depth === BETWEEN_ITERATIONS) {
				if (!this.beginIteration()) return;
				continue;
			}
			const { depth } = this;
			const exit = this.watcher.exitAt(stack[depth * FRAME + NEXT_EXIT]++, depth, estimates[depth]);
			if (exit === DISCARDED) continue;
			const solved = this.descend(
				exit,
				Math.min(lastExpansion - this.expanded, EXPANSIONS_PER_CALL) | 0
			);
			this.maxFrontier = this.maxDepth + 1;
			if (solved) return this.succeed(this.watcher.newest, this.movesOnPath());
			this.watcher.settle(this.depth);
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
		this.recorder?.iteration(roundOff(bound), this.expanded, this.generated);
		this.watcher.beginAtRoot(this.startH);
		if (sameBoard(start, goal)) {
			this.succeed(this.watcher.newest, []);
			return false;
		}
		if (this.floor > 0) {
			cells.set(start.cells);
			this.heuristic.beginAt?.(this.board);
			estimates[0] = this.startH;
			stack[ENTRY] = blankOf(start) << 2;
			stack[NEXT_EXIT] = firstExit(blankOf(start), NO_MOVE);
			this.depth = 0;
			this.expanded++;
		}
		this.watcher.settle(this.depth);
		return true;
	}

	/**
	 * Takes `first`, and searches on until the budget or the iteration runs out, or the next exit is
	 * watched. True once the goal is found.
	 */
	private descend(first: number, budget: number): boolean {
		const { board, floor, goalBlank } = this;
		const summed = this.changes !== null;
		const testsChildren = this.task.goalTest === 'generation';
		const exitCount = board.length * 4;
		// The conversions let these stay in registers.
		const bound = +this.bound;
		const weight = +this.weight;
		let nextBound = +this.nextBound;
		let depth = this.depth | 0;
		let maxDepth = this.maxDepth | 0;
		let entry = stack[depth * FRAME + ENTRY];
		let next = stack[depth * FRAME + NEXT_EXIT];
		let h = estimates[depth];
		let expanded = 0;
		let generated = 0;
		let solved = false;
		for (let exit = first | 0; ; exit = exits[next++]) {
			const blank = entry >> 2;
			if (exit < 0) {
				if (exit === WATCHED) {
					next--;
					break;
				}
				if (--depth === BETWEEN_ITERATIONS) break;
				entry = stack[depth * FRAME + ENTRY];
				cells[blank] = cells[entry >> 2];
				cells[entry >> 2] = 0;
				next = stack[depth * FRAME + NEXT_EXIT];
				h = estimates[depth];
				continue;
			}
			const from = exit >> 2;
			const tile = cells[from];
			const g = depth + 1;
			const childH = summed
				? h + changes[(Math.imul(tile, exitCount) + exit) | 0]
				: +this.heuristic.afterMove(h, depth, tile, from, blank, board);
			const f = g + weight * childH;
			generated++;
			if (g > maxDepth) maxDepth = g;
			if (f > bound && !(testsChildren && this.leadsToGoal(from, blank))) {
				nextBound = f < nextBound ? f : nextBound;
				continue;
			}
			stack[g * FRAME + ENTRY] = exit;
			if (from === goalBlank && this.leadsToGoal(from, blank)) {
				depth = g;
				solved = true;
				break;
			}
			if (g >= floor) continue;
			cells[blank] = tile;
			cells[from] = 0;
			stack[depth * FRAME + NEXT_EXIT] = next;
			estimates[(depth = g)] = h = childH;
			entry = exit;
			next = firstExit(from, exit & 3);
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
}
