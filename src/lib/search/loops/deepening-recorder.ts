import type { Heuristic } from '../../heuristics/heuristic.ts';
import { BOARD_HASH } from '../../puzzle/board-hash.ts';
import { moveCost } from '../../puzzle/move-cost.ts';
import { NO_MOVE, opposite } from '../../puzzle/moves.ts';
import { cellOf, moveOf } from '../../puzzle/slide.ts';
import { NO_NODE, type Recorder } from '../recorder.ts';
import {
	cells,
	estimates,
	FRAME,
	frames,
	G,
	NODE,
	SLIDE,
	slides
} from '../structures/dfs-stack.ts';
import { firstTurn, legalMoves, NO_MORE, UNDO_PLACE } from '../structures/legal-moves.ts';
import { NOT_ON_PATH, PathBoards } from '../structures/path-boards.ts';
import type { Task } from '../task.ts';

/** Stands on the stack in place of every slide, for as long as there is something to watch. */
export const WATCHED = -3;
export const DISCARDED = -4;

const SETTLED = -2;

const blankAt = (depth: number) => cellOf(frames[depth * FRAME + SLIDE]);
const nodeAt = (depth: number) => frames[depth * FRAME + NODE];

/**
 * Records a deepening search and applies the duplicate rule `path`. The loop comes here by way of
 * its slides, so a search that needs neither pays nothing for them.
 */
export class DeepeningRecorder {
	/** The last node generated. */
	newest = NO_NODE;
	/** Its depth, until the next turn shows whether it was expanded or cut off. */
	private unsettled = SETTLED;
	private newestHash = 0;
	/** The depth of the child that is being compared with its path. */
	private tried = 0;
	private readonly slides: Int16Array;
	private readonly path: PathBoards | null;

	constructor(
		private readonly task: Task,
		private readonly heuristic: Heuristic,
		private readonly board: Uint8Array,
		private recorder: Recorder | null
	) {
		this.slides = legalMoves(task);
		this.path = task.duplicates === 'path' ? new PathBoards((at) => this.repeats(at)) : null;
	}

	layOutSlides() {
		if (this.recorder || this.path) slides.fill(WATCHED, 0, this.slides.length);
		else slides.set(this.slides);
	}

	beginAtRoot(h: number) {
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, h);
		this.generate(0, BOARD_HASH.of(this.task.start.cells));
	}

	/** The slide at `turn` for the node at `depth`, or DISCARDED. */
	slideAt(turn: number, depth: number): number {
		this.settle(depth);
		const { recorder, path } = this;
		const lastMove = moveOf(frames[depth * FRAME + SLIDE]);
		const first = firstTurn(blankAt(depth), lastMove);
		if (depth > 0 && turn === first + this.slides[first + UNDO_PLACE])
			recorder?.discard(nodeAt(depth), opposite(lastMove), nodeAt(depth - 1));
		const slide = this.slides[turn];
		if (slide === NO_MORE) return slide;
		const from = cellOf(slide);
		const tile = cells[from];
		let hash = 0;
		if (path !== null) {
			this.tried = depth + 1;
			frames[this.tried * FRAME + SLIDE] = slide;
			hash = BOARD_HASH.afterMove(path.hashAt(depth), tile, from, blankAt(depth));
			const twin = path.find(hash, depth);
			if (twin !== NOT_ON_PATH) {
				recorder?.discard(nodeAt(depth), moveOf(slide), nodeAt(twin));
				return DISCARDED;
			}
		}
		recorder?.node(
			nodeAt(depth),
			moveOf(slide),
			tile,
			frames[depth * FRAME + G] + moveCost(this.task.cost, tile),
			this.heuristic.afterMove(estimates[depth], depth, tile, from, blankAt(depth), this.board)
		);
		this.generate(depth + 1, hash);
		return slide;
	}

	/** If the search is now at the newest node's depth, it has expanded it. */
	settle(depth: number) {
		const { recorder, unsettled, newest } = this;
		if (unsettled === SETTLED) return;
		this.unsettled = SETTLED;
		if (unsettled !== depth) return recorder?.cut(newest);
		this.path?.set(depth, this.newestHash);
		frames[depth * FRAME + NODE] = newest;
		recorder?.expansion(newest, depth + 1);
		if (!recorder?.full) return;
		this.recorder = null;
		this.layOutSlides();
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
