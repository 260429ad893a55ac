import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBoard, InputError, parseBoard, randomBoard } from '../../src/lib/index.ts';
import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { asTileMoves, slideFrom } from '../../src/lib/puzzle/moves.ts';
import { fixingSwap, isSolvable, parity } from '../../src/lib/puzzle/parity.ts';
import { boardPairs, boards, seeded } from './arbitraries.js';
import { distancesFrom, keyOf, played, solvable } from './reference-search.js';

const seeds = fc.nat(2 ** 32 - 1);
const upTo = (count) => [...Array(count).keys()];
const sorted = (cells) => cells.toSorted((a, b) => a - b);

const permutations = (items) =>
	items.length === 0
		? [[]]
		: items.flatMap((item, index) =>
				permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest])
			);

describe('named goals', () => {
	test.each([
		['blank-last', 2, 3, '123/450'],
		['blank-first', 3, 2, '01/23/45'],
		['spiral', 2, 2, '12/03'],
		['spiral', 3, 3, '123/804/765'],
		['spiral', 2, 4, '1234/0765'],
		['spiral', 4, 2, '12/03/74/65'],
		['spiral', 3, 4, '1,2,3,4/10,11,0,5/9,8,7,6'],
		['spiral', 4, 3, '1,2,3/10,11,4/9,0,5/8,7,6'],
		['spiral', 4, 4, '1,2,3,4/12,13,14,5/11,0,15,6/10,9,8,7']
	])('%s at %i×%i is %s', (name, rows, cols, expected) => {
		expect(formatBoard(namedGoal(name, { rows, cols }))).toBe(expected);
	});

	test('a spiral of any shape peels off clockwise as 1, 2, 3, … and then the blank', () => {
		const turnedLeft = (grid) => grid[0].map((_, col) => grid.map((row) => row[col])).reverse();
		const peeled = ([top, ...rest]) => (rest.length ? [...top, ...peeled(turnedLeft(rest))] : top);
		for (let rows = 2; rows <= 16; rows++)
			for (let cols = 2; cols <= 16; cols++) {
				const { cells } = namedGoal('spiral', { rows, cols });
				const grid = upTo(rows).map((row) => cells.slice(row * cols, (row + 1) * cols));
				expect(peeled(grid), `${rows}×${cols}`).toEqual([...upTo(rows * cols).slice(1), 0]);
			}
	});
});

describe('parity', () => {
	test.each([
		'12/30',
		'20/13',
		'123/450',
		'402/513',
		'12/34/50',
		'53/02/41',
		'3071/5264',
		'71/25/06/43'
	])('accepts just the boards that can reach %s', (text) => {
		const goal = parseBoard(text);
		const reachable = distancesFrom(goal);
		const misjudged = permutations(goal.cells)
			.map((cells) => ({ ...goal, cells }))
			.filter((board) => isSolvable(board, goal) !== reachable.has(keyOf(board)));
		expect(misjudged).toEqual([]);
	});

	test('agrees with counting swaps, on any shape and goal', () => {
		fc.assert(
			fc.property(boardPairs, ([board, goal]) => {
				expect(isSolvable(board, goal)).toBe(solvable(board, goal));
			}),
			seeded(200)
		);
	});

	test.each([
		['123/456/870', { inverted: 1, blankRows: null, solvable: false }],
		['1,2,3,4/5,6,7,8/9,10,11,0/13,14,15,12', { inverted: 3, blankRows: 1, solvable: true }],
		['1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0', { inverted: 1, blankRows: 0, solvable: false }]
	])('shows its working for %s', (text, expected) => {
		const board = parseBoard(text);
		expect(parity(board, namedGoal('blank-last', board))).toEqual(expected);
	});
});

describe('fixingSwap', () => {
	test('makes any unsolvable board solvable by swapping the two tiles it names', () => {
		fc.assert(
			fc.property(boardPairs, ([board, goal]) => {
				fc.pre(!solvable(board, goal));
				const { tiles, board: fixed } = fixingSwap(board, goal);
				const [a, b] = tiles;
				expect(tiles).not.toContain(0);
				expect(fixed.cells).toEqual(
					board.cells.map((tile) => (tile === a ? b : tile === b ? a : tile))
				);
				expect(solvable(fixed, goal)).toBe(true);
			}),
			seeded(200)
		);
	});

	test('undoes the swap of the 14–15 puzzle', () => {
		const board = parseBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0');
		const goal = namedGoal('blank-last', board);
		expect(fixingSwap(board, goal).board).toEqual(goal);
	});

	test('finds a swap when the only stray tile belongs where the blank is', () => {
		const goal = parseBoard('123/456/780');
		const board = parseBoard('123/406/785');
		expect(solvable(board, goal)).toBe(false);
		expect(solvable(fixingSwap(board, goal).board, goal)).toBe(true);
	});
});

