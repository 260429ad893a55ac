import { group } from 'd3';
import { WAITING } from '../trace/trace.ts';
import type { Pen } from './pen.ts';
import { MUTED, type Picture } from './picture.ts';

/** An edge that leaves its parent and meets its child vertically. */
export function curveTo(pen: Pen, fromX: number, fromY: number, x: number, y: number) {
	const middle = (fromY + y) / 2;
	if (Math.abs(x - fromX) < 1.5) pen.lineTo(x, y);
	else pen.bezierCurveTo(fromX, middle, x, middle, x, y);
}

/** Strokes the edges into `nodes`, a path per colour, with low f on top and the frontier fainter. */
export function drawEdges(pen: Pen, picture: Picture, nodes: number[], width: number) {
	const { parent, g } = picture.trace.nodes;
	const styles = group(
		nodes,
		(node) => picture.band(node) * 2 + (picture.status(node) === WAITING ? 1 : 0)
	);
	pen.lineWidth = width;
	for (const [style, alike] of [...styles].sort(([a], [b]) => b - a)) {
		pen.beginPath();
		for (const node of alike) {
			if (g[node] === 0) continue;
			const [fromX, fromY] = [picture.x(parent[node]), picture.y(parent[node])];
			pen.moveTo(fromX, fromY);
			curveTo(pen, fromX, fromY, picture.x(node), picture.y(node));
		}
		pen.strokeStyle = picture.colour(style >> 1);
		pen.globalAlpha = style & 1 && style >> 1 !== MUTED ? 0.6 : 0.85;
		pen.stroke();
	}
	pen.globalAlpha = 1;
}
