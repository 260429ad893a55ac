import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { NO_NODE } from '../../src/lib/search/recorder.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { BoardKeys } from '../../src/lib/trace/board-keys.ts';
import { closedList, openList } from '../../src/lib/trace/open-list.ts';
import { childrenOf, relativeOf } from '../../src/lib/trace/relatives.ts';
import { stepStory } from '../../src/lib/trace/step-story.ts';
import { ALGORITHMS, puzzles, seeded, smallSearches, smallSearchesBy } from './arbitraries.js';
import { EIGHT, puzzle, record, untimed } from './engine-helpers.js';
import { keyOf, played, referenceSearch } from './reference-search.js';
import { nameOf, referenceSteps } from './reference-steps.js';

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const rounded = (value) => value && Math.round(value * 1e6);
const batchLengths = fc.constantFrom(1, 3, 50, Infinity);

/** Each recorded node's moves from the start. */
function namesIn(trace) {
	const { parent, move } = trace.nodes;
	const names = [];
	for (let node = 0; node < trace.nodeCount; node++)
		names.push(parent[node] === NO_NODE ? '' : names[parent[node]] + 'UDLR'[move[node]]);
	return names;
}

/** All that the page can say of a step, in a form that the reference can match. */
function viewOf(trace, step, names) {
	const named = (nodes) => Array.from(nodes, (node) => names[node]);
	const { root, end } = trace.spanAt(step);
	const story = finish(stepStory(trace, step));
	return {
		node: names[story.node],
		reason: { ...story.reason, bound: rounded(story.reason.bound) },
		tried: story.outcomes.map(({ parent, move, fate, twin }) => [
			names[parent] + 'UDLR'[move],
			fate,
			twin === NO_NODE ? null : keyOf(played(trace.task.start, names[twin]))
		]),
		passedOver: story.passedOver,
		goal: names[story.goal],
		endsIteration: story.iteration?.ends ?? false,
		open: named(finish(openList(trace, step))),
		closed: named(closedList(trace, step)),
		tree: range(root, end)
			.map((node) => `${names[node]} f=${rounded(trace.f(node))}`)
			.join(),
		depth: trace.steps.depth[step],
		generated: trace.generatedBy(step)
	};
}

function expectedView({ node, reason, tried, goal, open, closed, tree, ...counts }) {
	const repeats = ['discarded', 'replaces', 'reopens'];
	return {
		...counts,
		node: nameOf(node),
		reason: { ...reason, bound: rounded(reason.bound) },
		tried: tried.map(({ child, fate }) => [
			nameOf(child),
			fate,
			repeats.includes(fate) ? child.key : null
		]),
		goal: goal ? nameOf(goal) : undefined,
		open: open.map(nameOf),
		closed: closed.map(nameOf),
		tree: tree.map((node) => `${nameOf(node)} f=${rounded(node.f)}`).join(),
		depth: Math.max(...tree.map(({ g }) => g))
	};
}

/** Compares the first, the last and the picked steps, or all of them. Returns what they showed. */
function expectSameSteps(options, batchLength, picks) {
	const reference = referenceSteps(options);
	const { trace, result } = record(options, batchLength);
	expect(untimed(result)).toEqual(reference.result);
	if (!trace.truncated) expect(trace.lastStep).toBe(result.expanded);
	const names = namesIn(trace);
	const count = trace.lastStep + 1;
	const steps = picks ? [0, count - 1, ...picks.map((pick) => pick % count)] : range(0, count);
	return [...new Set(steps)].flatMap((step) => {
		const view = viewOf(trace, step, names);
		expect(view, `step ${step}`).toEqual(expectedView(reference.steps[step]));
		return [view.reason.rule, ...view.tried.map(([, fate]) => fate)];
	});
}

