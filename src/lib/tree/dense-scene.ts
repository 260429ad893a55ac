import { rgb } from 'd3';
import { NO_NODE } from '../search/recorder.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { WAITING } from '../trace/trace.ts';
import { drawEdges } from './edges.ts';
import { MUTED, type Picture, type Scene } from './picture.ts';
import type { Scratch } from './scratch.ts';
import type { Pen } from './pen.ts';

const MOST_CURVES = 5000;
const LEAST_ROW_FOR_CURVES = 4;

// Each cell of the grid sums up the edges that pass through it.
const INK = 0;
const COLOURED_INK = 1;
const BAND_SUM = 2;
const CELL = 3;

/**
 * A tree with more nodes than pixels. Edges that lean are drawn as curves. The rest, nearly all,
 * are counted into a grid with a column per pixel and a row per depth, which is stretched to fit.
 */
export class DenseScene implements Scene {
	private readonly curves: number[] = [];
	private readonly columns: number;
	private readonly rows: number;
	private readonly depthsPerRow: number;
	private readonly firstDepth: number;
	private readonly sums: Int32Array;
	/** A node in each cell, plus one, for pointing at. */
	private readonly samples: Int32Array;
	private readonly image: ImageData;

	constructor(
		private readonly picture: Picture,
		private readonly pixelRatio: number,
		private readonly scratch: Scratch
	) {
		this.firstDepth = Math.max(picture.firstDepth, 1);
		this.depthsPerRow = Math.ceil(1 / picture.row);
		const lastDepth = Math.min(picture.lastDepth, picture.trace.steps.depth[picture.step]);
		this.rows = Math.max(this.rowOf(lastDepth) + 1, 1);
		this.columns = Math.ceil(picture.width * pixelRatio);
		this.sums = scratch.array('sums', Int32Array, this.rows * this.columns * CELL).fill(0);
		this.samples = new Int32Array(this.rows * this.columns);
		this.image = new ImageData(this.columns, this.rows);
	}

	*gather(): Job<this> {
		yield* inChunks(0, this.picture.candidateCount, (from, to) => this.count(from, to));
		let peak = 0;
		yield* inChunks(0, this.samples.length, (from, to) => {
			for (let cell = from; cell < to; cell++) peak = Math.max(peak, this.sums[cell * CELL + INK]);
		});
		yield* inChunks(0, this.samples.length, (from, to) => this.shade(from, to, peak));
		return this;
	}

	drawEdges(pen: Pen) {
		const { picture, columns, rows } = this;
		const texture = this.scratch.canvas(columns, rows);
		texture.getContext('2d')?.putImageData(this.image, 0, 0);
		pen.imageSmoothingEnabled = picture.row < 2;
		const top = picture.originY + (this.firstDepth - 1) * picture.row;
		const height = rows * this.depthsPerRow * picture.row;
		pen.drawImage?.(texture, 0, top, columns / this.pixelRatio, height);
		drawEdges(pen, picture, this.curves, 1);
	}

	drawNodes() {}

	markOf() {
		return { halfWidth: 2, halfHeight: 2, card: false };
	}

	nodeNear(x: number, y: number, reach: number): number {
		const { picture, columns, pixelRatio } = this;
		const depth = Math.round((y - picture.originY) / picture.row);
		if (depth <= 0) return Math.abs(x - picture.originX) <= reach ? picture.layout.root : NO_NODE;
		const row = this.rowOf(depth);
		const centre = Math.floor(x * pixelRatio);
		for (let away = 0; away <= Math.min(reach * pixelRatio, columns); away++)
			for (const column of [centre - away, centre + away]) {
				const sample = column >= 0 && column < columns && this.samples[row * columns + column];
				if (sample) return sample - 1;
			}
		return NO_NODE;
	}

	private rowOf(depth: number) {
		return Math.floor((depth - this.firstDepth) / this.depthsPerRow);
	}

	private count(from: number, to: number) {
		const { picture, columns, firstDepth, depthsPerRow, sums, samples, curves } = this;
		const { parent, g } = picture.trace.nodes;
		const { positions } = picture;
		const { root } = picture.layout;
		const origin = picture.originX * this.pixelRatio;
		const slot = picture.slot * this.pixelRatio;
		const endDepth = firstDepth + this.rows * depthsPerRow;
		const curved = picture.row >= LEAST_ROW_FOR_CURVES;
		for (let index = from; index < to; index++) {
			const node = picture.candidate(index);
			const depth = g[node];
			if (depth < firstDepth || depth >= endDepth) continue;
			const x = origin + positions[node - root] * slot;
			const parentX = origin + positions[parent[node] - root] * slot;
			if ((x < 0 && parentX < 0) || (x >= columns && parentX >= columns)) continue;
			const rowStart = (depthsPerRow === 1 ? depth - firstDepth : this.rowOf(depth)) * columns;
			const inside = x >= 0 && x < columns;
			if (inside) samples[rowStart + (x | 0)] = node + 1;
			let first = x | 0;
			let last = first;
			if (Math.abs(x - parentX) >= 1.5) {
				if (curved && curves.length < MOST_CURVES) {
					curves.push(node);
					continue;
				}
				// In rows too thin for a curve, a leaning edge is a short horizontal run.
				if (!curved && Math.abs(x - parentX) < 100) {
					first = Math.max(Math.min(x, parentX) | 0, 0);
					last = Math.min(Math.max(x, parentX) | 0, columns - 1);
				} else if (!inside) continue;
			} else if (!inside) continue;
			const ink = picture.status(node) === WAITING ? 1 : 2;
			const band = picture.band(node);
			for (let column = first; column <= last; column++) {
				const cell = (rowStart + column) * CELL;
				sums[cell + INK] += ink;
				if (band === MUTED) continue;
				sums[cell + COLOURED_INK] += ink;
				sums[cell + BAND_SUM] += band * ink;
			}
		}
	}

	/** Colours a cell by its mean band, and more strongly the more edges it holds. */
	private shade(from: number, to: number, peak: number) {
		const { sums } = this;
		const pixels = this.image.data;
		const { bands, faint } = this.picture.palette;
		const grey = rgb(faint);
		for (let cell = from; cell < to; cell++) {
			const ink = sums[cell * CELL + INK];
			if (ink === 0) continue;
			const coloured = sums[cell * CELL + COLOURED_INK];
			const colour =
				coloured === 0 ? grey : bands[Math.round(sums[cell * CELL + BAND_SUM] / coloured)];
			const strength = Math.min(Math.sqrt(((coloured || ink) * 1.6) / peak), 1);
			pixels[cell * 4] = colour.r;
			pixels[cell * 4 + 1] = colour.g;
			pixels[cell * 4 + 2] = colour.b;
			pixels[cell * 4 + 3] = 255 * (0.4 + 0.6 * strength);
		}
	}
}
