import { rgb } from 'd3';
import type { Bundle } from './bundles.ts';
import type { Pen } from './pen.ts';
import type { Survey } from './survey.ts';

/** A colour as the low three bytes of a pixel. */
export function packed(colour: string): number {
	const { r, g, b } = rgb(colour);
	return r | (g << 8) | (b << 16);
}

/** Goes `share` 256ths of the way from one packed colour to another. */
export function mixed(from: number, to: number, share: number): number {
	const rest = 256 - share;
	const redAndBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * share) >>> 8;
	const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8;
	return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** Thin straight edges, written pixel by pixel: a hundred times quicker than stroking them. */
export class Texture {
	private canvas?: OffscreenCanvas;
	private image?: ImageData;
	private pixels = new Int32Array();
	private width = 0;
	private height = 0;
	private across = 1;
	private down = 1;

	clear({ projection, resolution }: Survey) {
		// Upright edges need fine columns only.
		[this.across, this.down] = [
			resolution,
			projection.plane.flat ? Math.min(resolution, 1) : resolution
		];
		const width = Math.ceil(projection.width * this.across);
		const height = Math.ceil(projection.height * this.down);
		if (width === this.width && height === this.height) return void this.pixels.fill(0);
		[this.width, this.height] = [width, height];
		this.canvas = new OffscreenCanvas(width, height);
		this.image = new ImageData(width, height);
		this.pixels = new Int32Array(this.image.data.buffer);
	}

	/** Draws a bundle's edge. A `weight` over 1 makes a slanting line solid. */
	line({ x, y, parentX, parentY }: Bundle, colour: number, weight: number) {
		const { across, down, width, height, pixels } = this;
		x *= across;
		y *= down;
		parentX *= across;
		parentY *= down;
		if (Math.abs(x - parentX) < 1 && across * Math.abs(y - parentY) > 2 * down) {
			if (x < 0 || x >= width) return;
			const pixel = colour | ((Math.min(weight, 1) * 255) << 24);
			const end = Math.min(Math.round(Math.max(y, parentY)), height) * width;
			const first = Math.max(Math.round(Math.min(y, parentY)), 0) * width + (x | 0);
			for (let at = first; at < end; at += width) pixels[at] = pixel;
		} else if (Math.abs(y - parentY) >= Math.abs(x - parentX))
			this.slant(y, x, parentY, parentX, height, width, width, 1, colour, weight);
		else this.slant(x, y, parentX, parentY, width, height, 1, width, colour, weight);
	}

	draw(pen: Pen) {
		const { canvas, image } = this;
		if (!canvas || !image) return;
		canvas.getContext('2d')?.putImageData(image, 0, 0);
		pen.drawImage?.(canvas, 0, 0, this.width / this.across, this.height / this.down);
	}

	/** Wu's line: steps along the longer direction, and shares each step between two pixels. */
	private slant(
		along: number,
		aside: number,
		alongEnd: number,
		asideEnd: number,
		alongSize: number,
		asideSize: number,
		alongStride: number,
		asideStride: number,
		colour: number,
		weight: number
	) {
		const slope = (asideEnd - aside) / (alongEnd - along) || 0;
		const first = Math.round(Math.min(along, alongEnd));
		const end = Math.min(Math.max(Math.round(Math.max(along, alongEnd)), first + 1), alongSize);
		const stray = Math.abs(alongEnd - along) < 1 ? 0 : slope;
		for (let step = Math.max(first, 0); step < end; step++) {
			const middle = aside + (step + 0.5 - along) * stray - 0.5;
			if (middle < 0 || middle >= asideSize - 1) continue;
			const near = middle | 0;
			const at = step * alongStride + near * asideStride;
			this.blend(at, colour, (1 - middle + near) * weight);
			this.blend(at + asideStride, colour, (middle - near) * weight);
		}
	}

	private blend(at: number, colour: number, cover: number) {
		const under = this.pixels[at];
		const added = cover >= 1 ? 255 : (cover * 255) | 0;
		if (under === 0) this.pixels[at] = colour | (added << 24);
		else if (added > 0) {
			const alpha = added + ((((under >>> 24) * (255 - added)) / 255) | 0);
			this.pixels[at] = mixed(under, colour, ((added << 8) / alpha) | 0) | (alpha << 24);
		}
	}
}
