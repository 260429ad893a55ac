import { inChunks, type Job } from '../trace/job.ts';
import { curveTo } from './edges.ts';
import type { Picture, Scene } from './picture.ts';

/** The part of a path from the start that is on the screen. */
export interface Trail {
	line: Path2D;
	nodes: Set<number>;
}

export function* trailTo(picture: Picture, node: number): Job<Trail> {
	const { parent, g } = picture.trace.nodes;
	const { firstDepth, lastDepth } = picture;
	const trail = { line: new Path2D(), nodes: new Set<number>() };
	let [lastX, lastY] = [NaN, NaN];
	yield* inChunks(Math.max(firstDepth - 1, 0), g[node] + 1, (from, to) => {
		for (let left = to - from; left > 0; left--, node = parent[node]) {
			if (g[node] > lastDepth) continue;
			const [x, y] = [picture.x(node), picture.y(node)];
			// A path thousands deep needs no more than a point per pixel.
			if (lastY - y < 1 && picture.row < 1 && g[node] > 0) continue;
			if (Number.isNaN(lastX)) trail.line.moveTo(x, y);
			else curveTo(trail.line, lastX, lastY, x, y);
			trail.nodes.add(node);
			[lastX, lastY] = [x, y];
		}
	});
	return trail;
}

/** Strokes a line over a halo of the background, so that it shows against a dense tree. */
export function strokeClear(
	context: CanvasRenderingContext2D,
	picture: Picture,
	line: Path2D,
	colour: string,
	width: number,
	dashes: number[] = []
) {
	context.strokeStyle = picture.palette.surface;
	context.lineWidth = width + 2;
	context.stroke(line);
	context.setLineDash(dashes);
	context.strokeStyle = colour;
	context.lineWidth = width;
	context.stroke(line);
	context.setLineDash([]);
}

/** An outline around a node's card or dot, `gap` pixels clear of it. */
export function ringAround(picture: Picture, scene: Scene, node: number, gap: number): Path2D {
	const { halfWidth, halfHeight, card } = scene.markOf(node);
	const [across, down] = [halfWidth + gap, halfHeight + gap];
	const ring = new Path2D();
	ring.roundRect(
		picture.x(node) - across,
		picture.y(node) - down,
		across * 2,
		down * 2,
		card ? gap + 4 : across
	);
	return ring;
}

/** A tick in a disc: on the goal's dot, or on the corner of its card. */
export function drawGoal(
	context: CanvasRenderingContext2D,
	picture: Picture,
	scene: Scene,
	node: number
) {
	const { halfWidth, halfHeight, card } = scene.markOf(node);
	const x = picture.x(node) - (card ? halfWidth : 0);
	const y = picture.y(node) - (card ? halfHeight : 0);
	context.beginPath();
	context.arc(x, y, card ? 8 : Math.max(halfWidth * 1.5 + 2, 7), 0, Math.PI * 2);
	context.fillStyle = picture.palette.solution;
	context.fill();
	context.beginPath();
	context.moveTo(x - 3.8, y + 0.2);
	context.lineTo(x - 1.2, y + 3);
	context.lineTo(x + 3.8, y - 2.8);
	context.lineWidth = 2;
	context.strokeStyle = picture.palette.surface;
	context.stroke();
}
