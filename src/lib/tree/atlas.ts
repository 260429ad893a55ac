import { bisectRight } from 'd3';
import { inChunks, inChunksBackwards, type Job } from '../puzzle/job.ts';

export const NO_PLACE = -1;
const MOVES = 4;

/** A tree, or one after another. A parent comes before its children, and a root's is negative. */
export interface PlainTree {
	parent: Int32Array;
	move: Uint8Array;
	/** Which root a node descends from: 0 for the start, 1 for the goal. */
	side: Uint8Array;
}

/** Where one tree's nodes lie in an atlas. */
export interface Tenant {
	placeOf: Int32Array;
	/** The last node at each place, and for each node the one that was there before it; else −1. */
	lastAt: Int32Array;
	earlier: Int32Array;
}

/**
 * Trees merged by path: a node's place is its parent's place and its move. Places are numbered row
 * by row from left to right, first under the start and then under the goal, so that a row, and the
 * children of any run of places, are ranges.
 */
export class Atlas {
	readonly parent: Int32Array;
	readonly move: Uint8Array;
	/** A place's children run up to the first child of the next place. */
	private readonly firstChild: Int32Array;
	/** A place's subtree is a range in preorder. */
	readonly preorder: Int32Array;
	readonly size: Int32Array;
	/** The first place of each row, and at the end the number of places. */
	readonly rowStarts: number[] = [];
	/** The row of each side's root. */
	readonly rootRows: number[] = [];
	readonly tenants: Tenant[] = [];

	private constructor(
		readonly count: number,
		/** The moves from left to right. */
		readonly moveOrder: number[]
	) {
		this.parent = new Int32Array(count);
		this.move = new Uint8Array(count);
		this.firstChild = new Int32Array(count + 1);
		this.preorder = new Int32Array(count);
		this.size = new Int32Array(count);
	}

	static *of(trees: PlainTree[], moveOrder: number[]): Job<Atlas> {
		const { children, drafts, count, sides } = yield* merge(trees);
		const atlas = new Atlas(count - 2 + sides, moveOrder);
		const placeOfDraft = yield* atlas.numberByRows(children);
		yield* atlas.numberInPreorder();
		for (const nodes of drafts) atlas.tenants.push(yield* atlas.house(nodes, placeOfDraft));
		return atlas;
	}

	rootOf(side: number): number {
		return this.rowStarts[this.rootRows[side]] ?? this.count;
	}

	rowOf(place: number): number {
		return bisectRight(this.rowStarts, place) - 1;
	}

	sideOf(row: number): number {
		return row >= this.rootRows[1] ? 1 : 0;
	}

	depthOf(row: number): number {
		return row - this.rootRows[this.sideOf(row)];
	}

	/** Whether the way from its root to `below` goes through `place`. */
	isAbove(place: number, below: number): boolean {
		const after = this.preorder[below] - this.preorder[place];
		return after >= 0 && after < this.size[place];
	}

	childrenFrom(place: number): number {
		return this.firstChild[place];
	}

	childrenTo(place: number): number {
		const end = this.firstChild[place + 1];
		// The place before the goal's root has no children.
		return this.parent[place + 1] === NO_PLACE ? this.firstChild[place] : end;
	}

	childOf(place: number, move: number): number {
		for (let child = this.childrenFrom(place); child < this.childrenTo(place); child++)
			if (this.move[child] === move) return child;
		return NO_PLACE;
	}

	private *numberByRows(children: Int32Array): Job<Int32Array> {
		const { parent, move, firstChild, rowStarts, moveOrder } = this;
		const draftOf = new Int32Array(this.count);
		const placeOfDraft = new Int32Array(this.count + 1);
		let [next, rowEnd] = [0, 0];
		yield* inChunks(0, this.count, (from, to) => {
			for (let place = from; place < to; place++) {
				if (place === next) {
					draftOf[next] = this.rootRows.push(rowStarts.length) - 1;
					parent[next++] = NO_PLACE;
				}
				if (place === rowEnd) {
					rowStarts.push(place);
					rowEnd = next;
				}
				const draft = draftOf[place];
				placeOfDraft[draft] = place;
				firstChild[place] = next;
				for (let turn = 0; turn < MOVES; turn++) {
					const child = children[draft * MOVES + moveOrder[turn]];
					if (child === 0) continue;
					draftOf[next] = child;
					move[next] = moveOrder[turn];
					parent[next++] = place;
				}
			}
		});
		firstChild[this.count] = this.count;
		rowStarts.push(this.count);
		return placeOfDraft;
	}

	private *numberInPreorder(): Job {
		const { parent, preorder, size } = this;
		yield* inChunksBackwards(0, this.count, (from, to) => {
			for (let place = to - 1; place >= from; place--) {
				size[place]++;
				if (parent[place] !== NO_PLACE) size[parent[place]] += size[place];
			}
		});
		yield* inChunks(0, this.count, (from, to) => {
			for (let place = from; place < to; place++) {
				const above = parent[place];
				if (above === NO_PLACE) preorder[place] = place;
				else if (above === parent[place - 1])
					preorder[place] = preorder[place - 1] + size[place - 1];
				else preorder[place] = preorder[above] + 1;
			}
		});
	}

	/** Turns a tree's drafts into places. */
	private *house(placeOf: Int32Array, placeOfDraft: Int32Array): Job<Tenant> {
		const lastAt = new Int32Array(this.count).fill(-1);
		const earlier = new Int32Array(placeOf.length);
		yield* inChunks(0, placeOf.length, (from, to) => {
			for (let node = from; node < to; node++) {
				const place = (placeOf[node] = placeOfDraft[placeOf[node]]);
				earlier[node] = lastAt[place];
				lastAt[place] = node;
			}
		});
		return { placeOf, lastAt, earlier };
	}
}

/** Gives each path a draft number as it is met. The two roots are 0 and 1. */
function* merge(trees: PlainTree[]) {
	const most = trees.reduce((total, tree) => total + tree.parent.length, 2);
	const children = new Int32Array(most * MOVES);
	const drafts: Int32Array[] = [];
	let [count, sides] = [2, 1];
	for (const { parent, move, side } of trees) {
		const draftOf = new Int32Array(parent.length);
		yield* inChunks(0, parent.length, (from, to) => {
			for (let node = from; node < to; node++) {
				if (parent[node] < 0) sides = Math.max(sides, (draftOf[node] = side[node]) + 1);
				else draftOf[node] = children[draftOf[parent[node]] * MOVES + move[node]] ||= count++;
			}
		});
		drafts.push(draftOf);
	}
	return { children, drafts, count, sides };
}
