import { BOARD_HASH, hashAfterMove } from '../../puzzle/board-hash.ts';
import { blankOf, type Board } from '../../puzzle/board.ts';
import { NO_MOVE } from '../../puzzle/moves.ts';
import { cellOf, moveOf, tileSlideOf } from '../../puzzle/slide.ts';
import { packing } from '../memory.ts';
import { NO_NODE } from '../recorder.ts';
import type { Task } from '../task.ts';
import { FIRST_CAPACITY, nextCapacity, type Arena } from './arena.ts';
import type { Judge } from './judge.ts';

// A node's record: these fields, its board packed into whole words, and its depth unless that is g.
const PARENT = 0;
const G = 1;
const HASH = 2;
const STATE = 3; // blank | move << 8 | RETIRED
const BOARD = 4;
const RETIRED = 1 << 11;

/** A record with two words of board, which is enough for the 15-puzzle. */
const SHORTEST = BOARD + 2;
const MOST_CHILDREN = 4;
/** The compiler can fix a constant array's address and length. */
const MULTIPLIERS = BOARD_HASH.multipliers;

/**
 * Nodes and their boards in typed arrays, numbered from 0. A new node is first a draft: it can be
 * read and compared like any other, and unless it is kept, the next draft overwrites it.
 */
export class NodeStore {
	count = 0;
	private records: Int32Array;
	private estimates: Float64Array;
	private readonly stride: number;
	private readonly boardEnd: number;
	private readonly depthField: number;
	private readonly tileMask: number;
	/** Where each cell lies in a record, as `word << 5 | shift`. */
	private readonly places: Int32Array;
	private readonly mostNodes: number;

	constructor(
		{ start, cost, maxNodes }: Task,
		readonly arena: Arena,
		protected readonly hDeltas: Float64Array | null = null
	) {
		const { bits, perWord, words } = packing(start.cells.length);
		this.tileMask = (1 << bits) - 1;
		this.boardEnd = Math.max(BOARD + words, SHORTEST);
		this.depthField = cost === 'unit' ? G : this.boardEnd;
		this.stride = Math.max(this.boardEnd, this.depthField + 1);
		this.places = arena.take(Int32Array, start.cells.length);
		for (let cell = 0; cell < start.cells.length; cell++)
			this.places[cell] = ((BOARD + Math.floor(cell / perWord)) << 5) | ((cell % perWord) * bits);
		this.mostNodes = maxNodes + MOST_CHILDREN;
		this.records = arena.take(Int32Array, FIRST_CAPACITY * this.stride);
		this.estimates = arena.take(Float64Array, FIRST_CAPACITY);
	}

	parent(node: number) {
		return this.records[Math.imul(node, this.stride) + PARENT];
	}
	g(node: number) {
		return this.records[Math.imul(node, this.stride) + G];
	}
	h(node: number) {
		return this.estimates[node];
	}
	depth(node: number) {
		return this.records[Math.imul(node, this.stride) + this.depthField];
	}
	hash(node: number) {
		return this.records[Math.imul(node, this.stride) + HASH];
	}
	blank(node: number) {
		return this.records[Math.imul(node, this.stride) + STATE] & 255;
	}
	move(node: number) {
		return (this.records[Math.imul(node, this.stride) + STATE] >> 8) & 7;
	}
	tile(node: number, cell: number) {
		const place = this.places[cell];
		return (this.records[Math.imul(node, this.stride) + (place >> 5)] >>> place) & this.tileMask;
	}

	/** Marks a node as no longer waiting, and says whether it still was. */
	retire(node: number): boolean {
		const field = Math.imul(node, this.stride) + STATE;
		const state = this.records[field];
		this.records[field] = state | RETIRED;
		return (state & RETIRED) === 0;
	}

	draftRoot(board: Board): number {
		const { records, places } = this;
		const draft = this.count * this.stride;
		records.fill(0, draft, draft + this.stride);
		records[draft + PARENT] = NO_NODE;
		records[draft + HASH] = BOARD_HASH.of(board.cells);
		records[draft + STATE] = blankOf(board) | (NO_MOVE << 8);
		for (let cell = 0; cell < places.length; cell++)
			records[draft + (places[cell] >> 5)] |= board.cells[cell] << places[cell];
		return this.count;
	}

