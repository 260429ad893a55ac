import type { Job } from '../puzzle/job.ts';
import { NO_NODE } from '../search/recorder.ts';
import { GOAL } from '../trace/trace.ts';
import { drawGoal, strokeClear, traceRing, traceTrail, trailTo } from './marks.ts';
import type { Pen } from './pen.ts';
import type { Picture, Scene } from './picture.ts';

/** Draws edges, the paths that matter, then nodes. It asks for its pen once it will not yield again. */
export function* paint(
	takePen: () => Pen,
	picture: Picture,
	scene: Scene,
	selected = NO_NODE
): Job {
	const { trace, step, palette } = picture;
	const solved = trace.goal !== NO_NODE && picture.status(trace.goal) === GOAL;
	const head = solved ? trace.goal : trace.currentAt(step);
	const trail = yield* trailTo(picture, head);
	const selectedTrail = trace.isShown(selected, step) ? yield* trailTo(picture, selected) : null;

	const pen = takePen();
	scene.drawEdges(pen);
	traceTrail(pen, trail);
	strokeClear(pen, picture, solved ? palette.solution : palette.ink, solved ? 3 : 1.4);
	// Rings go under the nodes, so that they do not cross a card's badge.
	if (selectedTrail) {
		traceTrail(pen, selectedTrail);
		strokeClear(pen, picture, palette.accent, 2, [6, 3]);
		traceRing(pen, picture, scene, selected, 7);
		strokeClear(pen, picture, palette.accent, 2.5, [5, 2.5]);
	}
	if (!solved) {
		traceRing(pen, picture, scene, head, 3.5);
		strokeClear(pen, picture, palette.ink, 2);
	}
	scene.drawNodes(pen, new Set(solved ? trail.keys() : []));
	if (solved) drawGoal(pen, picture, scene, head);
}
