import { interpolateNumber, scaleLinear } from 'd3';
import type { CardSize } from './card-size.ts';

/** Room in pixels for the depth axis, and for marks at the edges. */
export const MARGIN = { left: 40, right: 12, top: 12, bottom: 12 };

export type CameraMode = 'fit' | 'free' | 'follow';

/** One direction of the view: the layout position at its middle, and layout units per pixel. */
interface Lens {
	centre: number;
	perPixel: number;
}

export interface Extent {
	left: number;
	right: number;
	depth: number;
}

/**
 * Width and depth are scaled apart. Zooming stretches both until each has room for a card,
 * so depth stops early in a wide tree and width stops early in a deep one.
 */
export class Camera {
	mode: CameraMode = 'fit';
	settled = true;
	width = 1;
	height = 1;
	private across: Lens = { centre: 0, perPixel: 1 };
	private down: Lens = { centre: 0, perPixel: 1 };
	private fitted = { across: this.across, down: this.down };
	/** Where a free or following camera is heading. */
	private aim: { across: Lens; down: Lens } | null = null;
	private travelling = false;
	private placed = false;

	constructor(
		private card: CardSize,
		private readonly margin = MARGIN
	) {}

	resize(width: number, height: number, card: CardSize) {
		[this.width, this.height, this.card] = [width, height, card];
		if (this.mode === 'fit') this.placed = false;
	}

	get x() {
		return scaleOf(this.across, this.margin.left, this.width - this.margin.right);
	}
	get y() {
		return scaleOf(this.down, this.margin.top, this.height - this.margin.bottom);
	}
	get slotPixels() {
		return 1 / this.across.perPixel;
	}
	get rowPixels() {
		return 1 / this.down.perPixel;
	}

	fit() {
		this.mode = 'fit';
		this.travelling = true;
	}

	/** Heads for a point of the layout: at the present scale, or close enough for cards. */
	lookAt(x: number, depth: number, close: boolean) {
		const { across, down } = this.aim ?? { across: this.across, down: this.down };
		const rows = Math.min(this.card.row, Math.max(this.height / 4, this.card.leastRow));
		this.aim = {
			across: {
				centre: x,
				perPixel: close ? this.card.row / rows / this.card.slot : across.perPixel
			},
			down: { centre: depth, perPixel: close ? 1 / rows : down.perPixel }
		};
	}

	/** Moves with a node that the layout has moved. */
	shift(slots: number) {
		this.across.centre += slots;
		if (this.aim) this.aim.across.centre += slots;
	}

	/** Zooms by `ratio` about a point on the screen, which then moves by (dx, dy). */
	gesture(ratio: number, [x, y]: [number, number], [dx, dy]: [number, number]) {
		const { across, down, fitted, card } = this;
		const [heldX, heldDepth] = [this.x.invert(x), this.y.invert(y)];
		const zoom =
			Math.max(fitted.across.perPixel / across.perPixel, fitted.down.perPixel / down.perPixel) *
			ratio;
		if (zoom <= 1.001 && ratio < 1) return this.fit();
		const rescale = (lens: Lens, fit: Lens, closest: number) => {
			if (ratio > 1)
				lens.perPixel = Math.max(lens.perPixel / ratio, Math.min(closest, lens.perPixel));
			else if (ratio < 1) lens.perPixel = Math.max(lens.perPixel, fit.perPixel / zoom);
		};
		rescale(across, fitted.across, 1 / card.slot);
		rescale(down, fitted.down, 1 / card.row);
		this.aim = null;
		if (this.mode === 'follow' && ratio !== 1) return;
		this.mode = 'free';
		across.centre += heldX - this.x.invert(x + dx);
		down.centre += heldDepth - this.y.invert(y + dy);
	}

	/** Goes a share of the way to where it should be. `jumped`: the nodes did not ease there. */
	advance(extent: Extent, share: number, jumped: boolean) {
		this.fitted = this.fitTo(extent);
		const fits = this.mode === 'fit';
		if (fits) this.aim = null;
		const aim = fits ? this.fitted : (this.aim ?? { across: this.across, down: this.down });
		if (!fits) this.confine(aim.across, aim.down, extent);
		if (!this.placed) share = 1;
		this.placed = true;
		const acrossShare = fits && jumped && !this.travelling ? 1 : share;
		const arrivedAcross = approach(this.across, aim.across, acrossShare, this.width);
		this.settled = approach(this.down, aim.down, share, this.height) && arrivedAcross;
		if (this.settled) [this.travelling, this.aim] = [false, null];
	}

	private fitTo({ left, right, depth }: Extent) {
		const { card } = this;
		const row = Math.min(this.innerHeight / (depth + 1), card.fittedRow);
		// A deep, thin tree would only blur if it were stretched across the panel.
		const widest = Math.min(card.fittedSlot, Math.max(row * 2.2, 14));
		const slot = Math.min(
			(this.width - this.margin.left - this.margin.right) / (right - left + 1),
			widest
		);
		return {
			across: { centre: (left + right) / 2, perPixel: 1 / slot },
			down: { centre: this.innerHeight / row / 2 - 0.5, perPixel: 1 / row }
		};
	}

	private get innerHeight() {
		return Math.max(this.height - this.margin.top - this.margin.bottom, 1);
	}

	/** Keeps some of the tree in view, and no empty space above the start. */
	private confine(across: Lens, down: Lens, { left, right, depth }: Extent) {
		const highest = (this.innerHeight * down.perPixel) / 2 - 0.5;
		across.centre = Math.min(Math.max(across.centre, left), right);
		down.centre = Math.max(Math.min(down.centre, depth - highest / 2), highest);
	}
}

function scaleOf({ centre, perPixel }: Lens, from: number, to: number) {
	const half = ((to - from) * perPixel) / 2;
	return scaleLinear([centre - half, centre + half], [from, to]);
}

/** Says whether the lens is within a fraction of a pixel of its aim, and if so puts it there. */
function approach(lens: Lens, aim: Lens, share: number, pixels: number): boolean {
	lens.centre = interpolateNumber(lens.centre, aim.centre)(share);
	lens.perPixel = interpolateNumber(lens.perPixel, aim.perPixel)(share);
	const off = Math.abs(lens.centre - aim.centre) + Math.abs(lens.perPixel - aim.perPixel) * pixels;
	const arrived = off / aim.perPixel < 0.4;
	if (arrived) Object.assign(lens, aim);
	return arrived;
}
