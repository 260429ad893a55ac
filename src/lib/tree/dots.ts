import { group } from 'd3';
import { CUT, EXPANDED, REPLACED, WAITING } from '../trace/trace.ts';
import type { Palette } from './palette.ts';
import type { Picture } from './picture.ts';
import type { Pen } from './pen.ts';

export interface Dot {
	node: number;
	x: number;
	y: number;
	radius: number;
}

export const SOLUTION = -1;

/** Expanded nodes are solid, waiting ones hollow, replaced ones crosses and cut-off ones bars. */
export function drawDots(pen: Pen, picture: Picture, dots: Dot[], onSolution: ReadonlySet<number>) {
	const statusOf = ({ node }: Dot) => (onSolution.has(node) ? SOLUTION : picture.status(node));
	const groups = group(dots, statusOf, ({ node }) => picture.band(node));
	for (const status of [WAITING, CUT, REPLACED, EXPANDED, SOLUTION]) {
		for (const [band, alike] of groups.get(status) ?? []) {
			drawAlike(pen, picture.palette, alike, status, picture.colour(band));
		}
	}
}

export function drawAlike(
	pen: Pen,
	palette: Palette,
	dots: Omit<Dot, 'node'>[],
	status: number,
	colour: string
) {
	pen.beginPath();
	for (const dot of dots) outline(pen, status, dot);
	const thin = dots[0].radius < 3;
	pen.fillStyle = status === WAITING ? palette.surface : colour;
	pen.strokeStyle = status === SOLUTION ? palette.solution : colour;
	pen.lineWidth = (status === WAITING ? 1.1 : 1.5) * (thin ? 1 : 1.3);
	if (status !== REPLACED && status !== CUT) pen.fill();
	if (status !== EXPANDED) pen.stroke();
}

function outline(pen: Pen, status: number, { x, y, radius }: Omit<Dot, 'node'>) {
	if (status === REPLACED) return cross(pen, x, y, radius);
	if (status === CUT) {
		pen.moveTo(x - radius, y);
		return pen.lineTo(x + radius, y);
	}
	if (status === SOLUTION)
		return pen.rect(x - radius - 0.5, y - radius - 0.5, radius * 2 + 1, radius * 2 + 1);
	const inner = status === WAITING ? Math.max(radius - 0.5, 0) : radius;
	pen.moveTo(x + inner, y);
	pen.arc(x, y, inner, 0, Math.PI * 2);
}

export function cross(pen: Pen, x: number, y: number, half: number, halfHeight = half) {
	for (const lean of [-half, half]) {
		pen.moveTo(x - lean, y - halfHeight);
		pen.lineTo(x + lean, y + halfHeight);
	}
}

export function drawGhostDot(pen: Pen, picture: Picture, x: number, y: number, radius: number) {
	pen.beginPath();
	pen.arc(x, y, radius * 0.6, 0, Math.PI * 2);
	pen.fillStyle = picture.palette.faint;
	pen.fill();
}
