import type { Arena } from './arena.ts';
import type { NodeStore } from './node-store.ts';

/** A slot holds a node plus one, over a few bits of its hash that spare most looks at its board. */
const TAG_BITS = 7;
const TAG_MASK = (1 << TAG_BITS) - 1;
const EMPTY = 0;

/** The newest node of each board generated so far: an open-addressed table, at most half full. */
export class Reached {
	private readonly slots: Int32Array;
	private readonly shift: number;
	private lastSlot = 0;

	/** `capacity` is a power of two. */
	constructor(
		private readonly nodes: NodeStore,
		readonly capacity: number,
		arena: Arena
	) {
		const shift = (this.shift = Math.clz32(capacity));
		const slots = (this.slots = arena.take(Int32Array, capacity * 2).fill(EMPTY));
		// Newest first, so that a probe meets a board's newest node before any it replaced.
		for (let node = nodes.count - 1; node >= 0; node--) {
			const hash = nodes.hash(node);
			let slot = hash >>> shift;
			while (slots[slot] !== EMPTY) slot = (slot + 1) & (slots.length - 1);
			slots[slot] = ((node + 1) << TAG_BITS) | (hash & TAG_MASK);
		}
	}

	/** The node whose board is the store's draft, or NO_NODE. */
	findDraft(hash: number): number {
		const { slots } = this;
		for (let slot = (hash >>> this.shift) | 0; ; slot = (slot + 1) & (slots.length - 1)) {
			const entry = slots[slot];
			const node = (entry >>> TAG_BITS) - 1;
			if (entry === EMPTY || (((entry ^ hash) & TAG_MASK) === 0 && this.nodes.matchesDraft(node))) {
				this.lastSlot = slot;
				return node;
			}
		}
	}

	/** Enters `node` for the board that was last looked for. */
	enter(node: number, hash: number) {
		this.slots[this.lastSlot] = ((node + 1) << TAG_BITS) | (hash & TAG_MASK);
	}
}
