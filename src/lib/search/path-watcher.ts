import type { Heuristic } from '../heuristics/heuristic.ts';
import { NO_MOVE, opposite } from '../puzzle/moves.ts';
import { hashAfterMove, hashOf } from './board-hash.ts';
import { listExits, NO_EXIT, UNDO } from './exits.ts';
import { NOT_ON_PATH, PathBoards } from './path-boards.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import type { Task } from './task.ts';
import { blankAt, cells, ENTRY, exits, FRAME, NODE, nodeAt, stack } from './workbench.ts';

/** Stands on the workbench in place of every exit, for as long as there is something to watch. */
export const WATCHED = -3;
export const DISCARDED = -4;

const SETTLED = -2;

/**
 * Records a deepening search and applies the duplicate rule `path`. The loop comes here by way of
 * its exits, so a search that needs neither pays nothing for them.
 */
export class PathWatcher {
	/** The last node generated. */
	newest = NO_NODE;
	/** Its depth, until the next turn shows whether it was expanded or cut off. */
	private unsettled = SETTLED;
	private newestHash = 0;
	/** The depth of the child that is being compared with its path. */
	private tried = 0;
	private readonly exits: Int16Array;
	/** The same lists with UNDO, at the index of the exit that it comes before. */
	private readonly announced: Int16Array;
	private readonly path: PathBoards | null;

	constructor(
		private readonly task: Task,
		private readonly heuristic: Heuristic,
		private readonly board: Uint8Array,
		private recorder: Recorder | null
	) {
		this.exits = listExits(task, false);
		this.announced = recorder ? listExits(task, true) : this.exits;
		this.path = task.duplicates === 'path' ? new PathBoards((at) => this.repeats(at)) : null;
	}

	layOutExits() {
		if (this.recorder || this.path) exits.fill(WATCHED, 0, this.exits.length);
		else exits.set(this.exits);
	}

	beginAtRoot(h: number) {
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, h);
		this.generate(0, hashOf(this.task.start.cells));
	}

	/** The exit at `index` for the node at `depth`, or DISCARDED. */
	exitAt(index: number, depth: number, h: number): number {
		this.settle(depth);
		const { recorder, path } = this;
		if (this.announced[index] === UNDO)
			recorder?.discard(
				nodeAt(depth),
				opposite(stack[depth * FRAME + ENTRY] & 3),
				nodeAt(depth - 1)
			);
		const exit = this.exits[index];
		if (exit === NO_EXIT) return exit;
		const from = exit >> 2;
		const tile = cells[from];
		let hash = 0;
		if (path !== null) {
			this.tried = depth + 1;
			stack[this.tried * FRAME + ENTRY] = exit;
			hash = hashAfterMove(path.hashAt(depth), tile, from, blankAt(depth));
			const twin = path.find(hash, depth);
			if (twin !== NOT_ON_PATH) {
				recorder?.discard(nodeAt(depth), exit & 3, nodeAt(twin));
				return DISCARDED;
			}
		}
		recorder?.node(
			nodeAt(depth),
			exit & 3,
			tile,
			depth + 1,
			this.heuristic.afterMove(h, depth, tile, from, blankAt(depth), this.board)
		);
		this.generate(depth + 1, hash);
		return exit;
	}

	/** If the search is now at the newest node's depth, it has expanded it. */
	settle(depth: number) {
		const { recorder, unsettled, newest } = this;
		if (unsettled === SETTLED) return;
		this.unsettled = SETTLED;
		if (unsettled !== depth) return recorder?.cut(newest);
		this.path?.set(depth, this.newestHash);
		stack[depth * FRAME + NODE] = newest;
		recorder?.expansion(newest, depth + 1);
		if (!recorder?.full) return;
		this.recorder = null;
		this.layOutExits();
	}

	private generate(depth: number, hash: number) {
		this.newest++;
		this.unsettled = depth;
		this.newestHash = hash;
	}

	/** Whether the move being tried gives the same board as undoing all moves back to `ancestor`. */
	private repeats(ancestor: number): boolean {
		const boardAt = (target: number) => {
			const board = this.board.slice();
			for (let depth = this.tried - 1; depth !== target;) {
				const blank = blankAt(depth);
				const from = blankAt((depth += Math.sign(target - depth)));
				[board[blank], board[from]] = [board[from], 0];
			}
			return board;
		};
		const child = boardAt(this.tried);
		return boardAt(ancestor).every((tile, cell) => tile === child[cell]);
	}
}
