import type { Evaluation } from '../evaluation.ts';
import type { Frontier } from '../frontier.ts';
import { NO_NODE } from '../recorder.ts';
import { FIRST_CAPACITY, nextCapacity, type Arena } from './arena.ts';
import { addToBucket } from './bucket-list.ts';

const FIRST_RANKS = 32;

/**
 * A priority queue for ranks of g or g + h, where those are small whole numbers, as they mostly are.
 * Each pair of them has a bucket, a linked list in order of age, at a place that needs no search.
 */
export class BucketGrid implements Frontier {
	/** Each node's successor in its bucket. */
	private links: Int32Array;
	/** Each bucket's first and last node, at twice `rank << tieBits | tie`. */
	private ends: Int32Array;
	private tieBits = 0;
	/** No earlier bucket has a node. */
	private lowest = 0;
	/** All bits or none, for whether g or h counts. */
	private readonly rankMaskOfH: number;
	private readonly tieMaskOfG: number;
	private readonly tieMaskOfH: number;

	constructor(
		evaluation: Evaluation,
		private readonly newestFirst: boolean,
		private readonly arena: Arena
	) {
		this.rankMaskOfH = -evaluation.f(0, 1) | 0;
		this.tieMaskOfG = -evaluation.tie(1, 0) | 0;
		this.tieMaskOfH = -evaluation.tie(0, 1) | 0;
		this.links = arena.take(Int32Array, FIRST_CAPACITY);
		this.ends = arena.take(Int32Array, FIRST_RANKS * 2).fill(NO_NODE);
	}

	push(node: number, g: number, h: number) {
		const rank = g + (h & this.rankMaskOfH);
		const tie = (g & this.tieMaskOfG) | (h & this.tieMaskOfH);
		let bucket = ((rank << this.tieBits) | tie) << 1;
		if (tie >> this.tieBits !== 0 || bucket >= this.ends.length) bucket = this.widen(rank, tie);
		if (node >= this.links.length) this.links = this.arena.extend(this.links, nextCapacity(node));
		addToBucket(this.ends, this.links, bucket, node, this.newestFirst);
		// The smaller, without a branch that could not be predicted.
		const earlier = bucket - this.lowest;
		this.lowest += earlier & (earlier >> 31);
	}

	pop(): number {
		const { ends } = this;
		for (let bucket = this.lowest; bucket < ends.length; bucket += 2) {
			const node = ends[bucket];
			if (node === NO_NODE) continue;
			ends[(this.lowest = bucket)] = this.links[node];
			return node;
		}
		return NO_NODE;
	}

	/** Makes room for a bucket, and returns it. */
	private widen(rank: number, tie: number): number {
		const { ends: old, tieBits: oldBits } = this;
		const oldRanks = old.length >> (oldBits + 1);
		const bits = (this.tieBits = Math.max(oldBits, 32 - Math.clz32(tie + (tie >> 1))));
		const ranks = rank < oldRanks ? oldRanks : rank + FIRST_RANKS;
		this.ends = this.arena.take(Int32Array, ranks << (bits + 1)).fill(NO_NODE);
		for (let at = 0; at < old.length; at++)
			this.ends[((at >> (oldBits + 1)) << (bits + 1)) | (at & ((2 << oldBits) - 1))] = old[at];
		this.lowest = 0;
		return ((rank << bits) | tie) << 1;
	}
}
