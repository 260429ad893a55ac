// What is drawn where, for fixed searches and frames.
import { range, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { Figure } from '../../src/lib/export/figure.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { GHOST } from '../../src/lib/tree/picture.ts';
import { EIGHT, puzzle } from './engine-helpers.js';
import { notingPen, painted, pathOf, pathsAt, race, Stage, STYLE, traceOf } from './map-helpers.js';

/** The room that a tree has on a phone, in a course page, on a laptop and on a large screen. */
const FRAMES = { phone: [270, 190], embed: [340, 380], laptop: [665, 410], large: [700, 640] };
const CLASSIC = puzzle('283/164/705', 'spiral');
const DEFAULT = { start: '182543076' };
const all = (base, algorithms) => algorithms.map((algorithm) => traceOf({ ...base, algorithm }));
const SEARCHES = {
	classic: race(CLASSIC),
	usual: race(DEFAULT),
	deepening: all(CLASSIC, ['idastar', 'ids']),
	local: all(DEFAULT, ['hill-climbing', 'beam', 'annealing']),
	twoSided: all({ start: '413726058' }, ['bidirectional']),
	tolls: race({ ...DEFAULT, cost: 'tile' }),
	fractions: [traceOf({ ...DEFAULT, heuristic: 'euclidean' })],
	fifteen: race({ start: '1,2,3,4/5,0,6,8/9,10,7,11/13,14,15,12' })
};
const STEPS = [0, 1, 2, 5, 9, 30, 266];
const WIDE = race(EIGHT);

function overlap(a, b) {
	const [across, down] = [Math.abs(a.x - b.x) + 0.01, Math.abs(a.y - b.y) + 0.01];
	if (a.detail !== 'cards') return Math.hypot(across, down) < a.halfWidth + b.halfWidth;
	return across < a.halfWidth + b.halfWidth && down < a.halfHeight + b.halfHeight;
}

describe.each([
	['flat', {}],
	['with names and discarded children', { named: true, discarded: true }],
	['as rings', { rings: true }]
])('%s', (_, style) => {
	test.each(Object.keys(SEARCHES))(
		'nothing overlaps or is clipped, and no text is tiny: %s',
		(name) => {
			for (const [frame, [width, height]] of Object.entries(FRAMES)) {
				const stage = new Stage(SEARCHES[name], [width, height], style);
				for (const step of STEPS)
					for (const picture of stage.at(step)) {
						const where = `${frame}, step ${step}, panel ${picture.member}`;
						const marks = picture.marks();
						const touching = marks.filter((a, at) => marks.slice(0, at).some((b) => overlap(a, b)));
						expect(touching, where).toEqual([]);
						const { points, texts } = painted(picture);
						const outside = ([x, y]) => !(x >= 0 && x <= width && y >= 0 && y <= height);
						expect(points.filter(outside), where).toEqual([]);
						expect(
							texts.filter(({ size }) => !(size >= 10)),
							where
						).toEqual([]);
					}
			}
		}
	);
});

test.each([
	['phone', 'usual', 1, 'cards'],
	['phone', 'usual', 9, 'numbers'],
	['embed', 'usual', 3, 'cards'],
	['embed', 'usual', 9, 'numbers'],
	['embed', 'usual', 30, 'numbers'],
	['laptop', 'classic', 5, 'cards'],
	['laptop', 'usual', 266, 'dots'],
	['phone', 'usual', 266, 'edges']
])('in the %s frame, the %s race at step %i is %s', (frame, name, step, detail) => {
	expect(new Stage(SEARCHES[name], FRAMES[frame]).at(step)[0].survey.detail).toBe(detail);
});

test.each(['usual', 'deepening', 'local', 'tolls'])(
	'a node has one place in all panels, and a ghost is what only another has: %s',
	(name) => {
		const traces = SEARCHES[name];
		const pictures = new Stage(traces, FRAMES.large).at(9);
		const paths = traces.map((trace) => pathsAt(trace, 9));
		const everyPath = new Set(paths.flatMap((own) => [...own.keys()]));
		const drawn = pictures.map(
			(picture) =>
				new Map(picture.marks().map((mark) => [pathOf(picture.map.atlas, mark.place), mark]))
		);
		drawn.forEach((marks, panel) => {
			expect(new Set(marks.keys())).toEqual(everyPath);
			for (const [path, { x, y, tone }] of marks) {
				expect([x, y]).toEqual([drawn[0].get(path).x, drawn[0].get(path).y]);
				expect(tone === GHOST).toBe(!paths[panel].has(path));
				// Rows are depths, also where moves have costs.
				const rowHeight = pictures[0].survey.projection.rowPixels;
				expect(y).toBeCloseTo(marks.get('').y + path.length * rowHeight);
			}
		});
	}
);

test('a node that is too small for a card shows its f', () => {
	const [, picture] = new Stage(SEARCHES.usual, FRAMES.embed).at(9);
	const read = painted(picture).texts.sort((a, b) => a.y - b.y || a.x - b.x);
	expect(read.map(({ text }) => text).join(' ')).toBe(
		'8 10 8 10 10 10 10 12 12 12 10 12 12 10 10 12 12'
	);
});

test('a card has its sum, its move, and one number', () => {
	const textsOf = (style) =>
		painted(new Stage([SEARCHES.usual[1]], FRAMES.embed, style).at(1)[0]).texts.map(
			({ text }) => text
		);
	const tiles = [...'123456781234567812345678'];
	const common = [...tiles, '0+8=8', '1+9=10', '1+7=8', 'Up', 'Right'];
	expect(textsOf({}).sort()).toEqual([...common, '1'].sort());
	expect(textsOf({ named: true }).sort()).toEqual([...common, 'n0', 'n1', 'n2'].sort());
	expect(textsOf({ values: false, byTiles: true }).sort()).toEqual(
		[...tiles, 'Down', 'Left', '1'].sort()
	);
});

test('the tree from the goal grows up from below the other', () => {
	const [picture] = new Stage(SEARCHES.twoSided, FRAMES.embed).at(Infinity);
	const heights = (side) =>
		picture
			.marks()
			.filter(({ node }) => picture.trace.nodes.side[node] === side)
			.map(({ y }) => y);
	expect(Math.max(...heights(0))).toBeLessThan(Math.min(...heights(1)));
	expect(heights(1)[0]).toBe(Math.max(...heights(1)));
	expect(picture.path).toMatchObject({ solved: true, ends: { length: 2 } });
});

test('in rings, a node’s distance from the start is its depth', () => {
	const [{ survey, map }] = new Stage(SEARCHES.usual, FRAMES.large, { rings: true }).at(266);
	const [start, { scale }] = [survey.spotOf(0), survey.projection];
	for (const place of range(map.atlas.count)) {
		const { x, y } = survey.spotOf(place);
		const distance = Math.hypot((x - start.x) / scale[0], (y - start.y) / scale[1]);
		expect(distance).toBeCloseTo(pathOf(map.atlas, place).length);
	}
});

describe.each([false, true])('tens of thousands of nodes (rings: %s)', (rings) => {
	const stage = new Stage(WIDE, FRAMES.laptop, { rings });

	test('are each drawn once, within two pixels of their places', () => {
		const [misplaced, manhattan] = stage.at(Infinity);
		const { survey, map } = misplaced;
		const counts = [misplaced, manhattan].map((picture) => picture.countInView());
		expect(counts.map(({ nodes }) => nodes)).toEqual(WIDE.map((trace) => trace.nodeCount));
		expect(counts.map(({ nodes, ghosts }) => nodes + ghosts)).toEqual([
			map.atlas.count,
			map.atlas.count
		]);
		const bundles = survey.rows.flatMap((row) => row.bundles);
		expect(bundles.length).toBeLessThan(map.atlas.count / 2);
		const astray = ({ from, to, x, y }) =>
			range(from, to).some(
				(place) => Math.hypot(survey.spotOf(place).x - x, survey.spotOf(place).y - y) > 2
			);
		expect(sum(bundles, astray)).toBe(0);
	});

	test.each([0.2, 0.5, 1])('at zoom %f, are found exactly where they are in view', (zoom) => {
		for (const place of [0, 700, 9000, 30_000]) {
			const [picture] = stage.at(Infinity, (map, moments, layout, plane) => {
				const row = map.atlas.rowOf(place);
				const site = [layout.x(place, row), row, 0];
				stage.camera.point = [plane.u(...site), plane.v(...site)];
				stage.camera.goTo({ zoom }, true);
			});
			const { survey, map } = picture;
			const bundled = new Set(
				survey.rows.flatMap((row) => row.bundles.flatMap(({ from, to }) => range(from, to)))
			);
			const seen = range(map.atlas.count).filter((place) => survey.sees(survey.spotOf(place)));
			expect(seen).toContain(place);
			expect(seen.filter((place) => !bundled.has(place))).toEqual([]);
			if (zoom === 1) expect([survey.detail, bundled.size < 400]).toEqual(['cards', true]);
		}
	});
});

describe('a figure', () => {
	const style = { ...STYLE, layout: 'auto', cardKey: 'How to read a card' };
	const subjectsAt = (traces, step) =>
		traces.map((trace) => ({
			trace,
			step: Math.min(step, trace.lastStep),
			title: 'Title',
			note: 'f = g + h'
		}));
	const textsOf = (subjects, options) => {
		const pen = notingPen();
		finish(finish(Figure.of(subjects, style, options)).draw(pen));
		return pen.texts.map(({ text }) => text).join('\n');
	};

	test('names the iteration and its bound, and explains cut-off nodes', () => {
		const texts = textsOf(subjectsAt(all(CLASSIC, ['ids']), Infinity));
		expect(texts).toMatch(/Iteration 6.*limit 5/);
		expect(texts).toContain('cut off: over the bound, or at the depth limit');
		expect(textsOf(subjectsAt(SEARCHES.classic, 3))).not.toMatch(/Iteration|cut off|went on/);
	});

	test('names the step that it holds when the drawing ends before the search', () => {
		const trace = traceOf({ ...DEFAULT, algorithm: 'ids', maxNodes: 200 });
		expect(textsOf(subjectsAt([trace], Infinity))).toContain(`Drawn up to step ${trace.lastStep};`);
	});

	test('says what grey is only where panels share a map', () => {
		expect(textsOf(subjectsAt(SEARCHES.usual, 9))).toContain('another panel');
		expect(textsOf(subjectsAt([SEARCHES.usual[0]], 9))).not.toContain('another panel');
	});

	test.each(['usual', 'deepening'])('that is steady keeps nodes in their places: %s', (name) => {
		const traces = SEARCHES[name];
		const options = { size: { width: 1280, height: 720 }, steady: true };
		const figure = finish(Figure.of(subjectsAt(traces, 20), style, options));
		const places = new Map();
		for (const step of range(21)) {
			const [picture] = finish(figure.pictures(subjectsAt(traces, step)));
			const own = picture.marks().filter(({ tone }) => tone !== GHOST);
			const paths = own.map(({ place }) => pathOf(picture.map.atlas, place));
			expect(new Set(paths)).toEqual(new Set(pathsAt(traces[0], step).keys()));
			own.forEach(({ x, y }, at) => {
				expect([x, y]).toEqual(places.get(paths[at]) ?? [x, y]);
				places.set(paths[at], [x, y]);
			});
		}
	});
});
