import { finish } from '../puzzle/job.ts';
import { Camera, clamp } from './camera.ts';
import { Edges } from './edges.ts';
import { planeFor } from './look.ts';
import { penFor } from './pen.ts';
import { Picture } from './picture.ts';
import type { Pair } from './plane.ts';
import { Survey } from './survey.ts';
import { Texture } from './texture.ts';

/** The whole map in small, in a corner of a zoomed view of it. */
export class Minimap {
	picture: Picture | null = null;
	private readonly texture = new Texture();

	constructor(private readonly canvas: HTMLCanvasElement) {}

	/** Draws it if need be. Gives its size, and where on it `view` is looking, in pixels. */
	follow(view: Picture) {
		const { map, member, moments, look, survey } = view;
		const { layout, projection } = survey;
		const resolution = Math.max(survey.resolution, 1);
		const width = Math.round(clamp(projection.width / 5, 64, 140));
		const height = Math.round(Math.min(width * 0.7, projection.height / 3));
		const old = this.picture;
		const same =
			old?.survey.layout === layout &&
			old.look.palette === look.palette &&
			old.survey.resolution === resolution;
		let picture = same && old.survey.projection.width === width ? old : null;
		if (!picture) {
			const plane = planeFor(layout, { width, height, card: null }, !projection.plane.flat);
			const whole = finish(Survey.of(layout, new Camera().project(plane), resolution, 0));
			picture = this.picture = new Picture(map, whole, member, moments, look);
			finish(Edges.of(picture, this.texture)).draw(
				penFor(this.canvas, { width, height }, resolution)
			);
		}
		const small = picture.survey.projection;
		const within = (point: Pair) => {
			const [x, y] = small.pixelOf(point);
			return [clamp(x, 0, width), clamp(y, 0, height)];
		};
		const seen = projection.view();
		const [[left, top], [right, bottom]] = [
			within([seen.left, seen.top]),
			within([seen.right, seen.bottom])
		];
		return { width, height, left, right, top, bottom };
	}
}
