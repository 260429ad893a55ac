import { max, sum } from 'd3';
import type { Job } from '../puzzle/job.ts';
import type { Dictionary } from '../text/index.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import type { Trace } from '../trace/trace.ts';
import { Camera, MARGIN } from '../tree/camera.ts';
import { cardSize } from '../tree/card-size.ts';
import { DenseScene } from '../tree/dense-scene.ts';
import { depthTicks, sharedDepths } from '../tree/depth-axis.ts';
import type { FScale } from '../tree/f-scale.ts';
import { Layouter, type Layout } from '../tree/layout.ts';
import { paint } from '../tree/paint.ts';
import type { Palette } from '../tree/palette.ts';
import type { Pen } from '../tree/pen.ts';
import { Picture } from '../tree/picture.ts';
import { Scratch } from '../tree/scratch.ts';
import { SparseScene, visibleNodes } from '../tree/sparse-scene.ts';
import { drawKey, KEY_HEIGHT, KEY_WIDTH, label } from './key.ts';

/** One panel at the step on screen. */
export interface Subject {
	trace: Trace;
	step: number;
	title: string;
	/** What f means there, and the conventions. */
	note: string;
}

export interface FigureStyle {
	scale: FScale;
	palette: Palette;
	text: Dictionary;
	/** How to read a card, for the legend. */
	cardKey: string;
	ghosts: boolean;
}

const PADDING = 16;
const HEADING = 46;
/** Trees get cards if each fits in a picture of this size. */
const LARGEST = { width: 4000, height: 3200 };
const WITHOUT_CARDS = { width: 900, height: 680 };
const LEAST_WIDTH = 460;
export const PIXEL_RATIO = 2;

/** Trees side by side with their titles, depth axes and legend, at a size that suits them. */
export class Figure {
	readonly width: number;
	readonly height: number;
	private readonly widths: number[];
	private readonly treeHeight: number;
	private readonly depths: number[];
	private readonly carded: boolean;

	private constructor(
		private readonly subjects: Subject[],
		private readonly layouts: Layout[],
		private readonly style: FigureStyle
	) {
		this.depths = sharedDepths(subjects.map(({ trace, step }) => trace.steps.depth[step]));
		const withCards = subjects.map(({ trace }, index) => {
			const { fittedSlot, fittedRow } = cardSize(trace.task.start, Infinity);
			const { left, right, ghosts } = layouts[index];
			const width = (right - left + 1) * (fittedSlot - 40) + MARGIN.left + MARGIN.right;
			const height =
				(this.depths[index] + (ghosts.length > 0 ? 2 : 1)) * fittedRow + MARGIN.top + MARGIN.bottom;
			return { width, height };
		});
		// Beside a tree of dots, a smaller tree of cards would look like the larger search.
		this.carded = withCards.every(
			({ width, height }) => width <= LARGEST.width && height <= LARGEST.height
		);
		const sizes = this.carded ? withCards : subjects.map(() => WITHOUT_CARDS);
		const least = Math.max(LEAST_WIDTH, KEY_WIDTH / subjects.length);
		this.widths = sizes.map(({ width }) => Math.ceil(Math.max(width, least)));
		this.treeHeight = Math.ceil(max(sizes, ({ height }) => height) ?? 0);
		this.width = sum(this.widths) + PADDING * (subjects.length + 1);
		this.height = HEADING + this.treeHeight + KEY_HEIGHT + 2 * PADDING;
	}

	static *of(subjects: Subject[], style: FigureStyle): Job<Figure> {
		const layouts = [];
		for (const { trace, step } of subjects)
			layouts.push(yield* new Layouter().layOut(trace, step, style.ghosts));
		return new Figure(subjects, layouts, style);
	}

	/** A pen that takes no images draws every edge singly. */
	*draw(pen: Pen): Job {
		const { palette, scale, text, cardKey } = this.style;
		pen.fillStyle = palette.surface;
		pen.fillRect(0, 0, this.width, this.height);
		drawKey(pen, PADDING, this.height - PADDING - KEY_HEIGHT, scale, palette, text, cardKey);
		pen.translate(PADDING, PADDING + HEADING);
		for (const index of this.subjects.keys()) {
			yield* this.drawTree(pen, index);
			pen.translate(this.widths[index] + PADDING, 0);
		}
	}

	private *drawTree(pen: Pen, index: number): Job {
		const { palette, scale, text } = this.style;
		const { trace, step, title, note } = this.subjects[index];
		const [layout, width] = [this.layouts[index], this.widths[index]];
		const card = cardSize(trace.task.start, Infinity);
		const camera = new Camera(card);
		camera.resize(width, this.treeHeight, card);
		camera.advance(
			{ ...layout, depth: this.depths[index] + Math.min(layout.ghosts.length, 1) },
			1,
			true
		);

		label(pen, title, 0, 14 - HEADING, {
			size: 16,
			weight: 600,
			colour: palette.ink,
			font: palette.font,
			widest: width
		});
		const small = { size: 11, colour: palette.muted, font: palette.font, widest: width };
		label(pen, note, 0, 33 - HEADING, small);
		for (const depth of depthTicks(camera.y)) {
			pen.fillStyle = palette.tile;
			pen.fillRect(MARGIN.left - 4, camera.y(depth) - 0.5, width - MARGIN.left, 1);
			label(pen, text.names.depth(depth), 0, camera.y(depth) + 4, small);
		}

		const bands = yield* scale.bandsOf(trace, layout.end);
		const picture = new Picture(
			trace,
			step,
			layout,
			{ x: layout.x, growth: null },
			camera,
			palette,
			bands,
			null
		);
		const visible = yield* visibleNodes(picture, pen.drawImage ? undefined : Infinity);
		const cardText = {
			sum: text.names.sum,
			nodeName: this.carded ? text.names.node : null,
			duplicate: text.tree.duplicate
		};
		const scene = visible
			? new SparseScene(picture, visible, card, new BoardCursor(trace), cardText)
			: yield* new DenseScene(picture, PIXEL_RATIO, new Scratch()).gather();
		yield* paint(() => pen, picture, scene);
	}
}
