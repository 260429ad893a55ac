import { group } from 'd3';
import { CUT, EXPANDED, REPLACED, WAITING } from '../trace/trace.ts';
import type { Picture } from './picture.ts';

export interface Dot {
	node: number;
	x: number;
	y: number;
	radius: number;
}

const SOLUTION = -1;

/** Expanded nodes are solid, waiting ones hollow, replaced ones crosses and cut-off ones bars. */
export function drawDots(
	context: CanvasRenderingContext2D,
	picture: Picture,
	dots: Dot[],
	onSolution: ReadonlySet<number>
) {
	const statusOf = ({ node }: Dot) => (onSolution.has(node) ? SOLUTION : picture.status(node));
	const groups = group(dots, statusOf, ({ node }) => picture.band(node));
	for (const status of [WAITING, CUT, REPLACED, EXPANDED, SOLUTION]) {
		for (const [band, alike] of groups.get(status) ?? []) {
			context.beginPath();
			for (const dot of alike) outline(context, status, dot);
			const colour = picture.colour(band);
			const thin = alike[0].radius < 3;
			context.fillStyle = status === WAITING ? picture.palette.surface : colour;
			context.strokeStyle = status === SOLUTION ? picture.palette.solution : colour;
			context.lineWidth = (status === WAITING ? 1.1 : 1.5) * (thin ? 1 : 1.3);
			if (status !== REPLACED && status !== CUT) context.fill();
			if (status !== EXPANDED) context.stroke();
		}
	}
}

function outline(path: CanvasPath, status: number, { x, y, radius }: Dot) {
	if (status === REPLACED) return cross(path, x, y, radius);
	if (status === CUT) {
		path.moveTo(x - radius, y);
		return path.lineTo(x + radius, y);
	}
	if (status === SOLUTION)
		return path.rect(x - radius - 0.5, y - radius - 0.5, radius * 2 + 1, radius * 2 + 1);
	const inner = status === WAITING ? Math.max(radius - 0.5, 0) : radius;
	path.moveTo(x + inner, y);
	path.arc(x, y, inner, 0, Math.PI * 2);
}

export function cross(path: CanvasPath, x: number, y: number, half: number, halfHeight = half) {
	for (const lean of [-half, half]) {
		path.moveTo(x - lean, y - halfHeight);
		path.lineTo(x + lean, y + halfHeight);
	}
}

export function drawGhostDot(
	context: CanvasRenderingContext2D,
	picture: Picture,
	x: number,
	y: number,
	radius: number
) {
	context.beginPath();
	context.arc(x, y, radius * 0.6, 0, Math.PI * 2);
	context.fillStyle = picture.palette.faint;
	context.fill();
}
