import { NO_PLACE } from './atlas.ts';
import { drawDepthLabels, drawDepthLines } from './depth-axis.ts';
import type { Edges } from './edges.ts';
import { drawGoal, drawLabel, strokeClear, traceMeeting, traceRing, traceTrail } from './marks.ts';
import { drawDiscardedEdges, drawNodes } from './nodes.ts';
import type { Pen } from './pen.ts';
import type { Picture } from './picture.ts';

/** A place that the visitor, or something beside the tree, points at. */
export interface Pointer {
	place: number;
	kind: 'selected' | 'hovered' | 'followed' | 'labelled';
	label?: string;
}

const SELECTED_DASHES = [5, 3];

/** Draws edges, the paths that matter, rings, then nodes. */
export function paint(pen: Pen, picture: Picture, edges: Edges, pointers: Pointer[] = []) {
	const { survey, path } = picture;
	const { accent } = picture.look.palette;
	const pointed = pointers.filter(({ place }) => place !== NO_PLACE);
	const roomy = survey.detail === 'cards' || survey.detail === 'numbers';
	const dashesOf = (kind: Pointer['kind']) => (kind === 'selected' ? SELECTED_DASHES : undefined);

	drawDepthLines(pen, picture);
	edges.draw(pen);
	drawDiscardedEdges(pen, picture);
	for (const end of path.ends) {
		traceTrail(pen, survey, end);
		strokeClear(pen, picture, path.colour, path.solved ? 3 : roomy ? 2.2 : 1.6);
	}
	if (path.ends.length === 2) {
		traceMeeting(pen, survey.spotOf(path.ends[0]), survey.spotOf(path.ends[1]));
		strokeClear(pen, picture, path.colour, 2.5, [3, 3]);
	}
	for (const { place, kind } of pointed) {
		if (kind !== 'selected' && kind !== 'followed') continue;
		traceTrail(pen, survey, place);
		strokeClear(pen, picture, accent, 2.2, dashesOf(kind));
	}

	// Rings go under the nodes, so that they do not cross a card's number.
	const gap = roomy ? 2.6 : 3.2;
	for (const { place, kind } of pointed) {
		traceRing(pen, survey.spotOf(place), gap + (path.ends.includes(place) ? 3 : 0.5));
		strokeClear(pen, picture, accent, kind === 'hovered' ? 1.5 : 2.4, dashesOf(kind));
	}
	for (const end of roomy || !path.solved ? path.ends : []) {
		traceRing(pen, survey.spotOf(end), gap);
		strokeClear(pen, picture, path.colour, path.solved ? 2.2 : 1.8);
	}

	drawNodes(pen, picture);
	if (path.solved) for (const end of path.ends) drawGoal(pen, picture, survey.spotOf(end));
	for (const { place, label } of pointed)
		if (label) drawLabel(pen, picture, survey.spotOf(place), label);
	drawDepthLabels(pen, picture);
}
