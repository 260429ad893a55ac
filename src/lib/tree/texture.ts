import type { Bundle } from './bundles.ts';
import { mixed } from './colour.ts';
import type { Pen } from './pen.ts';
import type { Survey } from './survey.ts';

/** Over 255, since two half-covered pixels look paler than a whole one. */
const SLANT_ALPHA = 340;

interface Line {
	bundle: Bundle;
	colour: number;
	weight: number;
	under: boolean;
}

/** Thin straight edges, written pixel by pixel and row by row: far quicker than stroking them. */
export class Texture {
	private canvas?: OffscreenCanvas;
	private image?: ImageData;
	private pixels = new Int32Array();
	private width = 0;
	private height = 0;
	private across = 1;
	private down = 1;
	/** A row's upright edges are one line of pixels, repeated; its other edges go over that. */
	private strip = new Int32Array();
	private upright: Bundle | null = null;
	private slanting: Line[] = [];
	private hasStrips = false;

	clear({ projection, resolution }: Survey) {
		const { flat } = projection.plane;
		// Upright edges need fine columns only.
		[this.across, this.down] = flat ? [Math.max(resolution, 1), 1] : [resolution, resolution];
		this.hasStrips = flat && projection.rowPixels > 2;
		const width = Math.ceil(projection.width * this.across);
		const height = Math.ceil(projection.height * this.down);
		if (width === this.width && height === this.height) return void this.pixels.fill(0);
		[this.width, this.height] = [width, height];
		this.canvas = new OffscreenCanvas(width, height);
		this.image = new ImageData(width, height);
		this.pixels = new Int32Array(this.image.data.buffer);
		this.strip = new Int32Array(width);
	}

	/** Adds a bundle's edge, over or under the others. A `weight` over 1 makes a slanting line solid. */
	add(bundle: Bundle, colour: number, weight: number, under: boolean) {
		const { across, strip } = this;
		if (!this.hasStrips || bundle.lean * across >= 1)
			return void this.slanting.push({ bundle, colour, weight, under });
		this.upright = bundle;
		const pixel = colour | ((Math.min(weight, 1) * 255) << 24);
		// The columns whose middles it covers, or else the one that it lies in.
		let left = Math.floor((bundle.x - bundle.width / 2) * across + 0.5);
		let right = Math.floor((bundle.x + bundle.width / 2) * across + 0.5);
		if (left === right) right = (left = Math.floor(bundle.x * across)) + 1;
		for (let column = Math.max(left, 0); column < right && column < strip.length; column++)
			if (!under || strip[column] === 0) strip[column] = pixel;
	}

	endRow() {
		const { upright, strip, down, width, height } = this;
		if (upright) {
			const end = Math.min(Math.round(Math.max(upright.y, upright.parentY) * down), height);
			let line = Math.max(Math.round(Math.min(upright.y, upright.parentY) * down), 0);
			for (; line < end; line++) this.pixels.set(strip, line * width);
			strip.fill(0);
		}
		for (const line of this.slanting) this.slant(line);
		this.upright = null;
		this.slanting = [];
	}

	draw(pen: Pen) {
		const { canvas, image } = this;
		if (!canvas || !image) return;
		canvas.getContext('2d')?.putImageData(image, 0, 0);
		pen.drawImage?.(canvas, 0, 0, this.width / this.across, this.height / this.down);
	}

	/** Wu's line: steps along the longer direction, and shares each step between two pixels. */
	private slant(line: Line) {
		const { across, down, width, height } = this;
		const { x, y, parentX, parentY } = line.bundle;
		const steep = Math.abs(y - parentY) * down >= Math.abs(x - parentX) * across;
		const along = steep ? y * down : x * across;
		const aside = steep ? x * across : y * down;
		const run = (steep ? parentY * down : parentX * across) - along;
		const rise = (steep ? parentX * across : parentY * down) - aside;
		const slope = Math.abs(run) < 1 ? 0 : rise / run;
		const first = Math.round(Math.min(along, along + run));
		const last = Math.max(Math.round(Math.max(along, along + run)), first + 1);
		const end = Math.min(last, steep ? height : width);
		for (let step = Math.max(first, 0); step < end; step++) {
			const middle = aside + (step + 0.5 - along) * slope - 0.5;
			if (middle < 0 || middle >= (steep ? width : height) - 1) continue;
			const near = middle | 0;
			const at = steep ? step * width + near : near * width + step;
			this.blend(at, line, 1 - middle + near);
			this.blend(at + (steep ? 1 : width), line, middle - near);
		}
	}

	private blend(at: number, { colour, weight, under }: Line, cover: number) {
		const old = this.pixels[at];
		const added = Math.min((cover * weight * SLANT_ALPHA) | 0, 255);
		if (old === 0) this.pixels[at] = colour | (added << 24);
		else if (added > 0) {
			const kept = old >>> 24;
			const alpha = added + (((kept * (255 - added)) / 255) | 0);
			const share = ((under ? alpha - kept : added) << 8) / alpha;
			this.pixels[at] = mixed(old, colour, share | 0) | (alpha << 24);
		}
	}
}
