import { blankOf, type Board } from '../puzzle/board.ts';
import { grown } from '../puzzle/grown.ts';
import { NO_MOVE } from '../puzzle/moves.ts';
import type { Arena } from './arena.ts';
import { NO_NODE } from './recorder.ts';

// A node's record: these fields, then its board packed into whole words.
const PARENT = 0;
const G = 1;
const STATE = 2; // blank | move << 8 | RETIRED
const BOARD = 3;
const RETIRED = 1 << 11;

function mixed(hash: number, word: number): number {
	const product = Math.imul(hash ^ word, 0x9e3779b1);
	return Math.imul(product ^ (product >>> 15), 0x2c1b3c6d);
}

/**
 * The nodes of a best-first search, in typed arrays. The record after the last node is a draft:
 * a child is written there to be compared, and costs nothing more if it is then discarded.
 */
export class NodeStore {
	count = 0;
	capacity: number;
	private records: Int32Array;
	private estimates: Float64Array;
	private readonly stride: number;
	private readonly tileMask: number;
	/** Where each cell lies in a record, as `word << 5 | shift`. */
	private readonly places: Int16Array;
	private readonly goal: Int32Array;
	private readonly goalBlank: number;

	constructor(start: Board, startH: number, goal: Board, capacity: number, arena: Arena) {
		const size = start.cells.length;
		const bits = 32 - Math.clz32(size - 1);
		const perWord = Math.floor(32 / bits);
		this.tileMask = (1 << bits) - 1;
		this.stride = BOARD + Math.ceil(size / perWord);
		this.places = new Int16Array(size);
		for (let cell = 0; cell < size; cell++)
			this.places[cell] = ((BOARD + Math.floor(cell / perWord)) << 5) | ((cell % perWord) * bits);
		this.capacity = capacity;
		this.records = arena.take(Int32Array, capacity * this.stride).fill(0, 0, this.stride);
		this.estimates = arena.take(Float64Array, capacity);
		this.goal = new Int32Array(this.stride);
		this.goalBlank = blankOf(goal);
		this.pack(goal, this.goal);
		this.pack(start, this.records);
		this.keepDraft(NO_NODE, NO_MOVE, blankOf(start), 0, startH);
	}

	grow(capacity: number) {
		this.records = grown(this.records, capacity * this.stride);
		this.estimates = grown(this.estimates, capacity);
		this.capacity = capacity;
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
	blank(node: number) {
		return this.records[node * this.stride + STATE] & 255;
	}
	move(node: number) {
		return (this.records[node * this.stride + STATE] >> 8) & 7;
	}
	tile(node: number, cell: number) {
		const place = this.places[cell];
		return (this.records[node * this.stride + (place >> 5)] >>> (place & 31)) & this.tileMask;
	}

	hash(node: number): number {
		const { records, stride } = this;
		let hash = 0;
		for (let word = BOARD; word < stride; word++) hash = mixed(hash, records[node * stride + word]);
		return hash;
	}

	/** Marks a node as no longer waiting, and says whether it still was. */
	retire(node: number): boolean {
		const field = node * this.stride + STATE;
		const state = this.records[field];
		this.records[field] = state | RETIRED;
		return (state & RETIRED) === 0;
	}

	/** Drafts the board of `parent` with `tile` slid, and returns its hash. */
	draft(parent: number, tile: number, from: number, to: number): number {
		const { records, stride } = this;
		const source = parent * stride;
		const draft = this.count * stride;
		const emptied = this.places[from];
		const filled = this.places[to];
		let hash = 0;
		for (let word = BOARD; word < stride; word++) {
			let tiles = records[source + word];
			// The masks stand in for branches that could not be predicted. Shifts count modulo 32.
			tiles ^= (tile << emptied) & (((word ^ (emptied >> 5)) - 1) >> 31);
			tiles ^= (tile << filled) & (((word ^ (filled >> 5)) - 1) >> 31);
			hash = mixed(hash, (records[draft + word] = tiles));
		}
		return hash;
	}

	keepDraft(parent: number, move: number, blank: number, g: number, h: number): number {
		const record = this.count * this.stride;
		this.records[record + PARENT] = parent;
		this.records[record + G] = g;
		this.records[record + STATE] = blank | (move << 8);
		this.estimates[this.count] = h;
		return this.count++;
	}

	matchesDraft(node: number): boolean {
		return this.matches(node, this.records, this.count * this.stride);
	}

	isGoal(node: number): boolean {
		return this.blank(node) === this.goalBlank && this.matches(node, this.goal, 0);
	}

	unpack(node: number, cells: Uint8Array) {
		for (let cell = 0; cell < cells.length; cell++) cells[cell] = this.tile(node, cell);
	}

	movesTo(node: number): number[] {
		const moves = [];
		for (; node !== 0; node = this.parent(node)) moves.push(this.move(node));
		return moves.reverse();
	}

	private matches(node: number, other: Int32Array, offset: number): boolean {
		const { records, stride } = this;
		const record = node * stride;
		for (let word = BOARD; word < stride; word++)
			if (records[record + word] !== other[offset + word]) return false;
		return true;
	}

	private pack({ cells }: Board, record: Int32Array) {
		for (let cell = 0; cell < cells.length; cell++)
			record[this.places[cell] >> 5] |= cells[cell] << (this.places[cell] & 31);
	}
}
