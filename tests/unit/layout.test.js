import { hcl } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { fHistogram } from '../../src/lib/tree/f-histogram.ts';
import { FScale } from '../../src/lib/tree/f-scale.ts';
import { Layouter } from '../../src/lib/tree/layout.ts';
import { leafLayout } from '../../src/lib/tree/leaf-layout.ts';
import { rowLayout } from '../../src/lib/tree/row-layout.ts';
import { Scratch } from '../../src/lib/tree/scratch.ts';
import { tidyLayout } from '../../src/lib/tree/tidy-layout.ts';
import { seeded, smallSearches } from './arbitraries.js';
import { EIGHT, FIFTEEN, puzzle, record } from './engine-helpers.js';
import { referenceSteps } from './reference-steps.js';

const SLACK = 1e-9;
const traceOf = (options) => record(options).trace;
const nodesOf = (trace) => [...Array(trace.nodeCount).keys()];
const DEEPEST = traceOf({ ...puzzle('125/340/678', 'blank-first'), algorithm: 'dfs' });

/** The tree as drawn: `{ x, children }`, with the ghosts among the children in move order. */
function drawn(trace, { root, x, ghosts }) {
	const { parent, move } = trace.nodes;
	const turn = (node) => trace.task.moveOrder.indexOf('UDLR'[node.move]);
	const nodes = Array.from(x, (x, index) => ({ x, move: move[root + index], children: [] }));
	nodes.forEach(
		(node, index) => index > 0 && nodes[parent[root + index] - root].children.push(node)
	);
	for (const ghost of ghosts) {
		const above = nodes[ghost.parent - root];
		above.children.push({ x: above.x + ghost.offset, move: ghost.move, children: [] });
	}
	for (const { children } of nodes) children.sort((a, b) => turn(a) - turn(b));
	return nodes[0];
}

/** Row by row in the tree's own order, each node lies at least a slot right of the one before. */
function faultsOf(trace, layout, { centred }) {
	const faults = new Set();
	let [left, right] = [Infinity, -Infinity];
	for (
		let row = [drawn(trace, layout)];
		row.length > 0;
		row = row.flatMap(({ children }) => children)
	)
		row.forEach(({ x, children }, place) => {
			[left, right] = [Math.min(left, x), Math.max(right, x)];
			if (place > 0 && !(x - row[place - 1].x >= 1 - SLACK)) faults.add('overlap or crossing');
			if (
				centred &&
				children.length > 0 &&
				(x < children[0].x - SLACK || x > children.at(-1).x + SLACK)
			)
				faults.add('a parent beside its children');
		});
	if (!(Math.abs(left - layout.left) + Math.abs(right - layout.right) < SLACK))
		faults.add('wrong extent');
	if (layout.x.length !== layout.end - layout.root) faults.add('missing nodes');
	return [...faults];
}

describe('a layout keeps nodes apart and in order', () => {
	// Shared, so that each layout meets the leftovers of the one before.
	const scratch = new Scratch();

	test.each([
		['tidy', true, (trace, step) => tidyLayout(trace, step, false)],
		['tidy with ghosts', true, (trace, step) => tidyLayout(trace, step, true)],
		['by leaves', true, (trace, step) => finish(leafLayout(trace, trace.spanAt(step), scratch))],
		[
			'by rows',
			false,
			(trace, step) =>
				finish(rowLayout(trace, trace.spanAt(step), trace.steps.depth[step], scratch))
		]
	])('%s, at any step of any search', (name, centred, layOut) => {
		fc.assert(
			fc.property(smallSearches, fc.nat(1000), (options, pick) => {
				const trace = traceOf(options);
				const step = pick % (trace.lastStep + 1);
				const layout = layOut(trace, step);
				// The page gives a lone start to the tidy layout only.
				fc.pre(name.startsWith('tidy') || layout.x.length > 1);
				expect(layout).toMatchObject(trace.spanAt(step));
				expect(faultsOf(trace, layout, { centred })).toEqual([]);
			}),
			seeded(80)
		);
	});

	test.each([
		['a wide tree', { ...EIGHT, heuristic: 'misplaced' }, true],
		['the last iteration of IDA*', { ...EIGHT, algorithm: 'idastar', weight: 0.8 }, true],
		[
			'a tree of 2,000 nodes in nearly one line',
			{ start: '12/03', algorithm: 'dfs', duplicates: 'none', maxNodes: 2000 },
			true
		],
		[
			'a deep and bushy tree',
			{ ...FIFTEEN, algorithm: 'greedy', heuristic: 'misplaced', maxNodes: 40_000 },
			false
		]
	])('for %s, scrubbed back and forth', (_, options, centred) => {
		const [trace, layouter] = [traceOf(options), new Layouter()];
		for (const share of [1, 0, 0.6, 0.01]) {
			const layout = finish(layouter.layOut(trace, Math.round(share * trace.lastStep), true));
			expect(faultsOf(trace, layout, { centred }), `at ${share}`).toEqual([]);
		}
	});

	test('for a tree 66,125 deep, which stays narrow around its longest path', () => {
		const layout = finish(new Layouter().layOut(DEEPEST, DEEPEST.lastStep, true));
		expect(faultsOf(DEEPEST, layout, { centred: false })).toEqual([]);
		const { g, parent } = DEEPEST.nodes;
		const path = [];
		for (let node = g.indexOf(66_125); node >= 0; node = parent[node]) path.push(layout.x[node]);
		expect([path.length, new Set(path).size]).toEqual([66_126, 1]);
		expect(layout.right - layout.left).toBeLessThan(1000);
	});
});

