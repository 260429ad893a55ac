import { max } from 'd3';
import type { Job } from '../puzzle/job.ts';
import { iterationLine } from '../text/iteration-line.ts';
import type { Trace } from '../trace/trace.ts';
import { Camera } from '../tree/camera.ts';
import { SLOT_FILL, TEXT_SIZE } from '../tree/card-size.ts';
import { Census } from '../tree/census.ts';
import { Edges } from '../tree/edges.ts';
import { FScale } from '../tree/f-scale.ts';
import { groupsOf, sharedDepths, type LayoutName } from '../tree/grouping.ts';
import { layOut, type Layout } from '../tree/layout.ts';
import { cardSizeFor, labelLength, planeFor, type Look, type Style } from '../tree/look.ts';
import { paint } from '../tree/paint.ts';
import type { Palette } from '../tree/palette.ts';
import { write, type Pen } from '../tree/pen.ts';
import { Picture } from '../tree/picture.ts';
import { Survey } from '../tree/survey.ts';
import { Texture } from '../tree/texture.ts';
import { TraceMap } from '../tree/trace-map.ts';
import { Key, KEY_LINE, textWidth, wrap } from './key.ts';

/** One panel at the step on screen. */
export interface Subject {
	trace: Trace;
	step: number;
	title: string;
	/** What f means there, and the conventions, parted by ` · `. */
	note: string;
}

export interface FigureStyle extends Style {
	palette: Palette;
	layout: LayoutName;
	/** How to read a card, for the legend. */
	cardKey: string;
}

interface Size {
	width: number;
	height: number;
}

export interface FigureOptions {
	/** Without one, the figure takes the size that suits its trees. */
	size?: Size;
	/** Whether earlier steps are drawn with the places and colours of these. */
	steady?: boolean;
	/** The smallest text, in pixels. */
	textSize?: number;
}

/** Panels that share a map. */
interface Group {
	panels: number[];
	map: TraceMap;
	layout: Layout;
}

const PADDING = 16;
const TITLE = 24;
const NOTE = { size: 11, line: 15, separator: ' · ' };
/** Trees get cards if each fits in a picture of this size. */
const LARGEST = { width: 4000, height: 3200 };
const WITHOUT_CARDS = { width: 900, height: 640 };
const LEAST_WIDTH = 460;
export const PIXEL_RATIO = 2;

/** Panels side by side, as the screen draws them, with their titles and a legend. */
export class Figure {
	readonly width: number;
	readonly height: number;
	/** The pixels in a unit of all other sizes here. */
	private readonly unit: number;
	private readonly columns: number;
	private readonly tree: Size;
	private readonly heading: number;
	private readonly keyTop: number;
	private readonly texture = new Texture();

	private constructor(
		private readonly subjects: Subject[],
		private readonly groups: Group[],
		private readonly look: Look & FigureStyle,
		private readonly options: FigureOptions
	) {
		const { size, textSize = Math.max((size?.width ?? 0) / 105, TEXT_SIZE) } = options;
		const unit = (this.unit = textSize / TEXT_SIZE);
		const columns = (this.columns = subjects.length === 4 ? 2 : subjects.length);
		const rows = subjects.length / columns;
		this.tree = size
			? { width: (size.width / unit - PADDING) / columns - PADDING, height: 0 }
			: this.naturalSize();
		const width = (this.tree.width + PADDING) * columns + PADDING;
		const notes = max(subjects, (subject) => this.noteLines(subject).length) ?? 0;
		this.heading = TITLE + notes * NOTE.line;
		const key = this.keyFor(look, size ? 'dots' : 'cards', width).lines.length * KEY_LINE;
		if (size) this.tree.height = (size.height / unit - key - 1.5 * PADDING) / rows - this.heading;
		this.keyTop = PADDING + (this.tree.height + this.heading) * rows;
		this.width = size?.width ?? Math.ceil(width * unit);
		this.height = size?.height ?? Math.ceil((this.keyTop + key + PADDING / 2) * unit);
	}

	static *of(subjects: Subject[], style: FigureStyle, options: FigureOptions = {}): Job<Figure> {
		const traces = subjects.map(({ trace }) => trace);
		const steps = subjects.map(({ step }) => step);
		const groups: Group[] = [];
		for (const panels of groupsOf(traces, style.layout)) {
			const map = yield* TraceMap.of(
				panels.map((panel) => traces[panel]),
				panels.map((panel) => steps[panel])
			);
			const moments = panels.map((panel, member) => map.momentOf(member, steps[panel]));
			const census = new Census(map.atlas);
			// A steady figure has room for every iteration.
			yield* census.take(options.steady ? moments.map(({ end }) => ({ root: 0, end })) : moments);
			const stubs = style.discarded ? map.allDiscards(moments) : [];
			groups.push({ panels, map, layout: yield* layOut(census, style.layout === 'rings', stubs) });
		}
		return new Figure(subjects, groups, { ...style, scale: new FScale(traces, steps) }, options);
	}

