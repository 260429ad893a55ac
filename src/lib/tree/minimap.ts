import type { Job } from '../puzzle/job.ts';
import { Camera, clamp } from './camera.ts';
import { Edges } from './edges.ts';
import { planeFor } from './look.ts';
import { penFor } from './pen.ts';
import { Picture } from './picture.ts';
import type { Rect } from './plane.ts';
import { Survey } from './survey.ts';
import { Texture } from './texture.ts';

/** A minimap's size, and where on it the panel is looking, in pixels. */
export interface MinimapFrame extends Rect {
	width: number;
	height: number;
}

/** The whole map in small, in a corner of a zoomed view of it. */
export class Minimap {
	picture: Picture | null = null;
	private readonly texture = new Texture();

	constructor(private readonly canvas: HTMLCanvasElement) {}

	*follow(view: Picture, pixelRatio: number): Job<MinimapFrame> {
		const { map, member, moments, look, survey } = view;
		const { layout, projection } = survey;
		const width = Math.round(clamp(projection.width / 5, 64, 140));
		const height = Math.round(Math.min(width * 0.7, projection.height / 3));
		const old = this.picture;
		const same = old?.survey.layout === layout && old.look.palette === look.palette;
		let picture = same && old.survey.projection.width === width ? old : null;
		if (!picture) {
			const plane = planeFor(layout, { width, height, card: null }, !projection.plane.flat);
			const whole = yield* Survey.of(layout, new Camera().project(plane), pixelRatio, 0);
			picture = this.picture = new Picture(map, whole, member, moments, look);
			const edges = yield* Edges.of(picture, this.texture);
			edges.draw(penFor(this.canvas, { width, height }, pixelRatio));
		}
		const seen = projection.view();
		const [left, top] = picture.survey.projection.pixelOf([seen.left, seen.top]);
		const [right, bottom] = picture.survey.projection.pixelOf([seen.right, seen.bottom]);
		return {
			width,
			height,
			left: clamp(left, 0, width),
			right: clamp(right, 0, width),
			top: clamp(top, 0, height),
			bottom: clamp(bottom, 0, height)
		};
	}
}
