import { grown } from '../../puzzle/grown.ts';

const HASH_BITS = 16;
export const NOT_ON_PATH = -1;

/** The boards on one path from the start, found by hash however long the path grows. */
export class PathBoards {
	private length = 0;
	private hashes = new Int32Array(64);
	/** Chains of depths whose hashes begin alike, deepest first. */
	private readonly chains = new Int32Array(1 << HASH_BITS).fill(NOT_ON_PATH);
	private shallower = new Int32Array(64);

	/** `confirm` compares the board at a depth with the one sought, as hashes can collide. */
	constructor(private readonly confirm: (depth: number) => boolean) {}

	/** Puts a board at `depth`, and ends the path there. */
	set(depth: number, hash: number) {
		while (this.length > depth) {
			const last = --this.length;
			this.chains[this.hashes[last] >>> (32 - HASH_BITS)] = this.shallower[last];
		}
		if (depth === this.hashes.length) {
			this.hashes = grown(this.hashes, depth * 2);
			this.shallower = grown(this.shallower, depth * 2);
		}
		const chain = hash >>> (32 - HASH_BITS);
		this.hashes[depth] = hash;
		this.shallower[depth] = this.chains[chain];
		this.chains[chain] = this.length++;
	}

	hashAt(depth: number) {
		return this.hashes[depth];
	}

	/** The depth of a board among those down to `deepest`, or NOT_ON_PATH. */
	find(hash: number, deepest: number): number {
		let depth = this.chains[hash >>> (32 - HASH_BITS)];
		while (depth !== NOT_ON_PATH) {
			if (depth <= deepest && this.hashes[depth] === hash && this.confirm(depth)) break;
			depth = this.shallower[depth];
		}
		return depth;
	}
}
