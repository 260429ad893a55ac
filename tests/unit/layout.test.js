import { hcl, range } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { addressOf, nodeAt } from '../../src/lib/trace/relatives.ts';
import { Bits } from '../../src/lib/tree/bits.ts';
import { FScale } from '../../src/lib/tree/f-scale.ts';
import { groupsOf } from '../../src/lib/tree/grouping.ts';
import { layOut, leafLayout, rowLayout, tidyLayout } from '../../src/lib/tree/layout.ts';
import { TraceMap } from '../../src/lib/tree/trace-map.ts';
import { anySmallSearches, seeded, smallSearches } from './arbitraries.js';
import { EIGHT, FIFTEEN, puzzle } from './engine-helpers.js';
import { pathOf, pathsAt, race, traceOf } from './map-helpers.js';
import { referenceSteps } from './reference-steps.js';

const SLACK = 1e-9;
const DEEPEST = traceOf({ ...puzzle('125/340/678', 'blank-first'), algorithm: 'dfs' });

/** Searches of any kinds from one start, and steps to visit in turn. */
const races = fc.record({
	traces: fc.array(anySmallSearches, { minLength: 1, maxLength: 3 }).map((panels) =>
		panels.map((panel, index) => {
			const { start, goal, heuristic } = panels[0];
			return traceOf(
				index === 0
					? panel
					: {
							start,
							goal,
							heuristic: heuristic ?? undefined,
							algorithm: panel.algorithm,
							maxNodes: 400
						}
			);
		})
	),
	steps: fc.array(fc.nat(120), { minLength: 1, maxLength: 4 })
});

function takeAt(map, step) {
	const moments = map.traces.map((_, member) => map.momentOf(member, step));
	finish(map.census.take(moments));
	return moments;
}

const placesIn = (bits, { count }) => range(count).filter((place) => bits.has(place));

test('a set of bits counts and finds its members', () => {
	fc.assert(
		fc.property(fc.uniqueArray(fc.nat(199)), fc.nat(200), fc.nat(200), (members, a, b) => {
			const [bits, from, to] = [new Bits(200), Math.min(a, b), Math.max(a, b)];
			for (const member of members) bits.toggle(member);
			bits.recount();
			const within = members.filter((member) => member >= from && member < to);
			expect(bits.count(from, to)).toBe(within.length);
			expect(bits.next(from, to)).toBe(Math.min(...within, to));
			expect(bits.previous(to)).toBe(Math.max(...members.filter((member) => member < to), -1));
		}),
		seeded(300)
	);
});

test('a map holds each tree’s paths and no others, however it is scrubbed', () => {
	fc.assert(
		fc.property(races, ({ traces, steps }) => {
			const map = finish(TraceMap.of(traces));
			const { atlas, census } = map;
			for (const step of steps) {
				const moments = takeAt(map, step);
				const expected = traces.map((trace) => pathsAt(trace, step));
				census.own.forEach((own, member) => {
					const held = (place) => [
						pathOf(atlas, place),
						map.nodeAt(member, place, moments[member])
					];
					expect(new Map(placesIn(own, atlas).map(held))).toEqual(expected[member]);
				});
				const union = new Set(expected.flatMap((paths) => [...paths.keys()]));
				const leaves = [...union].filter(
					(path) => ![...'UDLR'].some((move) => union.has(path + move))
				);
				expect([census.count, census.leaves.rank(atlas.count)]).toEqual([
					union.size,
					leaves.length
				]);
			}
		}),
		seeded(80)
	);
});

