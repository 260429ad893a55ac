import { ticks } from 'd3';
import { TEXT_SIZE } from './card-size.ts';
import { stroke, write, type Pen } from './pen.ts';
import type { Picture } from './picture.ts';

const LEAST_SPACING = 56;
const RING_POINTS = 180;

/** Round depths in view, counted from each side's own root. */
function depthTicks({ survey: { projection, layout } }: Picture) {
	const { plane, rowPixels, height } = projection;
	if (plane.gutter === 0) return [];
	const deepest = layout.depths.length > 1 ? layout.depths : [plane.bounds.bottom];
	return deepest.flatMap((limit, side) => {
		const [least, most] = plane.depthsIn(projection.view(), side);
		const [first, last] = [Math.max(least, 0), Math.min(most, limit + 0.01)];
		const count = Math.min(((last - first) * rowPixels) / LEAST_SPACING, last - first);
		return (last < first ? [] : ticks(first, last, Math.max(count, 0.5)))
			.filter(Number.isInteger)
			.map((depth) => ({ depth, y: projection.y(0, depth, side) }))
			.filter(({ y }) => y > TEXT_SIZE / 2 && y < height - TEXT_SIZE / 2);
	});
}

/** A small map is too ragged to show its rings by itself. */
function drawDepthRings(pen: Pen, { survey, look }: Picture) {
	const { projection, layout } = survey;
	pen.beginPath();
	layout.depths.forEach((deepest, side) => {
		const every = Math.ceil(LEAST_SPACING / 3 / projection.rowPixels);
		for (let depth = every; depth <= deepest; depth += every)
			for (let turn = 0, drawing = false; turn <= RING_POINTS; turn++) {
				const slot = (layout.spans[side] * turn) / RING_POINTS;
				const [x, y] = [projection.x(slot, depth, side), projection.y(slot, depth, side)];
				const seen = survey.sees({ x, y });
				if (seen) pen[drawing ? 'lineTo' : 'moveTo'](x, y);
				drawing = seen;
			}
	});
	stroke(pen, look.palette.tile, 1);
}

export function drawDepthLines(pen: Pen, picture: Picture) {
	const { plane, width } = picture.survey.projection;
	pen.fillStyle = picture.look.palette.tile;
	pen.globalAlpha = 0.6;
	if (!plane.flat && picture.survey.layout.small) drawDepthRings(pen, picture);
	for (const { y } of depthTicks(picture))
		pen.fillRect(plane.gutter + 4, Math.round(y - 0.5), width - plane.gutter - 12, 1);
	pen.globalAlpha = 1;
}

/** Comes last, since a zoomed tree runs under the labels. */
export function drawDepthLabels(pen: Pen, picture: Picture) {
	const { plane, height } = picture.survey.projection;
	const { palette, text, values } = picture.look;
	const depthIsG = values && picture.trace.task.cost === 'unit';
	pen.fillStyle = palette.surface;
	if (plane.gutter > 0) pen.fillRect(0, 0, plane.gutter + 2, height);
	for (const { depth, y } of depthTicks(picture)) {
		const number = text.names.band(depth);
		const label = depthIsG && depth < 100 ? `g ${number}` : number;
		write(pen, label, plane.gutter, y, {
			font: palette.font,
			size: TEXT_SIZE,
			weight: 400,
			colour: palette.muted,
			align: 'end',
			widest: plane.gutter - 1
		});
	}
}
