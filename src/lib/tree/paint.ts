import { NO_NODE } from '../search/recorder.ts';
import type { Job } from '../trace/job.ts';
import { GOAL } from '../trace/trace.ts';
import { drawGoal, ringAround, strokeClear, trailTo } from './marks.ts';
import type { Picture, Scene } from './picture.ts';

/** Draws a frame: edges, the paths that matter, then nodes and their marks. */
export function* paint(
	canvas: HTMLCanvasElement,
	pixelRatio: number,
	picture: Picture,
	scene: Scene,
	selected: number
): Job {
	const { trace, step, palette } = picture;
	const solved = trace.goal !== NO_NODE && picture.status(trace.goal) === GOAL;
	const head = solved ? trace.goal : trace.currentAt(step);
	const trail = yield* trailTo(picture, head);
	const selectedTrail = trace.isShown(selected, step) ? yield* trailTo(picture, selected) : null;

	const [width, height] = [picture.width, picture.height].map((side) =>
		Math.round(side * pixelRatio)
	);
	if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
	const context = canvas.getContext('2d') as CanvasRenderingContext2D;
	context.reset();
	context.scale(pixelRatio, pixelRatio);
	context.textAlign = 'center';
	context.lineJoin = 'round';

	scene.drawEdges(context);
	strokeClear(
		context,
		picture,
		trail.line,
		solved ? palette.solution : palette.ink,
		solved ? 3 : 1.4
	);
	if (selectedTrail) strokeClear(context, picture, selectedTrail.line, palette.accent, 2, [6, 3]);
	// Rings go under the nodes, so that they do not cross a card's badge.
	if (!solved) strokeClear(context, picture, ringAround(picture, scene, head, 3.5), palette.ink, 2);
	if (selectedTrail)
		strokeClear(
			context,
			picture,
			ringAround(picture, scene, selected, 7),
			palette.accent,
			2.5,
			[5, 2.5]
		);
	scene.drawNodes(context, solved ? trail.nodes : new Set());
	if (solved) drawGoal(context, picture, scene, head);
}
