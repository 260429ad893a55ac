import { cross, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { Easing } from '../../src/lib/tree/easing.ts';
import { layOut } from '../../src/lib/tree/layout.ts';
import { Steering } from '../../src/lib/tree/steering.ts';
import { EIGHT } from './engine-helpers.js';
import { pathOf, race, Stage, traceOf } from './map-helpers.js';

const WIDE = race(EIGHT);
const DEEP = [traceOf({ start: '182543076', algorithm: 'dfs' })];

function steered(traces, size = [660, 400], style = {}) {
	const [stage, steering] = [new Stage(traces, size, style), new Steering()];
	stage.camera = steering.camera;
	const draw = (step = Infinity, share = 1) =>
		stage.at(step, (...frame) => steering.advance(...frame, share));
	return { steering, draw };
}

function spotAt({ survey, map, moment }, path) {
	const { x, y } = survey.spotOf(map.placeNear(0, path, moment));
	return [x / survey.projection.width, y / survey.projection.height].map(
		(share) => +share.toFixed(3)
	);
}

const VIEW = { panel: 0, path: 'LURDDLURRULLD', zoom: 1, x: 0.4, y: 0.6, follow: false };

describe.each([
	['a wide tree', WIDE, 0, {}],
	['the smaller tree of a race', WIDE, 1, {}],
	['rings', WIDE, 0, { rings: true }],
	['a deep tree', DEEP, 0, {}]
])('zooming into %s', (_, traces, panel, style) => {
	test('shows the panel’s own nodes all the way, wherever the pointer is, and ends on cards', () => {
		const { steering, draw } = steered(traces, [660, 400], style);
		for (const pointer of cross([40, 330, 640], [20, 200, 390])) {
			steering.view = null;
			let picture = draw()[panel];
			for (let turns = 0; steering.camera.aim.zoom < 1; turns++) {
				steering.zoom(picture, 2.5, pointer);
				picture = draw()[panel];
				expect(picture.countInView().nodes, `${pointer}, turn ${turns}`).toBeGreaterThan(0);
			}
			expect(picture.survey.detail).toBe('cards');
		}
	});
});

test('a node under the pointer stays under it', () => {
	const { steering, draw } = steered(WIDE);
	let [picture] = draw();
	const { x, y } = picture.survey.spotOf(20_000);
	steering.zoom(picture, 4, [x, y]);
	[picture] = draw();
	const held = picture.survey.spotOf(picture.map.placeNear(0, steering.view.path, picture.moment));
	expect(Math.hypot(held.x - x, held.y - y)).toBeLessThan(1);
});

test('zooming out ends on the whole tree, and there is no panning it', () => {
	const { steering, draw } = steered(WIDE);
	const whole = draw()[0].survey.projection;
	steering.view = VIEW;
	for (let turn = 0; turn < 20; turn++) steering.zoom(draw()[0], 0.5, [10, 10]);
	steering.pan(draw()[0], [100, 100]);
	expect([steering.mode, steering.view]).toEqual(['fit', null]);
	expect(draw()[0].survey.projection.origin).toEqual(whole.origin);
});

test('a view puts its node in the same place in a frame of any size, at any step', () => {
	for (const [size, step] of cross(
		[
			[300, 260],
			[1200, 700]
		],
		[20_000, Infinity]
	)) {
		const { steering, draw } = steered(WIDE, size);
		steering.view = VIEW;
		const [picture] = draw(step);
		expect([spotAt(picture, VIEW.path), picture.survey.detail]).toEqual([[0.4, 0.6], 'cards']);
		expect(steering.view).toEqual(VIEW);
	}
});

test('while its node does not exist, the camera shows an ancestor, and then goes back', () => {
	const { steering, draw } = steered(WIDE);
	steering.view = VIEW;
	draw();
	expect(draw(3)[0].countInView().nodes).toBeGreaterThan(0);
	expect(spotAt(draw()[0], VIEW.path)).toEqual([0.4, 0.6]);
});

test('a pan moves by its pixels, stops at the edge, and comes straight back from there', () => {
	const { steering, draw } = steered(WIDE, [500, 400]);
	steering.view = VIEW;
	steering.pan(draw()[0], [50, -40]);
	expect(spotAt(draw()[0], VIEW.path)).toEqual([0.5, 0.5]);
	steering.pan(draw()[0], [0, 1e6]);
	const top = draw()[0].survey.spotOf(0).y;
	expect(top).toBeLessThan(80);
	steering.pan(draw()[0], [0, -30]);
	expect(draw()[0].survey.spotOf(0).y).toBeCloseTo(top - 30);
});

test('following keeps the current node in view, even frames after a leap', () => {
	const { steering, draw } = steered(WIDE);
	steering.view = { ...VIEW, path: '', x: 0.5, y: 0.5, follow: true };
	for (const step of [1, 2, 50, 5000, 5001, 30_000]) {
		const [picture] = range(8)
			.map(() => draw(step, 0.2))
			.at(-1);
		expect(picture.survey.sees(picture.survey.spotOf(picture.path.ends[0])), `${step}`).toBe(true);
	}
});

test('new nodes sprout from their parents, and come to rest in their places', () => {
	const [{ map }, easing] = [new Stage(race({ start: '182543076' }), [600, 400]), new Easing()];
	const restAt = (step) => {
		finish(map.census.take([0, 1].map((member) => map.momentOf(member, step))));
		return finish(layOut(map.census, false));
	};
	const before = easing.advance(restAt(1), 0.2);
	const [parent, child] = ['R', 'RU'].map((path) =>
		range(20).find((place) => pathOf(map.atlas, place) === path)
	);
	const parentX = before.x(parent, 1);
	const rest = restAt(2);
	const begun = easing.advance(rest, 0);
	expect([begun.x(child, 2), begun.motion.lag(child), easing.settled]).toEqual([parentX, 1, false]);
	expect(
		range(60)
			.map(() => easing.advance(rest, 0.2))
			.at(-1)
	).toBe(rest);
	expect(easing.settled).toBe(true);
});
