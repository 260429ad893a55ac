import { NO_PLACE } from './atlas.ts';
import { clamp } from './camera.ts';
import { cornerOf, drawTag } from './cards.ts';
import { fill, stroke, traceBox, type Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import type { Spot, Survey } from './survey.ts';

const LABEL_SIZE = 13;
/** In lower rows a label beside its node would lie on one above, so it covers its own. */
const LEAST_ROW_FOR_LABELS = 30;

/** Begins a path with the part in view of the way from its root to a place. */
export function traceTrail(pen: Pen, survey: Survey, place: number) {
	const { atlas, projection } = survey;
	let row = atlas.rowOf(place);
	const side = atlas.sideOf(row);
	const rootRow = atlas.rootRows[side];
	const [least, most] = projection.plane.depthsIn(projection.view(), side);
	// A path thousands deep needs no more than a point per pixel.
	const stride = Math.ceil(1 / projection.rowPixels);
	pen.beginPath();
	for (let points = 0; place !== NO_PLACE && row - rootRow >= least - stride; row--) {
		if (row - rootRow <= most + stride) {
			if (projection.rowPixels >= 3) {
				if (row > rootRow) survey.traceEdge(pen, place, row);
			} else if (points === 0 || (row - rootRow) % stride === 0) {
				const { x, y } = survey.spotOf(place, row);
				pen[points++ === 0 ? 'moveTo' : 'lineTo'](x, y);
			}
		}
		place = atlas.parent[place];
	}
}

/** Begins a path between the two nodes that hold the board at which two trees meet. */
export function traceMeeting(pen: Pen, from: Spot, to: Spot) {
	const middle = (from.y + to.y) / 2;
	pen.beginPath();
	pen.moveTo(from.x, from.y);
	pen.bezierCurveTo(from.x, middle, to.x, middle, to.x, to.y);
}

/** Begins a path with an outline `gap` pixels clear of a mark. */
export function traceRing(pen: Pen, spot: Spot, gap: number) {
	const [across, down] = [spot.halfWidth * spot.growth + gap, spot.halfHeight * spot.growth + gap];
	traceBox(pen, spot, across, down, spot.detail === 'cards' ? cornerOf(across * 2) + gap : across);
}

/** Strokes the path over a halo of the background, so that it shows against a dense tree. */
export function strokeClear(
	pen: Pen,
	{ look, survey }: Picture,
	colour: string,
	width: number,
	dashes?: number[]
) {
	if (survey.detail === 'edges' || dashes) stroke(pen, look.palette.surface, width + 2);
	stroke(pen, colour, width, dashes);
}

/** The upper right of a mark, where something can be pinned to it. */
function shoulderOf({ x, y, halfWidth, halfHeight, detail }: Spot) {
	const reach = detail === 'cards' ? 1 : 0.95;
	return { x: x + halfWidth * reach, y: y - halfHeight * reach };
}

/** A tick in a disc: in place of the goal's dot, or on the shoulder of a larger mark. */
export function drawGoal(pen: Pen, { look: { palette } }: Picture, spot: Spot) {
	const pinned = spot.detail === 'cards' || spot.detail === 'numbers';
	const { x, y } = pinned ? shoulderOf(spot) : spot;
	const radius = spot.detail === 'cards' ? 8 : pinned ? 5.5 : 7;
	traceBox(pen, { x, y }, radius);
	stroke(pen, palette.surface, 2);
	fill(pen, palette.solution);
	pen.beginPath();
	pen.moveTo(x - radius * 0.48, y + radius * 0.03);
	pen.lineTo(x - radius * 0.14, y + radius * 0.38);
	pen.lineTo(x + radius * 0.48, y - radius * 0.35);
	stroke(pen, palette.surface, radius / 4);
}

export function drawLabel(pen: Pen, { look, survey }: Picture, spot: Spot, label: string) {
	if (!survey.sees(spot)) return;
	const { font, accent, surface } = look.palette;
	const { width, height } = survey.projection;
	const isCrowded = survey.projection.rowPixels < LEAST_ROW_FOR_LABELS;
	const { x, y } = isCrowded ? spot : shoulderOf(spot);
	const off = isCrowded || spot.detail === 'cards' ? 0 : 7;
	drawTag(pen, label, { font, size: LABEL_SIZE, ground: accent, colour: surface }, (half) => ({
		x: clamp(x + off, half, width - half),
		y: clamp(y - off, LABEL_SIZE * 0.7, height)
	}));
}
