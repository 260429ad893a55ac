import type { Job } from '../puzzle/job.ts';
import type { Trace } from '../trace/trace.ts';
import { NO_PLACE } from './atlas.ts';
import { Easing, easedShare } from './easing.ts';
import { Edges } from './edges.ts';
import type { FScale } from './f-scale.ts';
import { FrameLoop, type Frame, type Outcome } from './frame-loop.ts';
import { layOut, type Layout } from './layout.ts';
import { cardSizeFor, labelLength, planeFor, type Style } from './look.ts';
import { MapMaker } from './map-maker.ts';

import { paint, type Pointer } from './paint.ts';
import type { Palette } from './palette.ts';
import { penFor } from './pen.ts';
import { Picture } from './picture.ts';
import type { Scheduler } from './scheduler.ts';
import { Steering } from './steering.ts';
import { Survey } from './survey.ts';
import { Texture } from './texture.ts';
import type { Moment, TraceMap } from './trace-map.ts';

/** With the traces and the camera, all that decides what a map looks like. Lists go by trace. */
export interface MapInput extends Style {
	steps: number[];
	/** Where a step that is played line by line has got to. */
	ends: (number | undefined)[];
	/** Whether the traces will grow no more. */
	complete: boolean;
	scale: FScale;
	rings: boolean;
	/** The depth that there must be room for. */
	leastDepth: number;
	animate: boolean;
}

/** Sizes are in the picture's units, each of which is `pixelRatio` pixels of the canvas. */
export interface PanelInput {
	width: number;
	height: number;
	pixelRatio: number;
	palette: Palette;
	highlight: Uint8Array | null;
	pointers: (Omit<Pointer, 'place'> & { trace: Trace; node: number })[];
}

/** One trace's panel. It is not drawn while its input is null. */
export interface Surface {
	trace: Trace;
	canvas: HTMLCanvasElement;

	input: PanelInput | null;
	drawn(picture: Picture): void;
	failed(error: unknown): void;
}

const AT_REST = { moving: false, rough: false };
const FINEST_RESOLUTION = 2;
/** While a slow machine moves through a map of more nodes, its columns are wider. */
const MOST_IN_FULL = 100_000;
const ROUGH_RESOLUTION = 1 / 5;
const LEAP = 1000;

/** Keeps the panels of one map drawn, all in the same frame.  */
export class MapView {
	readonly steering = new Steering();
	private input: MapInput | null = null;
	private readonly surfaces = new Map<Surface, Texture>();
	private readonly maker: MapMaker;
	private readonly easing = new Easing();
	private laidOut: { map: TraceMap; key: string; layout: Layout } | null = null;
	private readonly loop: FrameLoop;

	constructor(
		private readonly traces: Trace[],
		scheduler: Scheduler
	) {
		this.loop = new FrameLoop(scheduler, (frame) => this.frame(frame));
		this.maker = new MapMaker(traces, scheduler, {
			made: () => this.input && this.show(this.input),
			failed: (error) => this.fail(error)
		});
	}

	/** Returns a function that takes the surface away again. */
	attach(surface: Surface): () => void {
		this.surfaces.set(surface, new Texture());
		return () => {
			this.surfaces.delete(surface);
			if (this.surfaces.size > 0) return;
			this.maker.stop();
			this.loop.stop();
		};
	}

	show(input: MapInput) {
		this.input = input;
		this.maker.want(input.steps, input.complete);
		this.redraw();
	}

	redraw() {
		if (this.surfaces.size > 0) this.loop.request();
	}

	private *frame(frame: Frame): Job<Outcome> {
		const [{ map }, { input }] = [this.maker, this];
		try {
			return map && input ? yield* this.draw(map, input, frame) : AT_REST;
		} catch (error) {
			this.fail(error);
			return AT_REST;
		}
	}

	private fail(error: unknown) {
		for (const surface of this.surfaces.keys()) surface.failed(error);
	}

	private *draw(map: TraceMap, input: MapInput, { elapsedMs, hurried, slow }: Frame): Job<Outcome> {
		const { steering, easing, traces } = this;
		const moments = input.steps.map((step, member) =>
			map.momentOf(member, step, input.ends[member])
		);
		const panels = [...this.surfaces].flatMap(([surface, texture]) => {
			const member = traces.indexOf(surface.trace);
			const shown = surface.input && moments[member].step >= 0;
			return shown ? [{ ...(surface.input as PanelInput), surface, texture, member }] : [];
		});
		if (panels.length === 0) return AT_REST;
		const before = map.census.count;
		const rest = yield* this.layOut(map, moments, input);

		// A drag begins with a leap, and its first frame has no time for detail either.
		const leapt = before > 0 && Math.abs(map.census.count - before) > LEAP;
		const rough = (hurried || (slow && leapt)) && map.census.count > MOST_IN_FULL;
		const share = input.animate ? easedShare(elapsedMs) : 1;
		const layout = easing.advance(rest, share);
		const card = cardSizeFor(traces, input);
		const planes = panels.map(({ width, height }) =>
			planeFor(layout, { width, height, card }, input.rings, input.leastDepth)
		);
		steering.advance(map, moments, layout, planes[0], share);
		const projections = planes.map((plane) => steering.camera.project(plane));
		const moving = !easing.settled || !steering.camera.settled;

		const surveys = new Map<string, Survey>();
		const drafts = [];
		for (const [index, panel] of panels.entries()) {
			const { width, height, pixelRatio, palette, member } = panel;
			const resolution = rough ? ROUGH_RESOLUTION : Math.min(pixelRatio, FINEST_RESOLUTION);
			const size = `${width} ${height}`;
			const survey =
				surveys.get(size) ??
				(yield* Survey.of(layout, projections[index], resolution, labelLength(input)));
			surveys.set(size, survey);
			const picture = new Picture(
				map,
				survey,
				member,
				moments,
				{ ...input, palette },
				panel.highlight
			);
			const edges = yield* Edges.of(picture, panel.texture);
			drafts.push({ panel, picture, edges });
		}
		for (const { panel, picture, edges } of drafts) {
			const pointers = panel.pointers.map(({ trace, node, ...pointer }) => {
				const member = traces.indexOf(trace);
				return { ...pointer, place: member < 0 ? NO_PLACE : picture.placeOf(node, member) };
			});
			paint(penFor(panel.surface.canvas, panel, panel.pixelRatio), picture, edges, pointers);
			panel.surface.drawn(picture);
		}
		return { moving, rough };
	}

	private *layOut(map: TraceMap, moments: Moment[], { rings, discarded }: MapInput): Job<Layout> {
		const key = JSON.stringify([moments, rings, discarded]);
		if (this.laidOut?.map === map && this.laidOut.key === key) return this.laidOut.layout;
		this.laidOut = null;
		yield* map.census.take(moments);
		const stubs = discarded ? map.allDiscards(moments) : [];
		const layout = yield* layOut(map.census, rings, stubs);
		this.laidOut = { map, key, layout };
		return layout;
	}
}
