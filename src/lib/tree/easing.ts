import { scrambleBits } from '../puzzle/scramble-bits.ts';
import type { Extent, Layout } from './layout.ts';

/** The time in which a remaining distance shrinks to 1/e. */
const EASING_MS = 75;
/** As a share of the picture: less than a pixel. */
const NEAR = 0.0004;

/** The share of the remaining way to go in a frame. Unlike a tween, it takes a moving target. */
export const easedShare = (elapsedMs: number) => 1 - Math.exp(-elapsedMs / EASING_MS);

interface Position {
	/** A hash of the path, which outlasts the numbering of places. */
	key: number;
	x: number;
	depth: number;
	lag: number;
}

/** Takes the nodes of a small map to their places. New ones sprout from their parents. */
export class Easing {
	settled = true;
	private before = new Map<number, Position>();
	private extent: Extent = { spans: [], depths: [] };

	/** In a large layout no single node's motion could be seen, so it is returned as it is. */
	advance(rest: Layout, share: number): Layout {
		const { atlas } = rest.census;
		if (this.before.size === 0) share = 1;
		this.settled = true;
		const towards = (from: number, to: number, scale: number) => {
			const eased = from + (to - from) * share;
			if (Math.abs(to - eased) > scale * NEAR) this.settled = false;
			return eased;
		};
		const [width, height] = [Math.max(...rest.spans, 5), Math.max(...rest.depths, 5)];
		const positions = new Map<number, Position>();
		for (const place of rest.small?.places ?? []) {
			const row = atlas.rowOf(place);
			const above = positions.get(atlas.parent[place]);
			const key = scrambleBits(above ? above.key + atlas.move[place] + 1 : -1 - atlas.sideOf(row));
			const target = { x: rest.x(place, row), depth: atlas.depthOf(row) };
			const from = this.before.get(key) ?? above ?? target;
			const depth = towards(from.depth, target.depth, height);
			const x = towards(from.x, target.x, width);
			positions.set(place, { key, x, depth, lag: target.depth - depth });
		}
		this.before = new Map([...positions.values()].map((position) => [position.key, position]));
		const eased = (name: keyof Extent, scale: number) =>
			rest[name].map((to, side) => towards(this.extent[name][side] ?? to, to, scale));
		this.extent = rest.small
			? { spans: eased('spans', width), depths: eased('depths', height) }
			: rest;
		if (this.settled) return rest;
		const at = (place: number) => positions.get(place) ?? { x: 0, lag: 0 };
		return {
			...rest,
			...this.extent,
			x: (place) => at(place).x,
			motion: { lag: (place) => at(place).lag, rest }
		};
	}
}
