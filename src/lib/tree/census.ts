import { inChunks, type Job } from '../puzzle/job.ts';
import { NO_PLACE, type Atlas } from './atlas.ts';
import { Bits, lowestBit } from './bits.ts';

/** The nodes of a tree from `root` up to `end`. */
export interface Span {
	root: number;
	end: number;
}

const WORDS_AT_ONCE = 1024;

/** Which places of an atlas are taken at one moment. Going to another costs only the difference. */
export class Census {
	/** The places taken by each tree, and by any. */
	readonly own: Bits[];
	readonly all: Bits;
	/** The taken places that have no taken child, by their numbers in preorder. */
	readonly leaves: Bits;
	private readonly spans: Span[];

	constructor(readonly atlas: Atlas) {
		this.own = atlas.tenants.map(() => new Bits(atlas.count));
		this.all = new Bits(atlas.count);
		this.leaves = new Bits(atlas.count);
		this.spans = atlas.tenants.map(() => ({ root: 0, end: 0 }));
	}

	get count() {
		return this.all.rank(this.atlas.count);
	}

	/** How deep each side is taken. */
	get depths(): number[] {
		const { atlas } = this;
		return atlas.rootRows
			.filter((_, side) => this.all.has(atlas.rootOf(side)))
			.map((row, side) => atlas.rowOf(this.all.previous(atlas.rootOf(side + 1))) - row);
	}

	*take(spans: Span[]): Job {
		for (const [tree, span] of spans.entries()) yield* this.move(tree, span);
		const { length } = this.all.words;
		for (let from = 0; from < length; from += WORDS_AT_ONCE)
			if (this.unite(from, Math.min(from + WORDS_AT_ONCE, length))) yield;
		for (const bits of [...this.own, this.all, this.leaves]) bits.recount();
	}

	/** Leaves the census sound at each pause, since its job may be dropped there. */
	private *move(tree: number, { root, end }: Span): Job {
		const [own, span] = [this.own[tree], this.spans[tree]];
		const { placeOf, earlier } = this.atlas.tenants[tree];
		if (root !== span.root) {
			own.words.fill(0);
			span.root = span.end = root;
		}
		const way = Math.sign(end - span.end);
		yield* inChunks(0, Math.abs(end - span.end), (from, to) => {
			const reached = span.end + way * (to - from);
			const last = Math.max(span.end, reached);
			for (let node = Math.min(span.end, reached); node < last; node++)
				if (earlier[node] < root) own.toggle(placeOf[node]);
			span.end = reached;
		});
	}

	/** Brings a stretch of the union, and the leaves, up to date. Says whether that was any work. */
	private unite(from: number, to: number): boolean {
		const { all } = this;
		const { parent } = this.atlas;
		const own = this.own.map((bits) => bits.words);
		let worked = false;
		for (let word = from; word < to; word++) {
			let taken = 0;
			for (let tree = 0; tree < own.length; tree++) taken |= own[tree][word];
			let changed = taken ^ all.words[word];
			if (changed === 0) continue;
			worked = true;
			all.words[word] = taken;
			for (let lastParent = NO_PLACE; changed !== 0; changed &= changed - 1) {
				const place = (word << 5) + lowestBit(changed);
				// Children come later: if any of them changes, it will look at this place again.
				this.judge(place);
				if (parent[place] !== lastParent && parent[place] !== NO_PLACE)
					this.judge((lastParent = parent[place]));
			}
		}
		return worked;
	}

	/** Without a branch, so that the scattered reads of many places can overlap. */
	private judge(place: number) {
		const { atlas, all, leaves } = this;
		const first = atlas.childrenFrom(place);
		const childless = +(all.slice(first, atlas.childrenTo(place) - first) === 0);
		leaves.put(atlas.preorder[place], +all.has(place) & childless);
	}
}
