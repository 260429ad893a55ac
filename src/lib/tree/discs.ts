import { CUT, DROPPED, EXPANDED, GOAL, REPLACED, SKIPPED, WAITING } from '../trace/trace.ts';
import { TEXT_SIZE } from './card-size.ts';
import { inkOn } from './colour.ts';
import type { Palette } from './palette.ts';
import { fill, stroke, traceBox, write, type Pen } from './pen.ts';

export interface Disc {
	x: number;
	y: number;
	radius: number;
}

/** Whether a node left the frontier without being expanded, and for good. */
export const isStruckOut = (status: number) =>
	status === REPLACED || status === DROPPED || status === SKIPPED;

const isSolid = (status: number) => status === EXPANDED || status === GOAL;

/** Expanded nodes are solid, waiting ones hollow, struck-out ones crosses and cut-off ones bars. */
export function drawDots(pen: Pen, palette: Palette, dots: Disc[], status: number, colour: string) {
	const line = dots[0].radius < 3 ? 1 : 1.4;
	pen.beginPath();
	for (const { x, y, radius } of dots) {
		if (isStruckOut(status)) cross(pen, x, y, radius * 0.8);
		else if (status === CUT) {
			pen.moveTo(x - radius, y);
			pen.lineTo(x + radius, y);
		} else {
			const inner = status === WAITING ? Math.max(radius - line / 2, 0) : radius;
			pen.moveTo(x + inner, y);
			pen.arc(x, y, inner, 0, Math.PI * 2);
		}
	}
	if (isSolid(status)) return fill(pen, colour);
	if (status === WAITING) fill(pen, palette.surface);
	stroke(pen, colour, status === WAITING ? line : line * 1.3);
}

/** A node with its f on it: solid, hollow, dotted if cut off, or pale and slashed if struck out. */
export function drawDisc(
	pen: Pen,
	palette: Palette,
	disc: Disc,
	status: number,
	colour: string,
	label: string
) {
	const { x, y, radius } = disc;
	const [solid, struck] = [isSolid(status), isStruckOut(status)];
	const line = struck ? 1 : Math.min(radius * 0.18, 2);
	traceBox(pen, disc, radius - (solid ? 0 : line / 2));
	fill(pen, solid ? colour : palette.surface);
	if (struck) {
		// The slash stops short of the number, which tells why the node was passed over.
		for (const way of [-radius, radius]) {
			pen.moveTo(x + way * 0.52, y - way * 0.52);
			pen.lineTo(x + way * 0.98, y - way * 0.98);
		}
	}
	if (!solid)
		stroke(pen, colour, struck ? 1.3 : line, status === CUT ? [line, line * 1.1] : undefined);
	if (radius < 7 || !label) return;
	write(pen, label, x, y, {
		font: palette.font,
		size: Math.max(Math.min(radius * 1.08, (radius * 2.8) / label.length), TEXT_SIZE),
		colour: solid ? inkOn(colour) : status === WAITING ? palette.ink : palette.muted,
		weight: status === WAITING || solid ? 700 : 500
	});
}

export function cross(pen: Pen, x: number, y: number, half: number, halfHeight = half) {
	for (const lean of [-half, half]) {
		pen.moveTo(x - lean, y - halfHeight);
		pen.lineTo(x + lean, y + halfHeight);
	}
}
