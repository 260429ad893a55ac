import { NO_PLACE } from './atlas.ts';
import { drawDepthLabels, drawDepthLines } from './depth-axis.ts';
import type { Edges } from './edges.ts';
import { drawGoal, drawLabel, strokeClear, traceRing, traceTrail } from './marks.ts';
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
	const { survey, look, trace, moment } = picture;
	const { palette } = look;
	const pointed = pointers.filter(({ place }) => place !== NO_PLACE);
	const roomy = survey.detail === 'cards' || survey.detail === 'numbers';
	const ends = picture.solutionEnds.map((node) => picture.placeOf(node));
	const current = ends.length > 0 ? NO_PLACE : picture.placeOf(trace.currentAt(moment.step));

	drawDepthLines(pen, picture);
	edges.draw(pen);
	drawDiscardedEdges(pen, picture);
	for (const end of ends) {
		traceTrail(pen, survey, end);
		strokeClear(pen, picture, palette.solution, 3);
	}
	if (ends.length === 2) {
		// Both ends hold one board: no move lies between them.
		const [from, to] = ends.map((end) => survey.spotOf(end));
		const middle = (from.y + to.y) / 2;
		pen.beginPath();
		pen.moveTo(from.x, from.y);
		pen.bezierCurveTo(from.x, middle, to.x, middle, to.x, to.y);
		strokeClear(pen, picture, palette.solution, 3, [3, 3]);
	}
	if (current !== NO_PLACE) {
		traceTrail(pen, survey, current);
		strokeClear(pen, picture, palette.ink, roomy ? 2.2 : 1.6);
	}
	for (const { place, kind } of pointed) {
		if (kind !== 'selected' && kind !== 'followed') continue;
		traceTrail(pen, survey, place);
		strokeClear(
			pen,
			picture,
			palette.accent,
			2.2,
			kind === 'selected' ? SELECTED_DASHES : undefined
		);
	}

	// Rings go under the nodes, so that they do not cross a card's number.
	const gap = roomy ? 2.6 : 3.2;
	const ring = (place: number, clear: number, colour: string, width: number, dashes?: number[]) => {
		traceRing(pen, survey.spotOf(place), clear);
		strokeClear(pen, picture, colour, width, dashes);
	};
	for (const { place, kind } of pointed) {
		const clear = place === current || ends.includes(place) ? gap + 3 : gap + 0.5;
		const dashes = kind === 'selected' ? SELECTED_DASHES : undefined;
		ring(place, clear, palette.accent, kind === 'hovered' ? 1.5 : 2.4, dashes);
	}
	if (current !== NO_PLACE) ring(current, gap, palette.ink, 1.8);
	if (roomy) for (const end of ends) ring(end, gap - 0.6, palette.solution, 2.4);

	drawNodes(pen, picture);
	for (const end of ends) drawGoal(pen, picture, survey.spotOf(end));
	for (const { place, label } of pointed)
		if (label) drawLabel(pen, picture, survey.spotOf(place), label);
	drawDepthLabels(pen, picture);
}
