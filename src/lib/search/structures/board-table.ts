import { NO_NODE } from '../recorder.ts';
import type { NodeStore } from './node-store.ts';

/** A slot holds a node plus one, over a few bits of its hash that spare most looks at its board. */
const TAG_BITS = 7;
const TAG_MASK = (1 << TAG_BITS) - 1;
const EMPTY = 0;
const FIRST_BITS = 13;

const nodeIn = (entry: number) => (entry >>> TAG_BITS) - 1;

/** Nodes by their boards, one for each: an open-addressed hash table, at most half full. */
export class BoardTable {
	private slots: Int32Array;
	/** A hash's first slot is its top bits. */
	private shift = 32 - FIRST_BITS;
	private room = 1 << (FIRST_BITS - 1);
	private lastSlot = 0;
	private lastTag = 0;

	constructor(private readonly nodes: NodeStore) {
		this.slots = nodes.arena.take(Int32Array, 1 << FIRST_BITS).fill(EMPTY);
	}

	/** The node in the table that has the board of `node`, or NO_NODE. */
	find(node: number): number {
		return this.findHashed(node, this.nodes.hash(node));
	}

	findHashed(node: number, hash: number): number {
		const { slots, nodes } = this;
		this.lastTag = hash & TAG_MASK;
		for (let slot = (hash >>> this.shift) | 0; ; slot = (slot + 1) & (slots.length - 1)) {
			const entry = slots[slot];
			this.lastSlot = slot;
			if (entry === EMPTY) return NO_NODE;
			if (((entry ^ hash) & TAG_MASK) === 0 && nodes.sameBoard(node, nodeIn(entry)))
				return nodeIn(entry);
		}
	}

	/** Makes `node` stand for its board, which must be the one last looked for. */
	set(node: number) {
		this.slots[this.lastSlot] = ((node + 1) << TAG_BITS) | this.lastTag;
		if (--this.room === 0) this.grow();
	}

	add(node: number) {
		this.find(node);
		this.set(node);
	}

	private grow() {
		const { slots: old, nodes } = this;
		// Untouched memory is free, but a large table's emptiness is not.
		const moreBits = old.length < 1 << 20 ? 2 : 1;
		const shift = (this.shift -= moreBits);
		const slots = (this.slots = nodes.arena.take(Int32Array, old.length << moreBits).fill(EMPTY));
		// Gathering the entries, and then their hashes, without a branch lets the reads overlap.
		let count = 0;
		for (let slot = 0; slot < old.length; slot++) count += +((old[count] = old[slot]) !== EMPTY);
		for (let index = 0; index < count; index++) old[count + index] = nodes.hash(nodeIn(old[index]));
		for (let index = 0; index < count; index++) {
			let slot = old[count + index] >>> shift;
			while (slots[slot] !== EMPTY) slot = (slot + 1) & (slots.length - 1);
			slots[slot] = old[index];
		}
		this.room = (slots.length >> 1) - count;
	}
}
