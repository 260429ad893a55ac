import type { Pair, Plane, Rect } from './plane.ts';

/** A plane as a camera sees it: a pixel is the origin plus the scale times (u, v). */
export class Projection {
	readonly width: number;
	readonly height: number;
	readonly rowPixels: number;

	constructor(
		readonly plane: Plane,
		readonly scale: Pair,
		readonly origin: Pair
	) {
		({ width: this.width, height: this.height } = plane.box);
		this.rowPixels = plane.rowPixels(scale);
	}

	x(slot: number, depth: number, side: number): number {
		return this.origin[0] + this.scale[0] * this.plane.u(slot, depth, side);
	}

	y(slot: number, depth: number, side: number): number {
		return this.origin[1] + this.scale[1] * this.plane.v(slot, depth, side);
	}

	pixelOf([u, v]: Pair): Pair {
		return [this.origin[0] + this.scale[0] * u, this.origin[1] + this.scale[1] * v];
	}

	/** The part of the plane that is in view, or within some pixels of it. */
	view(beyond = 0): Rect {
		const { origin, scale, width, height } = this;
		return {
			left: (-beyond - origin[0]) / scale[0],
			right: (width + beyond - origin[0]) / scale[0],
			top: (-beyond - origin[1]) / scale[1],
			bottom: (height + beyond - origin[1]) / scale[1]
		};
	}
}
