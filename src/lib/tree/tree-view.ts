import { NO_NODE } from '../search/recorder.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import type { Job } from '../puzzle/job.ts';
import type { Trace } from '../trace/trace.ts';
import { Camera } from './camera.ts';
import { cardSize, type CardSize } from './card-size.ts';
import type { CardText } from './cards.ts';
import { DenseScene } from './dense-scene.ts';
import { EasedNodes, easedShare } from './easing.ts';
import type { FScale } from './f-scale.ts';
import { Layouter, type Layout } from './layout.ts';
import { Minimap } from './minimap.ts';
import { paint } from './paint.ts';
import type { Palette } from './palette.ts';
import { penFor } from './pen.ts';
import { Picture, type Scene } from './picture.ts';
import { RowIndex } from './row-index.ts';
import type { Scheduler } from './scheduler.ts';
import { Scratch } from './scratch.ts';
import { SparseScene, visibleNodes } from './sparse-scene.ts';

/** With the trace and the camera, all that decides what is drawn. */
export interface TreeInput {
	step: number;
	axisDepth: number;
	width: number;
	height: number;
	scale: FScale;
	palette: Palette;
	text: CardText;
	selected: number;
	highlight: Uint8Array | null;
	ghosts: boolean;
	animate: boolean;
	/** Whether the step is about to change again. */
	playing: boolean;
}

export interface TreeHost {
	canvas: HTMLCanvasElement;
	minimap: HTMLCanvasElement;
	scheduler: Scheduler;
	drawn(picture: Picture, input: TreeInput): void;
	failed(error: unknown): void;
}

const FRAME_MS = 16;

/** Keeps a canvas showing one trace. A frame under way is finished before the next is begun. */
export class TreeView {
	readonly camera: Camera;
	readonly minimap: Minimap;
	private input: TreeInput | null = null;
	private laidOut: { step: number; ghosts: boolean; layout: Layout; index?: RowIndex } | null =
		null;
	private scene: Scene | null = null;
	private card: CardSize;
	/** The node that a zoomed camera holds on to, and where the layout last had it. */
	private anchor = { node: NO_NODE, x: NaN };
	private sought: { node: number; close: boolean } | null = null;
	private stale = false;
	private cancel: (() => void) | null = null;
	private lastFrameAt = 0;
	private readonly layouter = new Layouter();
	private readonly eased = new EasedNodes();
	private readonly scratch = new Scratch();
	private readonly boards: BoardCursor;

	constructor(
		private readonly trace: Trace,
		private readonly host: TreeHost
	) {
		this.boards = new BoardCursor(trace);
		this.card = cardSize(trace.task.start, 1);
		this.camera = new Camera(this.card);
		this.minimap = new Minimap(host.minimap);
	}

	show(input: TreeInput) {
		this.input = input;
		this.redraw();
	}

	fit() {
		this.camera.fit();
		this.redraw();
	}

	follow(on: boolean) {
		const close = on && this.camera.mode === 'fit';
		this.camera.mode = on ? 'follow' : 'free';
		if (on && this.input) this.sought = { node: this.trace.currentAt(this.input.step), close };
		this.redraw();
	}

	/** Brings a node into view; with `close`, near enough to read its card. */
	reveal(node: number, close: boolean) {
		if (!close && this.camera.mode === 'fit') return;
		this.camera.mode = 'free';
		this.sought = { node, close };
		this.redraw();
	}

	gesture(...change: Parameters<Camera['gesture']>) {
		this.camera.gesture(...change);
		this.anchor.node = NO_NODE;
		this.redraw();
	}

	/** Centres the view on a point of the minimap. */
	panTo(x: number, y: number) {
		this.camera.mode = 'free';
		this.camera.lookAt(...this.minimap.placeAt(x, y), false);
		this.anchor.node = NO_NODE;
		this.redraw();
	}

	nodeNear(x: number, y: number, reach: number): number {
		return this.scene?.nodeNear(x, y, reach) ?? NO_NODE;
	}

	markOf(node: number) {
		return this.scene?.markOf(node);
	}

	close() {
		this.input = null;
		this.cancel?.();
	}

