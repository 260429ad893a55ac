import type { Heuristic } from '../../heuristics/heuristic.ts';
import { BOARD_HASH } from '../../puzzle/board-hash.ts';
import type { Board } from '../../puzzle/board.ts';
import { NO_MOVE, opposite } from '../../puzzle/moves.ts';
import { anyOf } from '../../puzzle/random.ts';
import { cellOf, moveOf, slidesOn } from '../../puzzle/slide.ts';
import { NO_NODE, type Recorder } from '../recorder.ts';
import type { Counts } from '../search.ts';
import type { Task } from '../task.ts';
import { Arena } from './arena.ts';
import { firstTurn, legalMoves, NO_MORE, UNDO } from './legal-moves.ts';
import { NodeStore } from './node-store.ts';

/**
 * The tree of a search that keeps its nodes. It makes children, counts what happens to them and
 * tells the recorder, so that a loop has only to decide.
 */
export class SearchTree extends NodeStore implements Counts {
	expanded = 0;
	maxFrontier = 0;
	maxDepth = 0;
	/** The nodes that are kept, and neither taken nor let go. */
	private waiting = 0;
	private waitingAfterExpansion = 0;
	/** The node that is being expanded, its next place in `legalMoves`, and what last moved. */
	private expanding = NO_NODE;
	private turn = 0;
	private slide = 0;
	private tileMoved = 0;

	private readonly legalMoves: Int16Array;
	private readonly hDeltas: Float64Array | null;
	private readonly slides: number;
	/** The board being expanded, for a heuristic that has to see it. */
	private readonly cells: Uint8Array;
	private readonly costsTile: boolean;
	private readonly goal: Board;
	private readonly goalHash: number;
	private readonly maxNodes: number;

	constructor(
		task: Task,
		private readonly heuristic: Heuristic,
		private readonly recorder: Recorder | null,
		readonly arena = new Arena()
	) {
		super(task, arena);
		this.legalMoves = legalMoves(task, recorder !== null);
		this.hDeltas = heuristic.hDeltas;
		this.slides = slidesOn(task.start.cells.length);
		this.cells = new Uint8Array(task.start.cells.length);
		this.costsTile = task.cost === 'tile';
		this.goal = task.goal;
		this.goalHash = BOARD_HASH.of(task.goal.cells);
		this.maxNodes = task.maxNodes | 0;
	}

	get generated() {
		return this.count;
	}

	get isFull() {
		return this.count === this.maxNodes;
	}

	isGoal(node: number): boolean {
		return this.hash(node) === this.goalHash && this.holds(node, this.goal);
	}

	plant(board: Board): number {
		const root = this.draftRoot(board);
		this.keepDraft(this.heuristic.evaluate(board.cells));
		this.waitingAfterExpansion = ++this.waiting;
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, this.h(root));
		return root;
	}

	/** The node waits no longer. False if it had already left. */
	take(node: number): boolean {
		if (!this.retire(node)) return false;
		this.waiting--;
		return true;
	}

	beginExpansion(node: number) {
		this.recorder?.expansion(node, this.waitingAfterExpansion);
		this.expanded++;
		this.expanding = node;
		this.turn = firstTurn(this.blank(node), this.move(node));
		if (this.hDeltas === null) this.showHeuristic(node);
	}

	/** A draft of the next child in move order, or NO_NODE once there is none or no room for one. */
	nextChild(): number {
		if (this.isFull) return NO_NODE;
		let slide = this.legalMoves[this.turn++];
		if (slide === UNDO) slide = this.discardUndo();
		return slide === NO_MORE ? NO_NODE : this.draft(slide);
	}

	/** A draft of any one child. */
	randomChild(random: () => number): number {
		const slides = [];
		for (let slide; (slide = this.legalMoves[this.turn++]) !== NO_MORE;)
			if (slide !== UNDO) slides.push(slide);
		return this.draft(anyOf(slides, random));
	}

	/** Makes the draft a node, which waits. */
	keep(child: number) {
		const { hDeltas, tileMoved } = this;
		const parentH = this.h(this.expanding);
		this.keepDraft(
			hDeltas ? parentH + hDeltas[tileMoved * this.slides + this.slide] : this.estimate(parentH)
		);
		this.waiting++;
		const depth = this.depth(child);
		if (depth > this.maxDepth) this.maxDepth = depth;
		if (this.recorder) this.announce(child);
	}

	discard(child: number, twin: number) {
		this.recorder?.discard(this.expanding, this.move(child), twin);
	}

	endExpansion() {
		this.waitingAfterExpansion = this.waiting;
		if (this.waiting > this.maxFrontier) this.maxFrontier = this.waiting;
	}

	replace(node: number, cheaper: number) {
		this.take(node);
		this.recorder?.supersede(node, cheaper);
	}

	drop(node: number) {
		this.take(node);
		this.recorder?.drop(node);
	}

	/** Nothing may be read after this but the counts. */
	end(goal: number) {
		this.recorder?.end(goal, this.waitingAfterExpansion);
		this.arena.release();
	}

	private draft(slide: number): number {
		const from = cellOf(slide);
		const tile = (this.tileMoved = this.tile(this.expanding, from));
		this.slide = slide;
		return this.draftChild(this.expanding, moveOf(slide), tile, from, this.costsTile ? tile : 1);
	}

	private discardUndo(): number {
		const node = this.expanding;
		this.recorder?.discard(node, opposite(this.move(node)), this.parent(node));
		return this.legalMoves[this.turn++];
	}

	private showHeuristic(node: number) {
		this.unpack(node, this.cells);
		this.heuristic.beginAt?.(this.cells);
	}

	private estimate(parentH: number): number {
		const [from, to] = [cellOf(this.slide), this.blank(this.expanding)];
		return this.heuristic.afterMove(parentH, 0, this.tileMoved, from, to, this.cells);
	}

	private announce(child: number) {
		const { expanding, slide, tileMoved } = this;
		this.recorder?.node(expanding, moveOf(slide), tileMoved, this.g(child), this.h(child));
	}
}
