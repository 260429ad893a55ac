function ones(word: number): number {
	word -= (word >>> 1) & 0x55555555;
	word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
	return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

/** A set of small whole numbers that counts the members of any range in constant time. */
export class Bits {
	readonly words: Int32Array;
	private readonly countsBefore: Int32Array;

	constructor(size: number) {
		this.words = new Int32Array((size >> 5) + 2);
		this.countsBefore = new Int32Array(this.words.length);
	}

	has(member: number): boolean {
		return (this.words[member >> 5] & (1 << member)) !== 0;
	}

	toggle(member: number) {
		this.words[member >> 5] ^= 1 << member;
	}

	/** `bit` is 1 or 0. */
	put(member: number, bit: number) {
		this.words[member >> 5] = (this.words[member >> 5] & ~(1 << member)) | (bit << member);
	}

	/** A bit for each of the `length` numbers from `from` on, which are fewer than 32. */
	slice(from: number, length: number): number {
		const { words } = this;
		// Shifts count modulo 32.
		const both = (words[from >> 5] >>> from) | ((words[(from >> 5) + 1] << 1) << ~from);
		return both & ~(-1 << length);
	}

	/** Makes `rank` and `count` true again after changes. */
	recount() {
		const { words, countsBefore } = this;
		for (let word = 0, count = 0; word < words.length; word++) {
			countsBefore[word] = count;
			count += ones(words[word]);
		}
	}

	/** How many members are below `limit`. */
	rank(limit: number): number {
		return this.countsBefore[limit >> 5] + ones(this.words[limit >> 5] & ~(-1 << limit));
	}

	count(from: number, to: number): number {
		return this.rank(to) - this.rank(from);
	}

	/** The first member in [from, to), or `to`. */
	next(from: number, to: number): number {
		let word = from >> 5;
		let rest = this.words[word] & (-1 << from);
		while (rest === 0 && ++word << 5 < to) rest = this.words[word];
		return rest === 0 ? to : Math.min((word << 5) + lowestBit(rest), to);
	}

	/** The last member below `limit`, or −1. */
	previous(limit: number): number {
		let word = limit >> 5;
		let rest = this.words[word] & ~(-1 << limit);
		while (rest === 0 && word > 0) rest = this.words[--word];
		return (word << 5) + 31 - Math.clz32(rest);
	}
}
