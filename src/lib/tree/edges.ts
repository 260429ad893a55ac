import { WAITING } from '../trace/trace.ts';
import { MUTED, type Picture } from './picture.ts';

/** An edge that leaves its parent and meets its child vertically. */
export function curveTo(path: CanvasPath, fromX: number, fromY: number, x: number, y: number) {
	const middle = (fromY + y) / 2;
	if (Math.abs(x - fromX) < 1.5) path.lineTo(x, y);
	else path.bezierCurveTo(fromX, middle, x, middle, x, y);
}

/** Strokes the edges into `nodes`, a path per colour, with low f on top and the frontier fainter. */
export function drawEdges(
	context: CanvasRenderingContext2D,
	picture: Picture,
	nodes: number[],
	width: number
) {
	const { parent, g } = picture.trace.nodes;
	const paths = new Map<number, Path2D>();
	for (const node of nodes) {
		if (g[node] === 0) continue;
		const style = picture.band(node) * 2 + (picture.status(node) === WAITING ? 1 : 0);
		let path = paths.get(style);
		if (!path) paths.set(style, (path = new Path2D()));
		const [fromX, fromY] = [picture.x(parent[node]), picture.y(parent[node])];
		path.moveTo(fromX, fromY);
		curveTo(path, fromX, fromY, picture.x(node), picture.y(node));
	}
	context.lineWidth = width;
	for (const [style, path] of [...paths].sort(([a], [b]) => b - a)) {
		context.strokeStyle = picture.colour(style >> 1);
		context.globalAlpha = style & 1 && style >> 1 !== MUTED ? 0.6 : 0.85;
		context.stroke(path);
	}
	context.globalAlpha = 1;
}