describe('a trace shows what the reference search held', () => {
	test.each(ALGORITHMS)('at any step of %s, however it was batched', (algorithm) => {
		const picks = fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 });
		fc.assert(
			fc.property(smallSearchesBy([algorithm]), batchLengths, picks, (...given) => {
				expectSameSteps(...given);
			}),
			seeded(80)
		);
	});

	test.each([
		[{ ...EIGHT, maxNodes: 200 }, ['lowest-f', 'tie']],
		[{ ...EIGHT, weight: 5, tieBreak: 'lifo', maxNodes: 400 }, ['tie', 'replaces', 'reopens']],
		[
			{ ...puzzle('283/164/705', 'spiral'), algorithm: 'ids' },
			['new-iteration', 'at-limit', 'goal']
		],
		[{ ...puzzle('713/246/580'), algorithm: 'idastar' }, ['within-bound', 'over-bound', 'entered']]
	])('at every step of search %#', (options, shown) => {
		expect(expectSameSteps(options, 7)).toEqual(expect.arrayContaining(shown));
	});

	test('with each node’s children, parent and siblings', () => {
		fc.assert(
			fc.property(smallSearches, fc.nat(1000), (options, pick) => {
				const { trace } = record(options);
				const step = pick % (trace.lastStep + 1);
				const { root, end } = trace.spanAt(step);
				const { tree } = referenceSteps(options).steps[step];
				const idOf = (node) => (node ? root + tree.indexOf(node) : undefined);
				const below = (node) => tree.filter(({ parent }) => parent === node);
				const relatives = range(root, end).map((node) => [
					childrenOf(trace, node, step),
					...['parent', 'previous', 'next'].map((kind) => relativeOf(trace, node, step, kind))
				]);
				expect(relatives).toEqual(
					tree.map((node) => {
						const siblings = below(node.parent);
						const place = siblings.indexOf(node);
						return [
							below(node).map(idOf),
							...[node.parent, siblings[place - 1], siblings[place + 1]].map(idOf)
						];
					})
				);
			}),
			seeded(60)
		);
	});
});

describe('boards', () => {
	test('are rebuilt for nodes visited in any order, across iterations too', () => {
		fc.assert(
			fc.property(smallSearches, fc.array(fc.nat(), { minLength: 8 }), (options, picks) => {
				const { trace } = record(options);
				const [names, cursor] = [namesIn(trace), new BoardCursor(trace)];
				for (const node of picks.map((pick) => pick % trace.nodeCount))
					expect(cursor.boardOf(node)).toEqual(played(options.start, names[node]));
			}),
			seeded(60)
		);
	});

	test('are found in the tree on show, at an expanded node if there is one', () => {
		fc.assert(
			fc.property(smallSearches, fc.nat(), (options, pick) => {
				const { trace } = record(options);
				const [names, keys] = [namesIn(trace), new BoardKeys(trace)];
				const { root } = trace.spanAt(trace.lastStep);
				const { tree, closed } = referenceSteps(options).steps[trace.lastStep];
				const { board, key } = tree[pick % tree.length];
				const found = tree[finish(keys.locate(board, root)) - root];
				expect(found.key).toBe(key);
				expect(closed.includes(found)).toBe(closed.some((node) => node.key === key));

				const goal = finish(keys.locate(options.goal, root));
				const reached = names.some(
					(name) => keyOf(played(options.start, name)) === keyOf(options.goal)
				);
				expect(goal !== NO_NODE).toBe(reached);
			}),
			seeded(60)
		);
	});

	test('of another shape are not found, even with the same cells', () => {
		const keys = new BoardKeys(record({ start: '123/405' }).trace);
		expect(finish(keys.locate(parseBoard('123/405'), 0))).toBe(0);
		expect(finish(keys.locate(parseBoard('12/34/05'), 0))).toBe(NO_NODE);
	});

	test('that only one of two searches expanded are marked and counted', () => {
		fc.assert(
			fc.property(puzzles(14), (boards) => {
				const [ours, theirs] = ['bfs', 'astar'].map((algorithm) => ({
					...boards,
					algorithm,
					maxNodes: 200
				}));
				const { trace } = record(ours);
				const rival = new BoardKeys(record(theirs).trace);
				const { marks, countByStep } = finish(new BoardKeys(trace).expandedWithout(rival));
				const shared = new Set(referenceSearch(theirs).expandedBoards);
				const expected = referenceSearch(ours).expandedBoards.map((key) => +!shared.has(key));
				expect([...closedList(trace, trace.lastStep)].map((node) => marks[node])).toEqual(expected);
				expect(countByStep.at(-1)).toBe(expected.filter(Boolean).length);
			}),
			seeded(40)
		);
	});
});

