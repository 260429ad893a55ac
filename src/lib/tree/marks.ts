import { inChunks, type Job } from '../puzzle/job.ts';
import { curveTo } from './edges.ts';
import type { Pen } from './pen.ts';
import type { Picture, Scene } from './picture.ts';

/** The part of a path from the start that is on the screen: where each of its nodes is. */
export type Trail = Map<number, [x: number, y: number]>;

export function* trailTo(picture: Picture, node: number): Job<Trail> {
	const { parent, g } = picture.trace.nodes;
	const { firstDepth, lastDepth } = picture;
	const trail: Trail = new Map();
	let lastY = NaN;
	yield* inChunks(Math.max(firstDepth - 1, 0), g[node] + 1, (from, to) => {
		for (let left = to - from; left > 0; left--, node = parent[node]) {
			if (g[node] > lastDepth) continue;
			const y = picture.y(node);
			// A path thousands deep needs no more than a point per pixel.
			if (lastY - y < 1 && picture.row < 1 && g[node] > 0) continue;
			trail.set(node, [picture.x(node), (lastY = y)]);
		}
	});
	return trail;
}

export function traceTrail(pen: Pen, trail: Trail) {
	pen.beginPath();
	[...trail.values()].forEach((point, index, points) =>
		index === 0 ? pen.moveTo(...point) : curveTo(pen, ...points[index - 1], ...point)
	);
}

/** An outline around a node's card or dot, `gap` pixels clear of it. */
export function traceRing(pen: Pen, picture: Picture, scene: Scene, node: number, gap: number) {
	const { halfWidth, halfHeight, card } = scene.markOf(node);
	const [across, down] = [halfWidth + gap, halfHeight + gap];
	pen.beginPath();
	pen.roundRect(
		picture.x(node) - across,
		picture.y(node) - down,
		across * 2,
		down * 2,
		card ? gap + 4 : across
	);
}

/** Strokes the path just traced over a halo of the background, so that it shows against a dense tree. */
export function strokeClear(
	pen: Pen,
	picture: Picture,
	colour: string,
	width: number,
	dashes: number[] = []
) {
	pen.strokeStyle = picture.palette.surface;
	pen.lineWidth = width + 2;
	pen.stroke();
	pen.setLineDash(dashes);
	pen.strokeStyle = colour;
	pen.lineWidth = width;
	pen.stroke();
	pen.setLineDash([]);
}

/** A tick in a disc: on the goal's dot, or on the corner of its card. */
export function drawGoal(pen: Pen, picture: Picture, scene: Scene, node: number) {
	const { halfWidth, halfHeight, card } = scene.markOf(node);
	const x = picture.x(node) - (card ? halfWidth : 0);
	const y = picture.y(node) - (card ? halfHeight : 0);
	pen.beginPath();
	pen.arc(x, y, card ? 8 : Math.max(halfWidth * 1.5 + 2, 7), 0, Math.PI * 2);
	pen.fillStyle = picture.palette.solution;
	pen.fill();
	pen.beginPath();
	pen.moveTo(x - 3.8, y + 0.2);
	pen.lineTo(x - 1.2, y + 3);
	pen.lineTo(x + 3.8, y - 2.8);
	pen.lineWidth = 2;
	pen.strokeStyle = picture.palette.surface;
	pen.stroke();
}
