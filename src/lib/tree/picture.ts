import { NO_NODE } from '../search/recorder.ts';
import { EXPANDED, GOAL, type Trace } from '../trace/trace.ts';
import { NO_PLACE } from './atlas.ts';
import type { Bits } from './bits.ts';

import type { Stub } from './layout.ts';
import type { Look } from './look.ts';
import type { Spot, Survey } from './survey.ts';
import type { Moment, TraceMap } from './trace-map.ts';

/** A tone is a band of f, or one of these: left out by a highlight, another panel's, or nobody's yet. */
export const MUTED = -1;
export const GHOST = -2;
export const ABSENT = -3;

/** The mark of a node, or with NO_NODE of a ghost. */
export interface Mark extends Spot {
	place: number;
	node: number;
	tone: number;
}

const SAMPLES = 2;
/** The map holds f in single precision. */
const FLOAT_SLACK = 1e-4;

/** What one panel shows of a survey. It is true until the map's census is next taken. */
export class Picture {
	readonly trace: Trace;
	readonly moment: Moment;
	readonly own: Bits;
	/** How many nodes and ghosts it has, in view or not. */
	readonly count: { nodes: number; ghosts: number };
	readonly discards: Stub[];
	private readonly colours: string[];

	constructor(
		readonly map: TraceMap,
		readonly survey: Survey,
		readonly member: number,
		/** Those of all the map's traces. */
		readonly moments: Moment[],
		readonly look: Look,
		/** If given, only the expanded nodes that it marks with 1 keep their colours. */
		private readonly highlight: Uint8Array | null = null
	) {
		this.trace = map.traces[member];
		this.moment = moments[member];
		this.own = map.census.own[member];
		const nodes = this.own.rank(map.atlas.count);
		this.count = { nodes, ghosts: map.census.count - nodes };
		this.discards =
			look.discarded && survey.layout.small ? map.discardsOf(member, this.moment) : [];
		const { scale, palette, values } = look;
		this.colours = scale.colours(palette.dark).map((band) => (values ? band : palette.muted));
	}

	/** The path that is drawn thick: to the current node, or the solution, which has two ends where trees meet. */
	get path() {
		const { trace, moment, look } = this;
		const goals = [trace.goal, trace.met].filter(
			(end) => end !== NO_NODE && this.status(end) === GOAL
		);
		const solved = goals.length > 0;
		const ends = (solved ? goals : [trace.currentAt(moment.step)]).map((end) => this.placeOf(end));
		return { solved, ends, colour: solved ? look.palette.solution : look.palette.ink };
	}

	/** NO_PLACE for a node that is not in the tree at this moment. */
	placeOf(node: number, member = this.member): number {
		const { root, end } = this.moments[member];
		return node >= root && node < end ? this.map.placeOf(member, node) : NO_PLACE;
	}

	/** The node at a place: the panel's own, or for a ghost another's. */
	holderOf(place: number): { member: number; node: number } | undefined {
		if (place === NO_PLACE) return;
		return [this.member, ...this.moments.keys()]
			.map((member) => ({ member, node: this.map.nodeAt(member, place, this.moments[member]) }))
			.find(({ node }) => node !== NO_NODE);
	}

	nodeAt(place: number): number {
		return this.map.nodeAt(this.member, place, this.moment);
	}

	status(node: number): number {
		const { step, underWay } = this.moment;
		return this.trace.statusAt(
			node,
			underWay && node !== this.trace.currentAt(step) ? step - 1 : step
		);
	}

	colour(tone: number): string {
		return this.colours[tone] ?? this.look.palette.faint;
	}

	/** Goes by the lowest f among a few of the bundle's nodes, as if low f lay on top. */
	toneOf(from: number, to: number): number {
		const { own, highlight } = this;
		let place = own.next(from, to);
		if (place === to) return this.map.census.all.next(from, to) === to ? ABSENT : GHOST;
		const f = this.map.f[this.member];
		const leap = Math.ceil((to - from) / (highlight ? SAMPLES * 8 : SAMPLES));
		let lowest = Infinity;
		for (; place < to; place = own.next(Math.min(place + leap, to), to))
			if (f[place] < lowest && (!highlight || this.isLit(this.nodeAt(place)))) lowest = f[place];
		return lowest === Infinity ? MUTED : this.look.scale.bandOf(lowest + FLOAT_SLACK);
	}

	/** The marks in view, row by row. */
	marks(): Mark[] {
		const { survey } = this;
		return survey.rows.flatMap(({ index, bundles }) => {
			const size = survey.sizeIn(index);
			if (size.detail === 'edges') return [];
			return bundles
				.filter((bundle) => survey.sees(bundle, size.halfHeight + size.halfWidth))
				.map(({ from: place }) => ({
					...survey.spotOf(place, index),
					place,
					node: this.nodeAt(place),
					tone: this.toneOf(place, place + 1)
				}))
				.filter(({ tone }) => tone !== ABSENT);
		});
	}

	/** How many nodes and ghosts are in view, in the rows that are drawn. */
	countInView() {
		const { survey, own } = this;
		const count = { nodes: 0, ghosts: 0 };
		for (const { bundles } of survey.rows)
			for (const bundle of bundles) {
				if (!survey.sees(bundle)) continue;
				const nodes = own.count(bundle.from, bundle.to);
				count.nodes += nodes;
				count.ghosts += this.map.census.all.count(bundle.from, bundle.to) - nodes;
			}
		return count;
	}

	/** The place in view whose mark is nearest to a point, or NO_PLACE if none is within reach. */
	placeNear(x: number, y: number, reach: number, ghostsToo: boolean): number {
		const { survey, own } = this;
		let nearest = NO_PLACE;
		for (const { index, bundles } of survey.rows) {
			const { halfWidth, halfHeight } = survey.sizeIn(index);
			for (const bundle of bundles) {
				const [across, down] = [Math.abs(bundle.x - x), Math.abs(bundle.y - y)];
				if (across - halfWidth > reach || down - halfHeight > reach) continue;
				const place = own.next(bundle.from, bundle.to);
				const ghost = place === bundle.to;
				if ((ghost && !ghostsToo) || !survey.sees(bundle, halfWidth)) continue;
				const outside = Math.hypot(Math.max(across - halfWidth, 0), Math.max(down - halfHeight, 0));
				const distance = outside + across / 1000 + (ghost ? 2 : 0);
				if (distance <= reach) [nearest, reach] = [ghost ? bundle.from : place, distance];
			}
		}
		return nearest;
	}

	private isLit(node: number) {
		return this.highlight?.[node] === 1 && this.status(node) === EXPANDED;
	}
}
