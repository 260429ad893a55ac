import type { Job } from '../puzzle/job.ts';
import { penFor, type Pen } from '../tree/pen.ts';
import { PIXEL_RATIO } from './figure.ts';
import { SvgPen } from './svg-pen.ts';

export interface Drawing {
	width: number;
	height: number;
	draw(pen: Pen): Job;
}

/** Phones refuse a canvas with more pixels. */
const MOST_PIXELS = 16_000_000;

export function* toSvg(drawing: Drawing, font: string, title: string): Job<string> {
	const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
	const pen = new SvgPen((text, font) => Object.assign(ruler, { font }).measureText(text).width);
	yield* drawing.draw(pen);
	return pen.toDocument(drawing.width, drawing.height, font, title);
}

export const pngOf = (canvas: HTMLCanvasElement) =>
	new Promise<Blob>((resolve, reject) =>
		canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError())))
	);

export function* toPng(drawing: Drawing): Job<Promise<Blob>> {
	const canvas = document.createElement('canvas');
	const ratio = Math.min(PIXEL_RATIO, Math.sqrt(MOST_PIXELS / drawing.width / drawing.height));
	yield* drawing.draw(penFor(canvas, drawing, ratio));
	return pngOf(canvas);
}
