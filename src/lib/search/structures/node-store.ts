import { BOARD_HASH } from '../../puzzle/board-hash.ts';
import { blankOf, type Board } from '../../puzzle/board.ts';
import { grown } from '../../puzzle/grown.ts';
import { NO_MOVE } from '../../puzzle/moves.ts';
import { packing } from '../memory.ts';
import { NO_NODE } from '../recorder.ts';
import type { Task } from '../task.ts';
import type { Arena } from './arena.ts';

// A node's record: these fields, its board packed into whole words, and its depth unless that is g.
const PARENT = 0;
const G = 1;
const HASH = 2;
const STATE = 3; // blank | move << 8 | RETIRED
const BOARD = 4;
const RETIRED = 1 << 11;

const FIRST_CAPACITY = 1 << 14;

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

	constructor({ start, cost, maxNodes }: Task, arena: Arena) {
		const { bits, perWord, words } = packing(start.cells.length);
		this.tileMask = (1 << bits) - 1;
		this.boardEnd = BOARD + words;
		this.depthField = cost === 'unit' ? G : this.boardEnd;
		this.stride = Math.max(this.boardEnd, this.depthField + 1);
		this.places = arena.take(Int32Array, start.cells.length);
		for (let cell = 0; cell < start.cells.length; cell++)
			this.places[cell] = ((BOARD + Math.floor(cell / perWord)) << 5) | ((cell % perWord) * bits);
		this.mostNodes = maxNodes;
		this.records = arena.take(Int32Array, FIRST_CAPACITY * this.stride);
		this.estimates = arena.take(Float64Array, FIRST_CAPACITY);
	}

	parent(node: number) {
		return this.records[node * this.stride + PARENT];
	}
	g(node: number) {
		return this.records[node * this.stride + G];
	}
	h(node: number) {
		return this.estimates[node];
	}
	depth(node: number) {
		return this.records[node * this.stride + this.depthField];
	}
	hash(node: number) {
		return this.records[node * this.stride + HASH];
	}
	blank(node: number) {
		return this.records[node * this.stride + STATE] & 255;
	}
	move(node: number) {
		return (this.records[node * this.stride + STATE] >> 8) & 7;
	}
	tile(node: number, cell: number) {
		const place = this.places[cell];
		return (this.records[node * this.stride + (place >> 5)] >>> place) & this.tileMask;
	}

	/** Marks a node as no longer waiting, and says whether it still was. */
	retire(node: number): boolean {
		const field = node * this.stride + STATE;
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

	/** The child in which `tile` has slid from its cell into the blank, at `cost`. */
	draftChild(parent: number, move: number, tile: number, from: number, cost: number): number {
		const { records, stride, depthField } = this;
		const source = parent * stride;
		const draft = this.count * stride;
		const to = records[source + STATE] & 255;
		records[draft + PARENT] = parent;
		records[draft + depthField] = records[source + depthField] + 1;
		records[draft + G] = records[source + G] + cost;
		records[draft + HASH] = BOARD_HASH.afterMove(records[source + HASH], tile, from, to);
		records[draft + STATE] = from | (move << 8);
		for (let word = BOARD; word < this.boardEnd; word++)
			records[draft + word] = records[source + word];
		// Shifts count modulo 32.
		const emptied = this.places[from];
		const filled = this.places[to];
		records[draft + (emptied >> 5)] ^= tile << emptied;
		records[draft + (filled >> 5)] ^= tile << filled;
		return this.count;
	}

	keepDraft(h: number) {
		this.estimates[this.count] = h;
		if (++this.count === this.estimates.length) this.grow();
	}

	sameBoard(a: number, b: number): boolean {
		const { records, stride } = this;
		for (let word = BOARD; word < this.boardEnd; word++)
			if (records[a * stride + word] !== records[b * stride + word]) return false;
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

	/** Untouched memory is free, so it grows in long strides, the last from at most half way. */
	private grow() {
		const capacity = this.count * 8 > this.mostNodes ? this.mostNodes + 1 : this.count * 4;
		this.records = grown(this.records, capacity * this.stride);
		this.estimates = grown(this.estimates, capacity);
	}
}
