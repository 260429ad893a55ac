import { finish } from '../../src/lib/puzzle/job.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { Camera } from '../../src/lib/tree/camera.ts';
import { Edges } from '../../src/lib/tree/edges.ts';
import { FScale } from '../../src/lib/tree/f-scale.ts';
import { layOut } from '../../src/lib/tree/layout.ts';
import { cardSizeFor, labelLength, planeFor } from '../../src/lib/tree/look.ts';
import { paint } from '../../src/lib/tree/paint.ts';
import { Picture } from '../../src/lib/tree/picture.ts';
import { Survey } from '../../src/lib/tree/survey.ts';
import { TraceMap } from '../../src/lib/tree/trace-map.ts';
import { record } from './engine-helpers.js';

export const traceOf = (options) => record(options).trace;
export const race = (puzzle) =>
	['misplaced', 'manhattan'].map((heuristic) => traceOf({ ...puzzle, heuristic }));

const COLOURS = { surface: 'white', ink: 'black', muted: 'gray', faint: '#c0c0c0', tile: 'linen' };
export const STYLE = {
	palette: { ...COLOURS, solution: 'green', accent: 'blue', dark: false, font: 'sans-serif' },
	text: en,
	discarded: false,
	named: false,
	values: true,
	byTiles: false
};

/** The nodes of the tree at a step, by their moves from the start, or after a G from the goal. */
export function pathsAt(trace, step) {
	const { parent, move, side } = trace.nodes;
	const { root, end } = trace.spanAt(Math.min(step, trace.lastStep));
	const paths = [];
	for (let node = root; node < end; node++)
		paths[node] =
			parent[node] < 0 ? ['', 'G'][side[node]] : paths[parent[node]] + 'UDLR'[move[node]];
	return new Map(Object.entries(paths).map(([node, path]) => [path, +node]));
}

export function pathOf(atlas, place) {
	const above = atlas.parent[place];
	return above < 0 ? (place === 0 ? '' : 'G') : pathOf(atlas, above) + 'UDLR'[atlas.move[place]];
}

/** One map as the page draws it. */
export class Stage {
	camera = new Camera();

	constructor(traces, [width, height], { rings = false, ...style } = {}) {
		Object.assign(this, { width, height, rings, style, map: finish(TraceMap.of(traces)) });
	}

	at(step, steer = () => {}) {
		const { map, width, height, rings } = this;
		const moments = map.traces.map((_, member) => map.momentOf(member, step));
		const steps = moments.map((moment) => moment.step);
		const look = { ...STYLE, ...this.style, scale: new FScale(map.traces, steps) };
		finish(map.census.take(moments));
		const layout = finish(
			layOut(map.census, rings, look.discarded ? map.allDiscards(moments) : [])
		);
		const plane = planeFor(layout, { width, height, card: cardSizeFor(map.traces, look) }, rings);
		steer(map, moments, layout, plane);
		const survey = finish(Survey.of(layout, this.camera.project(plane), 1, labelLength(look)));
		return map.traces.map((_, member) => new Picture(map, survey, member, moments, look));
	}
}

/** A pen that notes its texts, and every point that it is taken to. */
export function notingPen() {
	const pen = { texts: [], points: [] };
	const note = (...numbers) => {
		for (let at = 0; at < numbers.length; at += 2) pen.points.push(numbers.slice(at, at + 2));
	};
	const noteBox = (x, y, width, height) => note(x, y, x + width, y + height);
	for (const name of 'beginPath fill stroke setLineDash save restore scale translate'.split(' '))
		pen[name] = () => {};
	return Object.assign(pen, {
		moveTo: note,
		lineTo: note,
		bezierCurveTo: (...points) => note(...points.slice(4)),
		arc: (x, y, radius) => noteBox(x - radius, y - radius, 2 * radius, 2 * radius),
		roundRect: noteBox,
		fillRect: noteBox,
		fillText: (text, x, y) =>
			pen.texts.push({ text, x, y, size: parseFloat(pen.font.split(' ')[1]) })
	});
}

export function painted(picture, pointers) {
	const pen = notingPen();
	paint(pen, picture, finish(Edges.of(picture, null)), pointers);
	return pen;
}