describe('moves', () => {
	test('slideFrom walks the blank to a cell in its row or column, and refuses any other', () => {
		fc.assert(
			fc.property(boards, (board) => {
				const { cols, cells } = board;
				const before = [...cells];
				const blank = cells.indexOf(0);
				const run = (steps, forward, back) => (steps > 0 ? forward : back).repeat(Math.abs(steps));
				for (const cell of cells.keys()) {
					const down = Math.floor(cell / cols) - Math.floor(blank / cols);
					const right = (cell % cols) - (blank % cols);
					const inLine = cell !== blank && (down === 0 || right === 0);
					const moves = run(down, 'D', 'U') + run(right, 'R', 'L');
					expect(slideFrom(board, cell)).toEqual(inLine ? played(board, moves) : null);
				}
				expect(cells).toEqual(before);
			}),
			seeded(50)
		);
	});

	test('tiles go the opposite way to the blank', () => {
		expect(asTileMoves('UULDR')).toBe('DDRUL');
	});
});

describe('shuffles', () => {
	/** Pearson's test that `draw` picks evenly among `keys`, with room for four standard deviations. */
	function expectEvenOver(keys, draw) {
		const expected = 30;
		const counts = new Map(keys.map((key) => [key, 0]));
		for (const seed of upTo(keys.length * expected)) {
			const key = keyOf(draw(seed));
			counts.set(key, (counts.get(key) ?? 0) + 1);
		}
		expect(counts.size).toBe(keys.length);
		const chiSquared = [...counts.values()].reduce(
			(sum, count) => sum + (count - expected) ** 2 / expected,
			0
		);
		const freedom = keys.length - 1;
		expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
	}

	// Shared links and experiments rely on a seed giving the same board in every release.
	test.each([
		['uniform', '071/526/438'],
		['walk', '130/526/478'],
		['exact', '532/401/867']
	])('%s with seed 1 is always %s, and another seed differs', (method, expected) => {
		expect(formatBoard(randomBoard({ method, moves: 20, seed: 1 }))).toBe(expected);
		expect(formatBoard(randomBoard({ method, moves: 20, seed: 2 }))).not.toBe(expected);
	});

	test('without a seed, boards differ', () => {
		expect(randomBoard({ rows: 6, cols: 6 })).not.toEqual(randomBoard({ rows: 6, cols: 6 }));
	});

	test.each(['uniform', 'walk'])('%s gives a solvable board of the goal’s shape', (method) => {
		fc.assert(
			fc.property(boards, seeds, (goal, seed) => {
				const board = randomBoard({ goal, method, moves: 50, seed });
				expect(board).toMatchObject({ rows: goal.rows, cols: goal.cols });
				expect(sorted(board.cells)).toEqual(sorted(goal.cells));
				expect(solvable(board, goal)).toBe(true);
				expect(randomBoard({ goal, method, moves: 50, seed })).toEqual(board);
			}),
			seeded(60)
		);
	});

	test.each(['12/30', '402/513', '12/34/50'])(
		'uniform favours no board that can reach %s',
		(text) => {
			const goal = parseBoard(text);
			expectEvenOver([...distancesFrom(goal).keys()], (seed) => randomBoard({ goal, seed }));
		}
	);

	test('a walk ends its length from the goal, or an even number of moves nearer', () => {
		const goal = parseBoard('283/104/765');
		const distances = distancesFrom(goal, 7);
		const reached = (moves) =>
			new Set(
				upTo(300).map((seed) =>
					distances.get(keyOf(randomBoard({ goal, method: 'walk', moves, seed })))
				)
			);
		expect(reached(0)).toEqual(new Set([0]));
		expect(reached(4)).toEqual(new Set([0, 2, 4]));
		expect(reached(5)).toEqual(new Set([1, 3, 5]));
	});

	test.each(['12/03', '402/513', '01/23/45', '3071/5264', '123/804/765'])(
		'exact gives a board just that far from %s',
		(text) => {
			const goal = parseBoard(text);
			const distances = distancesFrom(goal, 21);
			for (const moves of new Set(distances.values())) {
				const board = randomBoard({ goal, method: 'exact', moves, seed: moves });
				expect(distances.get(keyOf(board))).toBe(moves);
			}
		}
	);

	test('exact favours no board at its distance', () => {
		const goal = parseBoard('123/456/780');
		const layer = [...distancesFrom(goal, 6)].filter(([, distance]) => distance === 6);
		expectEvenOver(
			layer.map(([key]) => key),
			(seed) => randomBoard({ goal, method: 'exact', moves: 6, seed })
		);
	});

	test.each([
		[{ rows: 2, cols: 3, method: 'exact', moves: 22 }, /22 moves.*farthest is 21/],
		[{ rows: 3, cols: 4, method: 'exact' }, /up to 10 cells/],
		[{ method: 'riffle' }, /method.*uniform, walk or exact/],
		[{ rows: 1 }, /rows.*2 to 16/],
		[{ cols: 17 }, /cols.*2 to 16/],
		[{ method: 'walk', moves: -1 }, /moves.*whole number/],
		[{ seed: 0.5 }, /seed.*whole number/],
		[{ goal: '123/456/780', rows: 4 }, /4×3.*3×3/],
		[{ size: 4 }, /size.*rows, cols/]
	])('%j is refused', (options, message) => {
		expect(() => randomBoard(options)).toThrow(InputError);
		expect(() => randomBoard(options)).toThrow(message);
	});
});
