import type { Job } from '../puzzle/job.ts';
import type { ShareWords } from '../text/share.ts';
import { toCsv, toMarkdown } from '../text/tables.ts';
import { toDot } from './dot.ts';
import { toPng, toSvg } from './drawing.ts';
import { Figure, type FigureStyle, type Subject } from './figure.ts';
import { toForest } from './forest.ts';
import { stepTable } from './step-table.ts';

export interface ExportStyle extends FigureStyle {
	words: ShareWords;
}

/** A way to save one step of a search. */
export interface Format {
	extension: string;
	/** Whether it can show several panels. */
	sideBySide?: boolean;
	/** Beyond this, the file would be of no use to the program that opens it. */
	limit?: { most: number; of: 'nodes' | 'steps' };
	write(subjects: Subject[], style: ExportStyle): Job<BlobPart | Promise<Blob>>;
}

function* svg(subjects: Subject[], style: FigureStyle) {
	const title = subjects.map(({ title }) => title).join('; ');
	return yield* toSvg(yield* Figure.of(subjects, style), style.palette.font, title);
}

function* png(subjects: Subject[], style: FigureStyle) {
	return yield* toPng(yield* Figure.of(subjects, style));
}

const source = (write: typeof toDot) => (subjects: Subject[], style: ExportStyle) =>
	write(subjects[0], style);

const table = (write: typeof toCsv) =>
	function* ([subject]: Subject[], { text, words }: ExportStyle) {
		return write(yield* stepTable(subject, text, words));
	};

const TABLE_LIMIT = { most: 1000, of: 'steps' } as const;

export const FORMATS = {
	svg: { extension: 'svg', sideBySide: true, write: svg },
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