	/** Draws the same traces at any steps up to its own. `mark` has a node to point at in each panel. */
	*draw(pen: Pen, subjects = this.subjects, { mark = [] as number[] } = {}): Job {
		const { tree, heading, columns, unit } = this;
		const pictures = yield* this.pictures(subjects);
		const { look, survey } = pictures[0];
		const { font, ink, muted, surface } = look.palette;
		pen.fillStyle = surface;
		pen.fillRect(0, 0, this.width, this.height);
		pen.save();
		pen.scale(unit, unit);
		for (const [panel, picture] of pictures.entries()) {
			const edges = yield* Edges.of(picture, pen.drawImage ? this.texture : null);
			pen.save();
			pen.translate(
				PADDING + (panel % columns) * (tree.width + PADDING),
				PADDING + Math.floor(panel / columns) * (tree.height + heading)
			);
			const lettering = { font, align: 'start', widest: tree.width } as const;
			write(pen, subjects[panel].title, 0, 9, { ...lettering, size: 16, colour: ink });
			this.noteLines(subjects[panel]).forEach((line, index) =>
				write(pen, line, 0, TITLE + 5 + index * NOTE.line, {
					...lettering,
					size: NOTE.size,
					weight: 400,
					colour: muted
				})
			);
			pen.translate(0, heading);
			paint(pen, picture, edges, [{ kind: 'followed', place: picture.placeOf(mark[panel]) }]);
			pen.restore();
		}
		this.keyFor(look, survey.detail, this.width / unit).draw(pen, PADDING, this.keyTop);
		pen.restore();
	}

	/** What each panel shows, in the units of its own box. */
	*pictures(subjects = this.subjects): Job<Picture[]> {
		const { steady } = this.options;
		const steps = subjects.map(({ step }) => step);
		const traces = subjects.map(({ trace }) => trace);
		const look = steady ? this.look : { ...this.look, scale: new FScale(traces, steps) };
		const rings = look.layout === 'rings';
		const pictures: Picture[] = [];
		for (const group of this.groups) {
			const { panels, map } = group;
			const moments = panels.map((panel, member) => map.momentOf(member, steps[panel]));
			yield* map.census.take(moments);
			const stubs = look.discarded ? map.allDiscards(moments) : [];
			const layout = steady ? group.layout : yield* layOut(map.census, rings, stubs);
			const plane = this.planeOf(group, layout, this.tree, steady ? this.subjects : subjects, look);
			const survey = yield* Survey.of(
				layout,
				new Camera().project(plane),
				PIXEL_RATIO,
				labelLength(look)
			);
			panels.forEach(
				(panel, member) => (pictures[panel] = new Picture(map, survey, member, moments, look))
			);
		}
		return pictures;
	}

	private planeOf(
		{ panels, map }: Group,
		layout: Layout,
		size: Size,
		subjects: Subject[],
		look: Look
	) {
		const depths = subjects.map(({ trace, step }) => trace.steps.depth[step]);
		const leastDepth = this.look.layout === 'separate' ? sharedDepths(depths)[panels[0]] : 0;
		const card = cardSizeFor(map.traces, look);
		return planeFor(layout, { ...size, card }, this.look.layout === 'rings', leastDepth);
	}

	/** One size for all: beside a tree of dots, a smaller tree of cards would look like the larger search. */
	private naturalSize(): Size {
		const sizes = this.groups.map((group) => {
			const card = cardSizeFor(group.map.traces, this.look);
			const plane = this.planeOf(group, group.layout, LARGEST, this.subjects, this.look);
			const { left, right, top, bottom } = plane.bounds;
			const ring = (plane.fit[0] * card.usual) / plane.cardWidth(plane.fit);
			const [across, down] = plane.flat
				? [card.usual / SLOT_FILL + 6, card.rowFor(card.usual) + 8]
				: [ring, ring];
			return {
				width: (right - left) * across + card.usual + plane.gutter + 30,
				height: (bottom - top) * down + card.usual * card.aspect + 30
			};
		});
		const [width, height] = (['width', 'height'] as const).map((side) =>
			Math.ceil(max(sizes, (size) => size[side]) ?? 0)
		);
		if (width > LARGEST.width || height > LARGEST.height) return WITHOUT_CARDS;
		return { width: Math.max(width, LEAST_WIDTH, 680 / this.columns), height };
	}

	/** A figure of a given size has one line, and leaves out the conventions that do not fit. */
	private noteLines({ trace, step, note }: Subject): string[] {
		const { text } = this.look;
		const held = trace.truncated && step === trace.lastStep && text.tree.heldAt(step);
		const parts = [iterationLine(trace, step, text), held, ...note.split(NOTE.separator)];
		const lines = wrap(
			parts.filter((part) => typeof part === 'string' && part !== '') as string[],
			(part) => textWidth(part + ' ', NOTE.size),
			this.tree.width
		);
		return lines
			.slice(0, this.options.size && (held ? 2 : 1))
			.map((line) => line.join(NOTE.separator));
	}

	private keyFor(look: Look, detail: Survey['detail'], width: number) {
		const traces = this.subjects.map(({ trace }) => trace);
		const ghosts = this.groups.length < traces.length;
		// It explains the badge as a step, which a name is not.
		const cardKey = this.options.size || look.named ? undefined : this.look.cardKey;
		return new Key(look, { traces, ghosts, detail, cardKey }, width - 2 * PADDING);
	}
}