test('there is one ghost for each child discarded in the tree on show', () => {
	fc.assert(
		fc.property(smallSearches, fc.nat(1000), (options, pick) => {
			const trace = traceOf(options);
			const step = pick % (trace.lastStep + 1);
			const { steps } = referenceSteps(options);
			const { tree, closed } = steps[step];
			const expected = steps
				.slice(step + 1 - closed.length, step + 1)
				.flatMap(({ tried }) => tried.filter(({ fate }) => fate === 'discarded'))
				.map(({ child }) => tree.indexOf(child.parent) + child.move);
			const { root, ghosts } = tidyLayout(trace, step, true);
			expect(ghosts.map(({ parent, move }) => parent - root + 'UDLR'[move]).sort()).toEqual(
				expected.sort()
			);
		}),
		seeded(60)
	);
});

describe('the scale of f', () => {
	const manhattan = traceOf(EIGHT);
	const euclidean = traceOf({ ...EIGHT, heuristic: 'euclidean' });

	test('has a band for each value, skipping those that parity rules out', () => {
		expect(new FScale([manhattan])).toMatchObject({
			exact: true,
			starts: [18, 20, 22, 24, 26, 28]
		});
	});

	test('is shared by the panels', () => {
		const bfs = traceOf({ ...puzzle('125/340/678', 'blank-first'), algorithm: 'bfs' });
		expect(new FScale([manhattan, bfs])).toMatchObject({
			exact: true,
			starts: [...Array(29).keys()]
		});
	});

	test('keeps several bands for a shallow search beside a very deep one', () => {
		const scale = new FScale([DEEPEST, manhattan]);
		const bandsUsed = (trace) =>
			new Set(nodesOf(trace).map((node) => scale.bandOf(trace.f(node)))).size;
		expect(scale.exact).toBe(false);
		expect(bandsUsed(manhattan)).toBeGreaterThan(2);
		expect(bandsUsed(DEEPEST)).toBeGreaterThan(4);
	});

	test('puts every node of any panels in the band that holds its f', () => {
		fc.assert(
			fc.property(fc.array(smallSearches, { minLength: 1, maxLength: 4 }), (panels) => {
				const traces = panels.map(traceOf);
				const scale = new FScale(traces);
				const { starts, exact } = scale;
				expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b));
				for (const trace of traces) {
					// In two goes, as while a search is still running.
					finish(scale.bandsOf(trace, trace.nodeCount >> 1));
					const bands = finish(scale.bandsOf(trace, trace.nodeCount));
					const misplaced = nodesOf(trace).filter((node) => {
						const [f, from, to = Infinity] = [
							trace.f(node),
							starts[bands[node]],
							starts[bands[node] + 1]
						];
						return exact ? f !== from : !(f >= from && f < to);
					});
					expect(misplaced).toEqual([]);
				}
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
		expect(scale.colours(false)[scale.bandOf(7)].displayable()).toBe(true);
	});

	test('counts the nodes of each band at a step', () => {
		const scale = new FScale([manhattan]);
		const { tree, closed } = referenceSteps({ ...EIGHT, maxNodes: 300 }).steps[150];
		const withF = (nodes, f) => nodes.filter((node) => node.f === f).length;
		expect(finish(fHistogram(manhattan, 150, scale))).toEqual(
			scale.starts.map((f) => ({ generated: withF(tree, f), expanded: withF(closed, f) }))
		);
	});
});
