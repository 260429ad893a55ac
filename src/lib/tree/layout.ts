import { inChunks, inChunksBackwards, type Job } from '../puzzle/job.ts';
import { NO_PLACE } from './atlas.ts';
import type { Census } from './census.ts';
import { tidy } from './tidy.ts';

/** How many slots wide, and how deep, each side of a map is. */
export interface Extent {
	spans: number[];
	depths: number[];
}

/** A child that needs room though it is no node: one that was discarded. */
export interface Stub {
	parent: number;
	move: number;
}

export type Reach = Record<'left' | 'right', (place: number) => number>;

/** Horizontal positions of the taken places, in slots from the middle of their side. */
export interface Layout extends Extent {
	census: Census;
	/** In a large layout this never falls along a row, even over places that are not taken. */
	x(place: number, row: number): number;
	/** Given if each subtree has a range of slots to itself, with its root in the middle. */
	reach?: Reach;
	/** Only a small layout lists its places, and has room for stubs. */
	small?: { places: number[]; stubs: Stub[]; offsetOf(stub: Stub): number };
	/** While nodes are in motion: how many rows above its own a place is, and where it will rest. */
	motion?: { lag(place: number): number; rest: Layout };
}

export type Site = [slot: number, depth: number, side: number];

export function siteOf(
	layout: Layout,
	place: number,
	row = layout.census.atlas.rowOf(place)
): Site {
	const { atlas } = layout.census;
	const lag = layout.motion?.lag(place) ?? 0;
	return [layout.x(place, row), atlas.depthOf(row) - lag, atlas.sideOf(row)];
}

export function siteOfStub(layout: Layout, stub: Stub): Site {
	const [slot, depth, side] = siteOf(layout, stub.parent);
	return [slot + (layout.small?.offsetOf(stub) ?? 0), depth + 1, side];
}

const MOST_TIDY = 2000;
/** In a deeper tree, a column per leaf would stretch edges across the whole picture. */
const DEEPEST_BY_LEAVES = 120;

/** A large layout is true until its census is next taken. */
export function* layOut(census: Census, rings: boolean, stubs: Stub[] = []): Job<Layout> {
	if (census.count <= MOST_TIDY) return tidyLayout(census, rings, stubs);
	if (rings || Math.max(...census.depths) <= DEEPEST_BY_LEAVES) return leafLayout(census);
	return yield* rowLayout(census);
}

export function tidyLayout(census: Census, rings: boolean, stubs: Stub[]): Layout {
	const { atlas, all, depths } = census;
	const places: number[] = [];
	/** Keyed by parent and move, which a stub has too. */
	const xs = new Map<number, number>();
	const keyOf = ({ parent, move }: Stub) => parent * 4 + move;
	const rootXs: number[] = [];
	const spans = depths.map((deepest, side) => {
		const [root, end] = [atlas.rootOf(side), atlas.rootOf(side + 1)];
		const branches = new Map<number, Stub>();
		places.push(root);
		for (let place = all.next(root + 1, end); place < end; place = all.next(place + 1, end)) {
			const branch = { parent: atlas.parent[place], move: atlas.move[place] };
			branches.set(keyOf(branch), branch);
			places.push(place);
		}
		for (const stub of stubs)
			if (stub.parent >= root && stub.parent < end) {
				branches.set(keyOf(stub), stub);
				depths[side] = Math.max(depths[side], atlas.depthOf(atlas.rowOf(stub.parent)) + 1);
			}
		const listed = [...branches.values()];
		// An outer ring is longer, so its nodes need less of the circle.
		const spacing = (depth: number) => (rings ? Math.max(deepest, 1) / 2 / Math.max(depth, 1) : 1);
		const { x, left, right } = tidy(
			[NO_PLACE, ...listed.map(({ parent }) => all.count(root, parent))],
			{ turn: [0, ...listed.map(({ move }) => atlas.moveOrder.indexOf(move))], spacing }
		);
		rootXs.push(-(left + right) / 2);
		listed.forEach((branch, index) => xs.set(keyOf(branch), x[index + 1] + rootXs[side]));
		return right - left + spacing(Math.min(deepest, 2));
	});
	const x = (place: number) =>
		xs.get(atlas.parent[place] * 4 + atlas.move[place]) ?? rootXs[Math.min(place, 1)];
	const offsetOf = (stub: Stub) => (xs.get(keyOf(stub)) ?? x(stub.parent)) - x(stub.parent);
	return { census, spans, depths, x, small: { places, stubs, offsetOf } };
}

/** Gives each leaf a slot, and centres each node over its leaves. Nothing is worked out until asked. */
export function leafLayout(census: Census): Layout {
	const { atlas, leaves, depths } = census;
	const { preorder, size } = atlas;
	const spans = depths.map((_, side) => leaves.count(atlas.rootOf(side), atlas.rootOf(side + 1)));
	const secondRoot = atlas.rootOf(1);
	const [firstMiddle, secondMiddle] = [spans[0] / 2, spans[0] + spans[1] / 2];
	const slotAt = (place: number, order: number) =>
		leaves.rank(order) - (place < secondRoot ? firstMiddle : secondMiddle);
	const reach: Reach = {
		left: (place) => slotAt(place, preorder[place]),
		right: (place) => slotAt(place, preorder[place] + size[place])
	};
	return {
		census,
		spans,
		depths,
		reach,
		x: (place) => (reach.left(place) + reach.right(place)) / 2
	};
}

/** For very deep trees: packs each row side by side, around a straight line to the deepest node. */
export function* rowLayout(census: Census): Job<Layout> {
	const { atlas, all, depths } = census;
	const { rowStarts, parent } = atlas;
	/** The rank of the place that the line passes through in each row. */
	const onLine = new Int32Array(rowStarts.length);
	const [spans, middles]: number[][] = [[], []];
	for (const [side, depth] of depths.entries()) {
		const [first, end] = [atlas.rootRows[side], atlas.rootRows[side] + depth + 1];
		let place = all.next(rowStarts[end - 1], atlas.count);
		yield* inChunksBackwards(first, end, (from, to) => {
			for (let row = to - 1; row >= from; row--, place = parent[place])
				onLine[row] = all.rank(place);
		});
		let [left, right] = [0, 0];
		yield* inChunks(first, end, (from, to) => {
			for (let row = from; row < to; row++) {
				left = Math.min(left, all.rank(rowStarts[row]) - onLine[row]);
				right = Math.max(right, all.rank(rowStarts[row + 1]) - 1 - onLine[row]);
			}
		});
		spans.push(right - left + 1);
		middles.push((left + right) / 2);
	}
	const x = (place: number, row: number) =>
		all.rank(place) - onLine[row] - middles[atlas.sideOf(row)];
	return { census, spans, depths, x };
}