	private redraw() {
		this.stale = true;
		if (this.cancel || !this.input) return;
		this.lastFrameAt = performance.now() - FRAME_MS;
		this.requestFrame();
	}

	private requestFrame() {
		const request = requestAnimationFrame((time) => {
			this.cancel = this.host.scheduler.add(this.frame());
			this.host.scheduler.workInFrame(time);
		});
		this.cancel = () => cancelAnimationFrame(request);
	}

	private *frame(): Job {
		this.stale = false;
		try {
			// Read only now: a job may wait its turn while the input changes.
			yield* this.draw(this.input as TreeInput);
		} catch (error) {
			return this.host.failed(error);
		}
		this.cancel = null;
		if (this.input && (this.stale || !this.camera.settled || !this.eased.settled))
			this.requestFrame();
	}

	private *draw(input: TreeInput): Job {
		const { trace, camera, eased } = this;
		const { step, ghosts, width, height } = input;
		const zoomed = camera.mode !== 'fit';
		if (this.laidOut?.step !== step || this.laidOut.ghosts !== ghosts)
			this.laidOut = { step, ghosts, layout: yield* this.layouter.layOut(trace, step, ghosts) };
		// An index pays only for a large tree that stands still while the camera moves over it.
		else if (zoomed && eased.growth === null && !input.playing)
			this.laidOut.index ??= yield* RowIndex.of(
				trace,
				this.laidOut.layout,
				trace.steps.depth[step],
				this.scratch
			);
		const { layout, index } = this.laidOut;
		const bands = yield* input.scale.bandsOf(trace, layout.end);

		const now = performance.now();
		const share = input.animate ? easedShare(now - this.lastFrameAt) : 1;
		this.lastFrameAt = now;
		if (camera.width !== width || camera.height !== height)
			camera.resize(width, height, (this.card = cardSize(trace.task.start, height)));
		const jumped = eased.advance(trace, layout, share, camera.slotPixels);
		this.steer(step, layout);
		camera.advance({ ...layout, depth: input.axisDepth }, share, jumped);

		const picture = new Picture(
			trace,
			step,
			layout,
			eased,
			camera,
			input.palette,
			bands,
			input.highlight
		);
		picture.candidates = index?.inView(picture) ?? null;
		const pixelRatio = Math.min(devicePixelRatio, 2);
		const visible = yield* visibleNodes(picture);
		const scene = visible
			? new SparseScene(picture, visible, this.card, this.boards, input.text)
			: yield* new DenseScene(picture, pixelRatio, this.scratch).gather();
		yield* paint(
			() => penFor(this.host.canvas, picture, pixelRatio),
			picture,
			scene,
			input.selected
		);
		this.scene = scene;
		if (zoomed && this.anchor.node === NO_NODE)
			this.hold(scene.nodeNear(width / 2, height / 2, Infinity), layout);
		if (zoomed && !(yield* this.minimap.follow(picture, pixelRatio))) this.stale = true;
		this.host.drawn(picture, input);
	}

	/** Keeps a zoomed camera with its node as the layout shifts, and sends it to a new one. */
	private steer(step: number, layout: Layout) {
		const { trace, camera, anchor, sought } = this;
		if (camera.mode === 'fit') return void (anchor.node = NO_NODE);
		const positionOf = (node: number) => this.eased.x[node - layout.root];
		let target = camera.mode === 'follow' ? trace.currentAt(step) : (sought?.node ?? NO_NODE);
		if (trace.isShown(anchor.node, step)) {
			camera.shift(positionOf(anchor.node) - anchor.x);
			anchor.x = positionOf(anchor.node);
		} else if (anchor.node !== NO_NODE && target === NO_NODE) {
			// Its node is gone at this step, so the camera falls back on the nearest ancestor.
			for (target = anchor.node; target >= layout.end;) target = trace.nodes.parent[target];
			target = Math.max(target, layout.root);
		}
		this.sought = null;
		if (!trace.isShown(target, step)) return;
		camera.lookAt(positionOf(target), trace.nodes.g[target], sought?.close ?? false);
		this.hold(target, layout);
	}

	private hold(node: number, layout: Layout) {
		this.anchor = { node, x: this.eased.x[node - layout.root] };
	}
}
