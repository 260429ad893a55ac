import type { NodeStore } from './node-store.ts';
import { NO_NODE } from './recorder.ts';

/** The newest node of each board generated so far: an open-addressed table, at most half full. */
export class Reached {
	/** A node plus one, so that a fresh table is empty. */
	private slots: Int32Array;
	private shift: number;
	private lastSlot = 0;

	constructor(private readonly nodes: NodeStore) {
		this.shift = Math.clz32(nodes.capacity - 1) - 1;
		this.slots = new Int32Array(2 ** (32 - this.shift));
		// Newest first, so that a probe meets a board's newest node before any it replaced.
		for (let node = nodes.count - 1; node >= 0; node--) {
			let slot = nodes.hash(node) >>> this.shift;
			while (this.slots[slot] !== 0) slot = (slot + 1) & (this.slots.length - 1);
			this.slots[slot] = node + 1;
		}
	}

	/** The node whose board is the store's draft, or NO_NODE. */
	findDraft(hash: number): number {
		const { slots } = this;
		let slot = hash >>> this.shift;
		let node;
		while ((node = slots[slot] - 1) !== NO_NODE && !this.nodes.matchesDraft(node))
			slot = (slot + 1) & (slots.length - 1);
		this.lastSlot = slot;
		return node;
	}

	/** Enters `node` for the board that was last looked for. */
	enter(node: number) {
		this.slots[this.lastSlot] = node + 1;
	}
}
