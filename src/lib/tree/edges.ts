import { range } from 'd3';
import type { Job } from '../puzzle/job.ts';
import { BUNDLES_AT_ONCE, type Row } from './bundles.ts';
import { mix, mixed, packed } from './colour.ts';
import type { Palette } from './palette.ts';
import { stroke, type Pen } from './pen.ts';
import { ABSENT, GHOST, type Picture } from './picture.ts';
import type { Texture } from './texture.ts';

/** In a dense picture, an edge that leans less than this many pixels is as good as straight. */
const LEAST_LEAN = 4;
const LEAST_ROW_FOR_CURVES = 4;
const MOST_CURVES = 900;
const WIDTHS = [0.7, 0.9, 1.15, 1.5];

/** Paler than the theme's faintest line, since ghosts come in masses. */
export const ghostColour = ({ faint, dark }: Palette) =>
	mix(faint, dark ? '#14181e' : '#ffffff', dark ? 0.15 : 0.3);

const widthIn = ({ gap }: Row) => (gap < 2 ? 0 : gap < 5 ? 1 : gap < 16 ? 2 : 3);

/** A picture's edges: curves, a path for each tone and width, over a texture of the rest. */
export class Edges {
	private readonly curves = new Map<number, { place: number; row: number }[]>();
	private curveCount = 0;
	private readonly ghost: string;

	/** Without a texture, every edge is a curve. */
	private constructor(
		private readonly picture: Picture,
		private readonly texture: Texture | null
	) {
		this.ghost = ghostColour(picture.look.palette);
	}

	static *of(picture: Picture, texture: Texture | null): Job<Edges> {
		const { survey, look } = picture;
		const edges = new Edges(picture, survey.dense ? texture : null);
		edges.texture?.clear(survey);
		const inks = range(GHOST, look.scale.starts.length).map((tone) => packed(edges.colour(tone)));
		let work = 0;
		for (const row of survey.rows) {
			if (row.depth > 0) edges.gather(row, inks);
			if ((work += row.bundles.length) > BUNDLES_AT_ONCE) yield (work = 0);
		}
		return edges;
	}

	/** Ghosts lie lowest, and low f on top. */
	draw(pen: Pen) {
		this.texture?.draw(pen);
		const toneOf = (style: number) => Math.floor(style / WIDTHS.length);
		const height = (style: number) => (toneOf(style) < 0 ? style - 1000 : -style);
		for (const [style, curves] of [...this.curves].sort(([a], [b]) => height(a) - height(b))) {
			pen.beginPath();
			for (const { place, row } of curves) this.picture.survey.traceEdge(pen, place, row);
			stroke(pen, this.colour(toneOf(style)), WIDTHS[style - toneOf(style) * WIDTHS.length]);
		}
	}

	private colour(tone: number) {
		return tone === GHOST ? this.ghost : this.picture.colour(tone);
	}

	/** `inks` are the packed colours of the tones, from GHOST up. */
	private gather(row: Row, inks: number[]) {
		const { picture, texture } = this;
		const curved = picture.survey.projection.rowPixels >= LEAST_ROW_FOR_CURVES;
		const leastLean = LEAST_LEAN / Math.min(picture.survey.resolution, 1);
		for (const bundle of row.bundles) {
			const { from, to, count, lean } = bundle;
			const tone = picture.toneOf(from, to);
			if (tone === ABSENT) continue;
			if (!texture || (curved && lean >= leastLean && this.curveCount++ < MOST_CURVES)) {
				this.addCurve(tone * WIDTHS.length + widthIn(row), from, row.index);
				continue;
			}
			// Where most of a pixel's nodes are ghosts, the panel's own colour is thinned.
			const share = tone === GHOST || count === 1 ? 1 : picture.own.count(from, to) / count;
			const ink = mixed(inks[0], inks[tone - GHOST], (140 + 116 * Math.sqrt(share)) | 0);
			texture.add(bundle, ink, Math.min(0.44 + 0.14 * count, 1.5), tone === GHOST);
		}
		texture?.endRow();
	}

	private addCurve(style: number, place: number, row: number) {
		if (!this.curves.has(style)) this.curves.set(style, []);
		this.curves.get(style)?.push({ place, row });
	}
}
