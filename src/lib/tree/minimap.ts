import type { Job } from '../puzzle/job.ts';
import { Camera } from './camera.ts';
import { cardSize } from './card-size.ts';
import { DenseScene } from './dense-scene.ts';
import { penFor } from './pen.ts';
import type { Picture } from './picture.ts';
import { Scratch } from './scratch.ts';

const MARGIN = { left: 3, right: 3, top: 3, bottom: 3 };
/** While a search plays, redrawing all of its tree twice a frame would halve the frame rate. */
const LEAST_INTERVAL_MS = 400;

/** The whole tree in small, beside a zoomed view of it. */
export class Minimap {
	private camera: Camera | null = null;
	private shown: Picture | null = null;
	private drawnAt = -Infinity;
	private readonly scratch = new Scratch();

	constructor(private readonly canvas: HTMLCanvasElement) {}

	/** Says whether it is up to date. */
	*follow(view: Picture, pixelRatio: number): Job<boolean> {
		const { shown } = this;
		const width = Math.round(Math.min(Math.max(view.width / 5, 72), 150));
		const height = Math.round(Math.min(width * 0.7, view.height / 2.5));
		if (shown?.layout === view.layout && shown.palette === view.palette && shown.width === width)
			return true;
		if (performance.now() - this.drawnAt < LEAST_INTERVAL_MS) return false;
		const { trace, layout, step } = view;
		const card = cardSize(trace.task.start, height);
		const camera = new Camera(card, MARGIN);
		camera.resize(width, height, card);
		camera.advance({ ...layout, depth: trace.steps.depth[step] }, 1, true);
		const picture = view.seenBy(camera);
		const scene = yield* new DenseScene(picture, pixelRatio, this.scratch).gather();
		scene.drawEdges(penFor(this.canvas, picture, pixelRatio));
		[this.camera, this.shown, this.drawnAt] = [camera, picture, performance.now()];
		return true;
	}

	/** The map's size, and where on it `view` is looking, in pixels. */
	frameOf(view: Camera) {
		if (!this.camera) return null;
		const { x, y, width, height } = this.camera;
		const clamp = (place: number, most: number) => Math.min(Math.max(place, 0), most);
		const [left, right] = view.x.domain().map((place) => clamp(x(place), width));
		const [top, bottom] = view.y.domain().map((depth) => clamp(y(depth), height));
		return { width, height, left, right, top, bottom };
	}

	/** The place in the layout under a point of the map. */
	placeAt(x: number, y: number): [x: number, depth: number] {
		return [this.camera?.x.invert(x) ?? 0, this.camera?.y.invert(y) ?? 0];
	}
}

export type MinimapFrame = ReturnType<Minimap['frameOf']>;
