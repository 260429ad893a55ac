import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { frontierFor } from '../../src/lib/search/frontier.ts';
import { NO_NODE } from '../../src/lib/search/recorder.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { BoardKeys } from '../../src/lib/trace/board-keys.ts';
import { RESTART, SIDEWAYS, WANDER } from '../../src/lib/trace/events.ts';
import { frontierAt } from '../../src/lib/trace/frontier-order.ts';
import { BACKWARD, DROPPED, FORWARD, GOAL, SKIPPED } from '../../src/lib/trace/trace.ts';
import { anySmallSearches, rareSettings, seeded, smallSearchesBy } from './arbitraries.js';
import { EIGHT, puzzle, record, recordingOf, taskFor } from './engine-helpers.js';
import { keyOf, pathTo, referenceSearch } from './reference-search.js';

const USUAL = puzzle('182543076');
const range = (length) => [...Array(length).keys()];
const nodesWith = (trace, status) =>
	range(trace.nodeCount).filter((node) => trace.statusAt(node, trace.lastStep) === status);
const watching = (events) => ({
	watch: new Proxy(events, { get: (known, name) => known[name] ?? (() => {}) })
});

function movesTo({ nodes }, node) {
	return nodes.parent[node] === NO_NODE
		? ''
		: movesTo({ nodes }, nodes.parent[node]) + 'UDLR'[nodes.move[node]];
}
const nameOf = (node) =>
	pathTo(node)
		.map(({ move }) => move ?? '')
		.join('');

test('any search’s trace has the boards, depths and costs that the reference expanded', () => {
	fc.assert(
		fc.property(anySmallSearches, fc.constantFrom(1, 7, Infinity), (options, batchLength) => {
			const expected = [];
			const expansion = ({ key, depth, g }) => expected.push([key, depth, g]);
			referenceSearch(options, watching({ expansion }));
			const { trace } = record(options, batchLength);
			const [cursor, { depth, g }] = [new BoardCursor(trace), trace.nodes];
			const expanded = [...trace.steps.node.subarray(1, trace.lastStep + 1)];
			expect(expanded.map((node) => [keyOf(cursor.boardOf(node)), depth[node], g[node]])).toEqual(
				trace.truncated ? expected.slice(0, expanded.length) : expected
			);
		}),
		seeded(300)
	);
});

test('the frontier is listed in the order of any tie rule, and skipped nodes are marked', () => {
	const searches = smallSearchesBy(['bfs', 'ucs', 'dfs', 'greedy', 'astar'], rareSettings);
	fc.assert(
		fc.property(searches, fc.nat(), (options, pick) => {
			const { trace } = record(options);
			const step = pick % Math.max(trace.lastStep, 1);
			const [skipped, waiting] = [[], []];
			let frontier;
			let expansions = 0;
			const watch = {
				frontier: (made) => (frontier = made),
				skip: (node) => skipped.push(nameOf(node)),
				expansion(node) {
					if (expansions++ === step) waiting.push(node, ...frontier.inOrder());
				}
			};
			referenceSearch(options, watching(watch));
			const named = (nodes) => Array.from(nodes, (node) => movesTo(trace, node));
			expect(named(nodesWith(trace, SKIPPED)).sort()).toEqual(skipped.sort());
			if (trace.lastStep > 0)
				expect(named(finish(frontierAt(trace, step)))).toEqual(waiting.map(nameOf));
		}),
		seeded(300)
	);
});

describe('a trace shows', () => {
	test('two trees that meet on one board', () => {
		const { trace, result } = record({ ...USUAL, algorithm: 'bidirectional' });
		const { goal, met, nodes } = trace;
		expect(trace.roots(0).map((root) => nodes.side[root])).toEqual([FORWARD, BACKWARD]);
		expect(nodesWith(trace, GOAL)).toEqual([met, goal]);
		expect(nodes.side[goal] + nodes.side[met]).toBe(FORWARD + BACKWARD);
		expect(nodes.depth[goal] + nodes.depth[met]).toBe(result.length);
		const holds = finish(new BoardKeys(trace).holders(new BoardCursor(trace).boardOf(goal)));
		expect(range(trace.nodeCount).filter(holds)).toEqual([met, goal]);
	});

	test('a beam that keeps its width of each layer', () => {
		const { trace } = record({ ...USUAL, algorithm: 'beam' });
		const kept = range(trace.nodeCount).filter((node) => !nodesWith(trace, DROPPED).includes(node));
		const widthAt = (depth) => kept.filter((node) => trace.nodes.depth[node] === depth).length;
		expect(range(21).map(widthAt)).toEqual([1, 2, ...Array(19).fill(3)]);
	});

	test('a climb stuck among children that are all dropped and no lower', () => {
		const { trace } = record({ ...USUAL, algorithm: 'hill-climbing' });
		const { parent, h } = trace.nodes;
		const children = range(trace.nodeCount).filter((node) => parent[node] === trace.stuck);
		expect(trace.stuck).toBe(trace.currentAt(2));
		expect(children.map((child) => [trace.statusAt(child, 2), h[child] - h[trace.stuck]])).toEqual([
			[DROPPED, 1],
			[DROPPED, 1]
		]);
	});

	test('sideways moves, and each restart’s walk', () => {
		const climb = { algorithm: 'hill-climbing', heuristic: 'misplaced', sideways: 2, restarts: 3 };
		const { trace } = record({ ...EIGHT, ...climb });
		const { notes, nodes } = trace;
		const noted = (kind) =>
			range(trace.steps.noteEnd[trace.lastStep]).flatMap((note) =>
				notes.kind[note] === kind ? notes.node[note] : []
			);
		expect([noted(RESTART).length, noted(WANDER).length]).toEqual([3, 3 * 8]);
		const rises = noted(SIDEWAYS).map((node) => nodes.h[node] - nodes.h[nodes.parent[node]]);
		expect(new Set(rises)).toEqual(new Set([0]));
	});

	test('annealing trying again from the same node after each move that it rejects', () => {
		const { trace } = record({ ...EIGHT, algorithm: 'annealing', maxNodes: 200 });
		const retries = range(trace.lastStep).filter(
			(step) => step > 0 && trace.currentAt(step + 1) === trace.currentAt(step)
		);
		expect(retries.length).toBeGreaterThan(10);
		// Step n generates node n.
		expect(nodesWith(trace, DROPPED).filter((node) => node < trace.lastStep)).toEqual(retries);
	});
});

test('a search takes its nodes from a frontier that it is given', () => {
	const task = taskFor(EIGHT);
	const [own, dictated] = [frontierFor(task), [0, 4, 1]];
	const frontier = {
		push: (...node) => own.push(...node),
		pop: () => dictated.shift() ?? own.pop()
	};
	const { steps, result } = recordingOf(task, frontier).advance(Infinity);
	expect([...steps.node.subarray(1, 4)]).toEqual([0, 4, 1]);
	expect(new Set(steps.node).size).toBe(steps.node.length);
	expect(result.length).toBe(26);
});
