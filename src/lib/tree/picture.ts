import { EXPANDED, type Trace } from '../trace/trace.ts';
import type { Camera } from './camera.ts';
import type { EasedNodes } from './easing.ts';
import type { Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Pen } from './pen.ts';

/** Canvas coordinates lose precision far off the screen. */
const FARTHEST = 20_000;

/** The band of a node that a highlight leaves out. */
export const MUTED = 255;

/** One frame's tree and where it lands on the screen. It stays fixed while the frame is drawn. */
export class Picture {
	readonly width: number;
	readonly height: number;
	readonly slot: number;
	readonly row: number;
	readonly originX: number;
	readonly originY: number;
	readonly positions: Float64Array;
	/** If they have been picked out, the only nodes that can be in view. */
	candidates: Int32Array | null = null;
	private readonly growths: Float64Array | null;

	constructor(
		readonly trace: Trace,
		readonly step: number,
		readonly layout: Layout,
		eased: Pick<EasedNodes, 'x' | 'growth'>,
		camera: Camera,
		readonly palette: Palette,
		private readonly bands: Uint8Array,
		private readonly highlight: Uint8Array | null
	) {
		({
			width: this.width,
			height: this.height,
			slotPixels: this.slot,
			rowPixels: this.row
		} = camera);
		this.originX = camera.x(0);
		this.originY = camera.y(0);
		this.positions = eased.x;
		this.growths = eased.growth;
	}

	/** The same tree, at rest, through another camera. */
	seenBy(camera: Camera): Picture {
		const { trace, step, layout, palette, bands, highlight } = this;
		return new Picture(
			trace,
			step,
			layout,
			{ x: layout.x, growth: null },
			camera,
			palette,
			bands,
			highlight
		);
	}

	/** The depths whose nodes or incoming edges may be on the screen. */
	get firstDepth() {
		return Math.max(Math.ceil(-this.originY / this.row - 0.5), 0);
	}
	get lastDepth() {
		return Math.ceil((this.height - this.originY) / this.row);
	}

	get candidateCount() {
		return this.candidates?.length ?? this.layout.end - this.layout.root;
	}

	candidate(index: number): number {
		return this.candidates === null ? this.layout.root + index : this.candidates[index];
	}

	x(node: number): number {
		const x = this.originX + this.positions[node - this.layout.root] * this.slot;
		return x < -FARTHEST ? -FARTHEST : x > FARTHEST ? FARTHEST : x;
	}

	y(node: number): number {
		return this.originY + (this.trace.nodes.g[node] - 1 + this.growth(node)) * this.row;
	}

	growth(node: number): number {
		return this.growths === null ? 1 : this.growths[node - this.layout.root];
	}

	status(node: number): number {
		return this.trace.statusAt(node, this.step);
	}

	band(node: number): number {
		if (this.highlight === null) return this.bands[node];
		return this.highlight[node] === 1 && this.status(node) === EXPANDED ? this.bands[node] : MUTED;
	}

	colour(band: number): string {
		return band === MUTED ? this.palette.faint : String(this.palette.bands[band]);
	}
}

/** What a frame shows of its nodes: a few one by one, or many as a texture. */
export interface Scene {
	drawEdges(pen: Pen): void;
	drawNodes(pen: Pen, onSolution: ReadonlySet<number>): void;
	/** The half-width and half-height of a node's mark, and whether it is a card. */
	markOf(node: number): { halfWidth: number; halfHeight: number; card: boolean };
	/** The node nearest to a point, or NO_NODE if none is within reach. */
	nodeNear(x: number, y: number, reach: number): number;
}
