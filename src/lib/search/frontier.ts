import { grown } from './grown.ts';
import type { Order } from './order.ts';
import { NO_NODE } from './recorder.ts';

const HINTS = 1024;

/**
 * A priority queue of nodes. Nodes of equal rank and tie share a bucket, a linked list in order of
 * age. Buckets are few and new ones mostly come first, so a sorted array of them beats a heap.
 */
export class Frontier {
	/** Each node's successor in its bucket. */
	private links: Int32Array;
	/** Two numbers per bucket: its rank and tie; its first and last node. */
	private keys = new Float64Array(128);
	private ends = new Int32Array(128);
	/** The buckets in use, the next to be taken last; the free ones follow. */
	private buckets = Int32Array.from({ length: 64 }, (_, index) => index * 2);
	private used = 0;
	/** Which bucket a key last had, to spare the binary search. */
	private readonly hints = new Int32Array(HINTS);

	constructor(
		private readonly order: Order,
		capacity: number
	) {
		this.links = new Int32Array(capacity);
		this.keys[0] = NaN;
	}

	grow(capacity: number) {
		this.links = grown(this.links, capacity);
	}

	push(node: number, g: number, h: number) {
		const rank = this.order.rank(g, h);
		const tie = this.order.tie(h);
		const hint = (Math.imul(tie | 0, 37) + (rank | 0)) & (HINTS - 1);
		let bucket = this.hints[hint];
		if (this.keys[bucket] !== rank || this.keys[bucket + 1] !== tie)
			bucket = this.hints[hint] = this.bucketFor(rank, tie);
		const { ends, links } = this;
		const first = ends[bucket];
		if (first === NO_NODE || this.order.newestFirst) {
			links[node] = first;
			ends[bucket] = node;
		} else {
			links[node] = NO_NODE;
			links[ends[bucket + 1]] = node;
		}
		ends[bucket + 1] = node;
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
		if (this.used === this.buckets.length) this.addBuckets();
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
		if (low < used) buckets.copyWithin(low + 1, low, used);
		buckets[low] = free;
		keys[free] = rank;
		keys[free + 1] = tie;
		this.ends[free] = NO_NODE;
		return free;
	}

	private addBuckets() {
		const count = this.used * 2;
		this.keys = grown(this.keys, count * 2);
		this.ends = grown(this.ends, count * 2);
		this.buckets = grown(this.buckets, count);
		for (let index = this.used; index < count; index++) this.buckets[index] = index * 2;
	}
}
