import type { Job } from '../puzzle/job.ts';
import { toCsv, toMarkdown } from '../text/tables.ts';
import { penFor } from '../tree/pen.ts';
import { Figure, PIXEL_RATIO, type FigureStyle, type Subject } from './figure.ts';
import { stepTable } from './step-table.ts';
import { SvgPen } from './svg-pen.ts';
import { toDot, toForest } from './tree-source.ts';

export interface ExportStyle extends FigureStyle {
	tableHeading: string[];
}

export interface Format {
	extension: string;
	/** Whether it can show several panels. */
	sideBySide?: boolean;
	/** Beyond this, the file would be of no use to the program that opens it. */
	limit?: { most: number; of: 'nodes' | 'steps' };
	write(subjects: Subject[], style: ExportStyle): Job<BlobPart | Promise<Blob>>;
}

/** Phones refuse a canvas with more pixels. */
const MOST_PIXELS = 16_000_000;

function* svg(subjects: Subject[], style: FigureStyle) {
	const figure = yield* Figure.of(subjects, style);
	const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
	const pen = new SvgPen((text, font) => Object.assign(ruler, { font }).measureText(text).width);
	yield* figure.draw(pen);
	const title = subjects.map(({ title }) => title).join('; ');
	return pen.toDocument(figure.width, figure.height, style.palette.font, title);
}

function* png(subjects: Subject[], style: FigureStyle) {
	const figure = yield* Figure.of(subjects, style);
	const canvas = document.createElement('canvas');
	yield* figure.draw(
		penFor(
			canvas,
			figure,
			Math.min(PIXEL_RATIO, Math.sqrt(MOST_PIXELS / figure.width / figure.height))
		)
	);
	return new Promise<Blob>((resolve, reject) =>
		canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError())))
	);
}

const source = (write: (subject: Subject, style: FigureStyle) => string) =>
	function* ([subject]: Subject[], style: FigureStyle) {
		yield;
		return write(subject, style);
	};

const table = (write: typeof toCsv) =>
	function* ([subject]: Subject[], { text, tableHeading }: ExportStyle) {
		return write(yield* stepTable(subject, text, tableHeading));
	};

const TABLE_LIMIT = { most: 1000, of: 'steps' } as const;

export const FORMATS = {
	svg: { extension: 'svg', sideBySide: true, limit: { most: 100_000, of: 'nodes' }, write: svg },
	png: { extension: 'png', sideBySide: true, write: png },
	dot: { extension: 'dot', limit: { most: 5000, of: 'nodes' }, write: source(toDot) },
	forest: { extension: 'tex', limit: { most: 100, of: 'nodes' }, write: source(toForest) },
	csv: { extension: 'csv', limit: TABLE_LIMIT, write: table(toCsv) },
	markdown: { extension: 'md', limit: TABLE_LIMIT, write: table(toMarkdown) }
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** By how much the subjects exceed a format's limit; null if they are within it. */
export function excessOver({ limit }: Format, subjects: Subject[]) {
	if (!limit) return null;
	const sizeOf = ({ trace, step }: Subject) =>
		limit.of === 'steps' ? step : trace.spanAt(step).end - trace.spanAt(step).root;
	const size = subjects.reduce((total, subject) => total + sizeOf(subject), 0);
	return size > limit.most ? { ...limit, size } : null;
}