/** Row by row in the tree's own order, each node lies at least a slot right of the one before. */
function faultsOf(layout, centred) {
	const { atlas, all } = layout.census;
	const faults = new Set();
	const children = new Map();
	for (const place of placesIn(all, atlas)) {
		const above = atlas.parent[place];
		children.set(above, [...(children.get(above) ?? []), place]);
	}
	const turn = (place) => atlas.moveOrder.indexOf(atlas.move[place]);
	const under = (place) => (children.get(place) ?? []).sort((a, b) => turn(a) - turn(b));
	children.get(-1).forEach((root, side) => {
		let [left, right, depth] = [Infinity, -Infinity, 0];
		const x = (place, below = 0) => layout.x(place, atlas.rootRows[side] + depth + below);
		for (let row = [root]; row.length > 0; row = row.flatMap(under), depth++)
			row.forEach((place, index) => {
				[left, right] = [Math.min(left, x(place)), Math.max(right, x(place))];
				if (index > 0 && !(x(place) - x(row[index - 1]) >= 1 - SLACK))
					faults.add('overlap or crossing');
				const below = under(place).map((child) => x(child, 1));
				if (centred && (x(place) < below[0] - SLACK || x(place) > below.at(-1) + SLACK))
					faults.add('a parent beside its children');
			});
		const off = Math.abs(left + right) + Math.abs(right - left + 1 - layout.spans[side]);
		if (!(off < 1e-6) || depth - 1 !== layout.depths[side]) faults.add('wrong extent');
	});
	return [...faults];
}

describe('a layout keeps nodes apart and in order', () => {
	test.each([
		['tidy', true, (census) => tidyLayout(census, false, [])],
		['by leaves', true, leafLayout],
		['by rows', false, (census) => finish(rowLayout(census))]
	])('%s, at any step of any searches', (_, centred, layoutOf) => {
		fc.assert(
			fc.property(races, ({ traces, steps }) => {
				const map = finish(TraceMap.of(traces));
				for (const step of steps) {
					takeAt(map, step);
					expect(faultsOf(layoutOf(map.census), centred)).toEqual([]);
				}
			}),
			seeded(40)
		);
	});

	test.each([
		['a wide race', () => race(EIGHT), true],
		[
			'IDA* beside A*',
			() =>
				[{ algorithm: 'idastar', weight: 0.8 }, {}].map((more) => traceOf({ ...EIGHT, ...more })),
			true
		],
		[
			'a deep and bushy tree',
			() => [
				traceOf({ ...FIFTEEN, algorithm: 'greedy', heuristic: 'misplaced', maxNodes: 40_000 })
			],
			false
		]
	])('for %s, scrubbed back and forth', (_, traces, centred) => {
		const map = finish(TraceMap.of(traces()));
		for (const share of [1, 0, 0.6, 0.01]) {
			takeAt(map, Math.round(share * map.lastSteps[0]));
			expect(faultsOf(finish(layOut(map.census, false)), centred), `at ${share}`).toEqual([]);
		}
	});

	test('for a tree 66,125 deep, which stays narrow around its longest path', () => {
		const map = finish(TraceMap.of([DEEPEST]));
		takeAt(map, Infinity);
		const layout = finish(layOut(map.census, false));
		expect(faultsOf(layout, false)).toEqual([]);
		const { depth, parent } = DEEPEST.nodes;
		const path = [];
		for (let node = depth.indexOf(66_125); node >= 0; node = parent[node])
			path.push(layout.x(map.placeOf(0, node), depth[node]));
		expect([path.length, new Set(path).size]).toEqual([66_126, 1]);
		expect(layout.spans[0]).toBeLessThan(1000);
	});
});

test('a small tree has a stub for each child that it discarded', () => {
	fc.assert(
		fc.property(smallSearches, fc.nat(60), (options, pick) => {
			const map = finish(TraceMap.of([traceOf(options)]));
			const [moment] = takeAt(map, pick);
			fc.pre(moment.end - moment.root <= 300);
			const { steps } = referenceSteps(options);
			const { tree, closed } = steps[moment.step];
			const expected = steps
				.slice(moment.step + 1 - closed.length, moment.step + 1)
				.flatMap(({ tried }) => tried.filter(({ fate }) => fate === 'discarded'))
				.map(({ child }) => tree.indexOf(child.parent) + child.move);
			const named = ({ parent, move }) =>
				map.nodeAt(0, parent, moment) - moment.root + 'UDLR'[move];
			expect(map.discardsOf(0, moment).map(named).sort()).toEqual(expected.sort());
		}),
		seeded(60)
	);
});

