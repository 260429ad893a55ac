import { grown } from '../../puzzle/grown.ts';
import { FIRST_CAPACITY, nextCapacity, type Arena } from './arena.ts';
import { addToBucket } from './bucket-list.ts';
import type { Evaluation } from '../evaluation.ts';
import type { Frontier } from '../frontier.ts';
import { NO_NODE } from '../recorder.ts';

const HINTS = 1024;
const FIRST_BUCKETS = 256;

/**
 * A priority queue for any ranks. Nodes of equal rank and tie share a bucket, a linked list in order of
 * age. Buckets are few and new ones mostly come first, so a sorted array of them beats a heap.
 */
export class BucketQueue implements Frontier {
	/** Each node's successor in its bucket. */
	private links: Int32Array;
	/** Two numbers per bucket: its rank and tie; its first and last node. */
	private keys: Float64Array;
	private ends: Int32Array;
	/** The buckets in use, the next to be taken last; the free ones follow. */
	private buckets: Int32Array;
	private made = 0;
	private used = 0;
	/** Which bucket a key last had, to spare the binary search. */
	private readonly hints: Int32Array;

	constructor(
		private readonly evaluation: Evaluation,
		private readonly newestFirst: boolean,
		private readonly arena: Arena
	) {
		this.links = arena.take(Int32Array, FIRST_CAPACITY);
		this.keys = arena.take(Float64Array, FIRST_BUCKETS * 2);
		this.ends = arena.take(Int32Array, FIRST_BUCKETS * 2);
		this.buckets = arena.take(Int32Array, FIRST_BUCKETS);
		this.hints = arena.take(Int32Array, HINTS).fill(0);
		this.keys[0] = NaN;
	}

	push(node: number, g: number, h: number, depth: number) {
		if (node >= this.links.length) this.links = this.arena.extend(this.links, nextCapacity(node));
		const rank = this.evaluation.rank(g, h, depth);
		const tie = this.evaluation.tie(g, h);
		const hint = (Math.imul(tie | 0, 37) + (rank | 0)) & (HINTS - 1);
		let bucket = this.hints[hint];
		if (this.keys[bucket] !== rank || this.keys[bucket + 1] !== tie)
			bucket = this.hints[hint] = this.bucketFor(rank, tie);
		addToBucket(this.ends, this.links, bucket, node, this.newestFirst);
	}

	/** The next node, or NO_NODE. */
	pop(): number {
		if (this.used === 0) return NO_NODE;
		const bucket = this.buckets[this.used - 1];
		const node = this.ends[bucket];
		if ((this.ends[bucket] = this.links[node]) === NO_NODE) {
			this.keys[bucket] = NaN; // equals no rank, which voids the hints to it
			this.used--;
		}
		return node;
	}

	private bucketFor(rank: number, tie: number): number {
		if (this.used === this.made) this.addBucket();
		const { keys, buckets, used } = this;
		let low = 0;
		let high = used;
		// The first probe is at the end, where most new keys belong.
		for (let probe = used - 1; low < high; probe = (low + high) >> 1) {
			const bucket = buckets[probe];
			const later = keys[bucket] === rank ? keys[bucket + 1] - tie : keys[bucket] - rank;
			if (later === 0) return bucket;
			if (later > 0) low = probe + 1;
			else high = probe;
		}
		const free = buckets[this.used++];
		// The built-in copy costs more to call than a short loop does to run.
		if (used - low > 32) buckets.copyWithin(low + 1, low, used);
		else for (let place = used; place > low; place--) buckets[place] = buckets[place - 1];
		buckets[low] = free;
		keys[free] = rank;
		keys[free + 1] = tie;
		this.ends[free] = NO_NODE;
		return free;
	}

	private addBucket() {
		const { made } = this;
		if (made === this.buckets.length) {
			this.keys = grown(this.keys, made * 4);
			this.ends = grown(this.ends, made * 4);
			this.buckets = grown(this.buckets, made * 2);
		}
		this.buckets[this.made++] = made * 2;
	}
}