describe('iterations', () => {
	test('of ids have depth limits 0, 1, 2, …, each with a tree of its own', () => {
		const { trace } = record({ ...puzzle('283/164/705', 'spiral'), algorithm: 'ids' });
		expect(trace.iterations.map(({ bound }) => bound)).toEqual([0, 1, 2, 3, 4, 5]);
		// The start has three children, and they have five.
		const firstSteps = [1, 2, 6];
		expect([0, 1, 2].map((step) => trace.nextLayer(step))).toEqual(firstSteps);
		expect(firstSteps.map((step) => trace.iterationAt(step))).toEqual([1, 2, 3]);
		expect(firstSteps.map((step) => trace.spanAt(step).root)).toEqual([1, 5, 14]);
		expect(trace.nextLayer(trace.lastStep)).toBeUndefined();
	});

	test('keep their bounds and results when max-nodes cuts the recording short', () => {
		const options = { ...puzzle('713/246/580'), algorithm: 'idastar', heuristic: 'misplaced' };
		const { bounds, result: expected } = referenceSteps(options);
		const whole = record(options).trace;
		for (const maxNodes of [1, 2, 3, 10, 100, whole.nodeCount - 1, whole.nodeCount]) {
			const { trace, result } = record({ ...options, maxNodes }, 5);
			expect(untimed(result)).toEqual(expected);
			expect(trace.iterations.map(({ bound }) => bound)).toEqual(bounds);
			expect(trace.truncated).toBe(maxNodes < whole.nodeCount);
			expect(trace.goal).toBe(trace.truncated ? NO_NODE : whole.goal);
			// It ends on the last step that fits whole.
			expect(trace.lastStep).toBe(
				range(0, whole.lastStep + 1).findLast((step) => whole.spanAt(step).end <= maxNodes)
			);
		}
	});
});

test('max-nodes ends a search with a frontier on exactly that many nodes', () => {
	const { trace, result } = record({ ...EIGHT, maxNodes: 500 }, 64);
	expect(result).toMatchObject({ limit: 'nodes', generated: 500 });
	expect(trace).toMatchObject({
		nodeCount: 500,
		lastStep: result.expanded,
		truncated: false,
		goal: NO_NODE
	});
});

test('the f layers of A* open where f first rises', () => {
	const options = puzzle('713/246/580');
	const { trace } = record(options, 3);
	const { steps } = referenceSteps(options);
	const rises = range(1, steps.length).filter(
		(step) => step === 1 || steps[step].node.f > steps[step - 1].node.f
	);
	expect(rises.length).toBeGreaterThan(1);
	expect([0, ...rises].map((step) => trace.nextLayer(step))).toEqual([...rises, undefined]);
});

test('a trace of 181,437 steps holds together', () => {
	const options = { ...puzzle('125/340/678', 'blank-first'), algorithm: 'dfs' };
	const { trace, result } = record(options, 20_000);
	expect(untimed(result)).toEqual(untimed(solve(options)));
	const busiest = trace.steps.frontier.indexOf(42_913);
	const open = finish(openList(trace, busiest));
	expect(new Set(open).size).toBe(42_913);
	expect(open[0]).toBe(trace.currentAt(busiest + 1));

	const deepest = trace.nodes.g.indexOf(66_125);
	const board = new BoardCursor(trace).boardOf(deepest);
	expect(finish(new BoardKeys(trace).locate(board, 0))).toBe(deepest);
});

test('an unsolvable start records nothing', () => {
	const { trace, result } = record({ start: '123/456/870' });
	expect([result.status, trace.lastStep, trace.nodeCount]).toEqual(['unsolvable', -1, 0]);
});
