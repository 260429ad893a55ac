import type { Heuristic } from '../../heuristics/heuristic.ts';
import { BOARD_HASH } from '../../puzzle/board-hash.ts';
import type { Board } from '../../puzzle/board.ts';
import { NO_MOVE, opposite } from '../../puzzle/moves.ts';
import { NO_NODE, type Recorder } from '../recorder.ts';
import type { Counts } from '../search.ts';
import type { Task } from '../task.ts';
import { Arena } from './arena.ts';
import { ONLY_ONE, type Judge } from './judge.ts';
import { firstTurn, legalMoves, NO_MORE, UNDO_PLACE } from './legal-moves.ts';
import { NodeStore } from './node-store.ts';

/**
 * The tree of a search that keeps its nodes. It makes children, counts what happens to them and
 * tells the recorder, so that a loop has only to decide.
 */
export class SearchTree extends NodeStore implements Counts {
	expanded = 0;
	maxFrontier = 0;
	maxDepth = 0;
	/** The nodes that wait no longer. */
	private gone = 0;
	private waitingAfterExpansion = 0;
	private expanding = NO_NODE;

	private readonly legalMoves: Int16Array;
	/** The board being expanded, for a heuristic that has to see it. */
	private readonly cells: Uint8Array;
	private readonly goal: Board;
	private readonly goalHash: number;
	private readonly maxNodes: number;

	constructor(
		task: Task,
		private readonly heuristic: Heuristic,
		private readonly recorder: Recorder | null
	) {
		super(task, new Arena(), heuristic.hDeltas);
		this.legalMoves = legalMoves(task);
		this.cells = new Uint8Array(task.start.cells.length);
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
		this.setH(root, this.heuristic.evaluate(board.cells));
		this.keepDraft();
		this.waitingAfterExpansion = this.count;
		this.recorder?.node(NO_NODE, NO_MOVE, 0, 0, this.h(root));
		return root;
	}

	/** The node waits no longer. False if it had already left. */
	take(node: number): boolean {
		if (!this.retire(node)) return false;
		this.gone++;
		return true;
	}

	/** Offers `judge` a draft of each child of `node`, in move order. */
	expand(node: number, judge: Judge) {
		const first = firstTurn(this.blank(node), this.move(node));
		this.beginExpansion(node);
		const end = this.draftChildren(node, this.legalMoves, first, judge);
		if (this.recorder !== null)
			this.announceUndo(node, this.legalMoves[first + UNDO_PLACE], end - first);
	}

	/** Expands `node` into any one of its children, which is kept. */
	expandByChance(node: number, random: () => number): number {
		const first = firstTurn(this.blank(node), this.move(node));
		const moves = this.legalMoves.indexOf(NO_MORE, first) - first;
		this.beginExpansion(node);
		this.draftChildren(node, this.legalMoves, first + Math.floor(random() * moves), ONLY_ONE);
		this.keep(this.count);
		return this.count - 1;
	}

	/** Makes the draft a node, which waits. */
	keep(child: number) {
		this.keepDraft();
		if (this.hDeltas === null || this.recorder !== null) this.announce(child);
	}

	discard(child: number, twin: number) {
		if (this.recorder !== null) this.recorder.discard(this.expanding, this.move(child), twin);
	}

	endExpansion() {
		const waiting = (this.waitingAfterExpansion = this.count - this.gone);
		if (waiting > this.maxFrontier) this.maxFrontier = waiting;
		// A deepest node so far is always the newest at some time.
		const depth = this.depth(this.count - 1);
		if (depth > this.maxDepth) this.maxDepth = depth;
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

	private beginExpansion(node: number) {
		this.expanded++;
		this.expanding = node;
		if (this.recorder !== null) this.recorder.expansion(node, this.waitingAfterExpansion);
		if (this.hDeltas !== null) return;
		this.unpack(node, this.cells);
		this.heuristic.beginAt?.(this.cells);
	}

	/** The move back to the parent is never drafted, but counts as discarded once its turn has come. */
	private announceUndo(node: number, place: number, turns: number) {
		if (place !== NO_MORE && place < turns)
			this.recorder?.discard(node, opposite(this.move(node)), this.parent(node));
	}

	/** Tells the recorder, and asks a heuristic that is no table. */
	private announce(child: number) {
		const { expanding: node, heuristic } = this;
		const from = this.blank(child);
		const tile = this.tile(node, from);
		if (this.hDeltas === null)
			this.setH(
				child,
				heuristic.afterMove(this.h(node), 0, tile, from, this.blank(node), this.cells)
			);
		this.recorder?.node(node, this.move(child), tile, this.g(child), this.h(child));
	}
}