	/**
	 * Drafts the child of `parent` by each of `slides` from `turn` on, until a negative one or until
	 * `judge` has heard enough. Returns the turn after the last. Without `hDeltas`, h is left unset.
	 */
	draftChildren(parent: number, slides: Int16Array, turn: number, judge: Judge): number {
		if (this.count + MOST_CHILDREN > this.estimates.length) this.grow();
		const { records, estimates, places, stride, depthField, tileMask, hDeltas } = this;
		const source = Math.imul(parent, stride);
		const blank = records[source + STATE] & 255;
		const filled = places[blank];
		const depth = (records[source + depthField] + 1) | 0;
		const parentHash = records[source + HASH];
		const parentH = estimates[parent];
		for (let slide; (slide = slides[turn++]) >= 0;) {
			const child = this.count;
			const draft = Math.imul(child, stride);
			const from = cellOf(slide);
			const emptied = places[from];
			// Shifts count modulo 32.
			const tile = (records[source + (emptied >> 5)] >>> emptied) & tileMask;
			const hash = hashAfterMove(MULTIPLIERS, parentHash, tile, from, blank);
			records[draft + PARENT] = parent;
			records[draft + G] = depth;
			records[draft + HASH] = hash;
			records[draft + STATE] = from | (moveOf(slide) << 8);
			records[draft + BOARD] = records[source + BOARD];
			records[draft + BOARD + 1] = records[source + BOARD + 1];
			if (stride > SHORTEST) this.draftRest(source, draft, tile);
			records[draft + (emptied >> 5)] ^= tile << emptied;
			records[draft + (filled >> 5)] ^= tile << filled;
			if (hDeltas !== null)
				estimates[child] = parentH + hDeltas[tileSlideOf(slide, tile, places.length)];
			if (judge.consider(child, records[draft + G], depth, hash) === false) break;
		}
		return turn;
	}

	keepDraft() {
		this.count++;
	}

	protected setH(node: number, h: number) {
		this.estimates[node] = h;
	}

	sameBoard(a: number, b: number): boolean {
		const { records, stride } = this;
		for (let word = BOARD; word < this.boardEnd; word++)
			if (records[Math.imul(a, stride) + word] !== records[Math.imul(b, stride) + word])
				return false;
		return true;
	}

	/** Negative if the list of cells of `a` is the smaller one. */
	compareBoards(a: number, b: number): number {
		let difference = 0;
		for (let cell = 0; cell < this.places.length && difference === 0; cell++)
			difference = this.tile(a, cell) - this.tile(b, cell);
		return difference;
	}

	holds(node: number, { cells }: Board): boolean {
		return cells.every((tile, cell) => this.tile(node, cell) === tile);
	}

	unpack(node: number, cells: Uint8Array) {
		for (let cell = 0; cell < cells.length; cell++) cells[cell] = this.tile(node, cell);
	}

	movesTo(node: number): number[] {
		const moves = [];
		for (; this.parent(node) !== NO_NODE; node = this.parent(node)) moves.push(this.move(node));
		return moves.reverse();
	}

	private draftRest(source: number, draft: number, tile: number) {
		const { records, depthField } = this;
		for (let word = SHORTEST; word < this.boardEnd; word++)
			records[draft + word] = records[source + word];
		if (depthField === G) return;
		records[draft + depthField] = records[draft + G];
		records[draft + G] = records[source + G] + tile;
	}

	/** The last stride starts from at most half way, which bounds the memory while both copies exist. */
	private grow() {
		const wanted = nextCapacity(this.count);
		const capacity = wanted * 2 > this.mostNodes ? this.mostNodes : wanted;
		this.records = this.arena.extend(this.records, capacity * this.stride);
		this.estimates = this.arena.extend(this.estimates, capacity);
	}
}
