import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { listHeadings, tellStep } from '../../src/lib/text/step.ts';
import { plainSentence } from '../../src/lib/text/story.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { stepStory } from '../../src/lib/trace/step-story.ts';
import { EVERY_ALGORITHM, rareSettings, seeded, smallSearchesBy } from './arbitraries.js';
import { puzzle, record } from './engine-helpers.js';
import { moved } from './reference-boards.js';

const CLASSIC = puzzle('283/164/705', 'spiral');
const told = (trace, step) => tellStep(trace, step, en, new BoardCursor(trace));

test('a node’s children are its own, also where IDA* backs up within the step', () => {
	const { trace } = record({ ...CLASSIC, algorithm: 'idastar', heuristic: 'misplaced' });
	const { node, children, afterwards, iteration } = told(trace, 2);
	expect(iteration).toBe('Iteration 1: bound f ≤ 4');
	expect(node).toMatchObject({ name: 'n1', sum: '1+3=4' });
	expect(children.map(({ sum, outcome }) => [sum, outcome])).toEqual([
		['2+3=5', 'over the bound'],
		['', 'duplicate of n0'],
		['2+3=5', 'over the bound'],
		['2+4=6', 'over the bound']
	]);
	expect(afterwards.map(({ parentName, sum }) => [parentName, sum])).toEqual([
		['n0', '1+5=6'],
		['n0', '1+5=6']
	]);
	expect(told(trace, 3).facts.iteration).toEqual({ index: 1, bound: 5, begins: true, ends: false });
	expect(listHeadings(trace.task, en).open).toBe('Path held');
});

test('every child, discarded or not, is one move from its parent', () => {
	fc.assert(
		fc.property(smallSearchesBy(EVERY_ALGORITHM, rareSettings), fc.nat(), (options, pick) => {
			const { trace } = record(options);
			fc.pre(trace.lastStep > 0);
			const { node, children } = told(trace, 1 + (pick % trace.lastStep));
			expect(new Set(children.map(({ move }) => move)).size).toBe(children.length);
			for (const { board, move, moved: tile } of children) {
				expect(board).toEqual(moved(node.board, 'UDLR'[move]));
				expect(tile).toBe(node.board.cells[board.cells.indexOf(0)]);
			}
		}),
		seeded(150)
	);
});

test.each([
	[
		{ algorithm: 'hill-climbing' },
		2,
		'Step 2 expands n2 because the search stands there, at h = 7: Up gives n3 (h=8), no better; Left is discarded as a duplicate of n0; Right gives n4 (h=8), no better; no child is lower than h = 7, so the search is stuck.'
	],
	[
		{ algorithm: 'beam' },
		3,
		'that ends the layer, of which the beam keeps the best 3 and drops 1.'
	],
	[{ algorithm: 'bidirectional' }, 0, 'at both ends, with the start, n0 (g=0), and the goal, n1'],
	[
		{ algorithm: 'bidirectional' },
		2,
		'expands n1 because it had waited longest on the goal’s side'
	],
	[{ algorithm: 'bidirectional' }, 149, 'n250 (g=7), which the other side holds as n190'],
	[{ tieBreak: 'low-g' }, 3, '3 nodes tied for the lowest f = 10 and it had the lowest g = 1'],
	[{ tieBreak: 'low-g' }, 4, 'f = 10, all with g = 2, and it was the oldest'],
	[{ tieBreak: 'heap', duplicates: 'closed-taken' }, 3, 'skips n4, whose board was expanded as n0.']
])('%o tells step %i', (settings, step, words) => {
	const { trace } = record({ ...puzzle('182/543/076'), ...settings });
	expect(plainSentence(finish(stepStory(trace, step)), trace, en)).toContain(words);
});

test('annealing quotes the chance that follows from the temperature it quotes', () => {
	const { trace } = record({ ...puzzle('182/543/076'), algorithm: 'annealing' });
	const quoted = Array.from({ length: 200 }, (_, step) =>
		/temperature ([\d.]+):.* worse.* was (\d+)%/.exec(
			plainSentence(finish(stepStory(trace, step)), trace, en)
		)
	).filter(Boolean);
	expect(quoted.length).toBeGreaterThan(20);
	// Under Manhattan distance a worse board is worse by 1.
	for (const [, temperature, chance] of quoted)
		expect(Math.abs(100 * Math.exp(-1 / temperature) - chance)).toBeLessThan(1);
});
