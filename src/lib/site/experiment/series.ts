import { schemeObservable10 } from 'd3';

/** In this order, neighbours differ most. */
const COLOURS = [0, 1, 2, 3, 6, 4, 5, 8, 7, 9].map((index) => schemeObservable10[index]);

/** Outlines relative to a point, so that one path can hold thousands: circle, square, triangles, diamond. */
const SHAPES = [
	(r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
	(r: number) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
	(r: number) => `m0 ${-r - 1}l${r + 1} ${2 * r + 1}h${-2 * r - 2}z`,
	(r: number) => `m0 ${-r - 1}l${r + 1} ${r + 1}l${-r - 1} ${r + 1}l${-r - 1} ${-r - 1}z`,
	(r: number) => `m0 ${r + 1}l${-r - 1} ${-2 * r - 1}h${2 * r + 2}z`
];

/** For a line that is only a lower bound. */
export const DASHES = '4 3';

export const colourOf = (series: number) => COLOURS[series];

export function marksAt(points: { x: number; y: number }[], series: number, radius: number) {
	const outline = SHAPES[series % SHAPES.length](radius);
	return points.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}${outline}`).join('');
}