test('a node’s address leads back to it', () => {
	fc.assert(
		fc.property(anySmallSearches, fc.nat(200), (options, pick) => {
			const trace = traceOf(options);
			const step = Math.min(pick, trace.lastStep);
			for (const [path, node] of pathsAt(trace, step)) {
				if (path.length <= 60) expect(addressOf(trace, node)).toBe(path);
				expect(nodeAt(trace, addressOf(trace, node), step)).toBe(node);
			}
			expect([nodeAt(trace, 'U'.repeat(20), step), nodeAt(trace, 'n5000', step)]).toEqual([-1, -1]);
		}),
		seeded(40)
	);
});

test.each([
	['auto', 'astar bfs', [[0, 1]]],
	['auto', 'bfs dfs ids', [[0, 2], [1]]],
	['auto', 'hill-climbing astar', [[0, 1]]],
	['auto', 'bidirectional bfs', [[0], [1]]],
	['shared', 'bfs dfs', [[0, 1]]],
	['rings', 'bfs dfs', [[0, 1]]],
	['separate', 'astar bfs', [[0], [1]]]
])('layout=%s puts %s on the maps %j', (layout, algorithms, groups) => {
	const traces = algorithms
		.split(' ')
		.map((algorithm) => traceOf({ start: '182543076', algorithm }));
	expect(groupsOf(traces, layout).sort()).toEqual(groups);
});

describe('the scale of f', () => {
	const manhattan = traceOf(EIGHT);
	const euclidean = traceOf({ ...EIGHT, heuristic: 'euclidean' });
	const valuesAt = (trace, step) => [...pathsAt(trace, step).values()].map((node) => trace.f(node));

	test('has a band for each value, skipping those that parity rules out', () => {
		expect(new FScale([manhattan])).toMatchObject({
			exact: true,
			starts: [18, 20, 22, 24, 26, 28]
		});
	});

	test('spends all its colours on the first steps’ values, and changes seldom', () => {
		const traces = race({ start: '182543076' });
		const scales = range(267).map((step) =>
			new FScale(
				traces,
				traces.map((trace) => Math.min(step, trace.lastStep))
			).starts.join(' ')
		);
		expect(new Set(scales.slice(0, 10))).toEqual(new Set(['7 8 9 10 11 12']));
		expect(scales.at(-1)).toBe('7 8 9 10 11 12 13 14 15 16');
		expect(scales.filter((scale, step) => scale !== scales[step - 1]).length).toBeLessThanOrEqual(
			4
		);
	});

	test('keeps several bands for a shallow search beside a very deep one', () => {
		const scale = new FScale([DEEPEST, manhattan]);
		const bandsUsed = (trace) =>
			new Set(range(trace.nodeCount).map((node) => scale.bandOf(trace.f(node)))).size;
		expect(scale.exact).toBe(false);
		expect(bandsUsed(manhattan)).toBeGreaterThan(2);
		expect(bandsUsed(DEEPEST)).toBeGreaterThan(4);
	});

	test('puts every node on screen in the band that holds its f', () => {
		fc.assert(
			fc.property(races, ({ traces, steps: [step] }) => {
				const scale = new FScale(
					traces,
					traces.map((trace) => Math.min(step, trace.lastStep))
				);
				const { starts, exact } = scale;
				expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b));
				const misplaced = traces
					.flatMap((trace) => valuesAt(trace, step))
					.filter((f) => {
						const [from, to = Infinity] = starts.slice(scale.bandOf(f));
						return exact ? f !== from : !(f >= from && f < to);
					});
				expect(misplaced).toEqual([]);
			}),
			seeded(60)
		);
	});

	test.each([false, true])(
		'grows lighter with f, in few enough bands to label (dark: %s)',
		(dark) => {
			for (const trace of [manhattan, euclidean, DEEPEST]) {
				const lightness = new FScale([trace]).colours(dark).map((colour) => hcl(colour).l);
				expect(lightness.length).toBeGreaterThan(4);
				expect(lightness.length).toBeLessThanOrEqual(32);
				expect(lightness).toEqual([...new Set(lightness)].sort((a, b) => a - b));
			}
		}
	);

	test('has a colour before any node has arrived', () => {
		const scale = new FScale([traceOf({ start: '123/456/870' })]);
		expect(scale.colours(false)[scale.bandOf(7)]).toMatch(/^#[\da-f]{6}$/);
	});
});
