import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../src/lib/text/en/index.ts';
import { listHeadings, tellStep } from '../../src/lib/text/step.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { seeded, smallSearches } from './arbitraries.js';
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
		fc.property(smallSearches, fc.nat(), (options, pick) => {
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
