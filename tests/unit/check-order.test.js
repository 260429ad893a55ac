import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, parseBoard } from '../../src/lib/index.ts';
import { boardsOf, puzzles, seeded } from './arbitraries.js';
import { outputOf, programFor, search } from './check-programs.js';
import { distancesFrom, moved, referenceHeuristics, referenceSearch } from './reference-search.js';

const THREE_BY_THREE = boardsOf({ rows: 3, cols: 3 });
const NILSSON = {
	start: '283/164/705',
	goal: 'spiral',
	algorithm: 'astar',
	heuristic: 'misplaced'
};
const SOUND = ['283164705', '283104765', '283014765', '203184765', '023184765', '123084765'];

describe('an order of expansion', () => {
	/** Conventions that the student is not asked for. */
	const habits = fc.record({
		tieBreak: fc.constantFrom('low-h', 'fifo', 'lifo'),
		moveOrder: fc.shuffledSubarray([...'UDLR'], { minLength: 4 }).map((order) => order.join('')),
		goalTest: fc.constantFrom('expansion', 'generation')
	});
	const searches = fc.record({
		algorithm: fc.constantFrom('astar', 'astar', 'greedy', 'ucs', 'bfs', 'dfs'),
		heuristic: fc.constantFrom('misplaced', 'manhattan', 'euclidean')
	});
	const duplicates = fc.constantFrom(undefined, 'cheapest', 'path', 'parent', 'none');

	test('is sound under any tie rule, move order, goal test and duplicate rule', () => {
		fc.assert(
			fc.property(
				puzzles(14, THREE_BY_THREE),
				searches,
				habits,
				duplicates,
				(puzzle, search, habits, duplicates) => {
					const { expandedBoards } = referenceSearch({
						...puzzle,
						...search,
						...habits,
						duplicates,
						maxNodes: 150
					});
					fc.pre(expandedBoards.length > 1);
					const result = check({
						...puzzle,
						...search,
						output: expandedBoards.map((key) => `Expanding ${key}`).join('\n')
					});
					expect(result.mistakes).toEqual([]);
					if (search.algorithm !== 'dfs' || !duplicates) expect(result.order.sound).toBe(true);
				}
			),
			seeded(300)
		);
	});

	test('with a board of higher f moved forward fails just there', () => {
		fc.assert(
			fc.property(puzzles(20, THREE_BY_THREE), habits, fc.nat(), (puzzle, habits, choice) => {
				const given = { ...puzzle, algorithm: 'astar', heuristic: 'misplaced' };
				const order = referenceSearch({ ...given, ...habits, maxNodes: 80 }).expandedBoards;
				const g = distancesFrom(puzzle.start, 10);
				const f = (key) => g.get(key) + referenceHeuristics.misplaced(parseBoard(key), puzzle.goal);
				const at = 1 + (choice % (order.length - 1));
				const later = order.length > 20 && order.find((key) => f(key) > f(order[at]));
				fc.pre(Boolean(later));
				const output = order.toSpliced(at, 0, later).join('\n');
				expect(check({ ...given, output }).order).toEqual({
					sound: false,
					expansions: at,
					firstFault: at + 1
				});
			}),
			seeded(30)
		);
	});

	test.each([
		[SOUND, { sound: true, expansions: 6 }],
		[[...SOUND, '123804765'], { sound: true, expansions: 6 }],
		[SOUND.slice(1), { sound: true, expansions: 6 }],
		[[SOUND[0], '123804765', ...SOUND], { sound: true, expansions: 6 }],
		[SOUND.with(3, SOUND[1]), { sound: false, firstFault: 4 }],
		[SOUND.toSpliced(2, 0, '283140765'), { sound: false, firstFault: 3 }]
	])('%j', (boards, order) => {
		const result = check({
			...NILSSON,
			output: boards.map((board) => `Visit ${board}`).join('\n')
		});
		expect(result).toMatchObject({ order, mistakes: order.sound ? [] : ['wrong-order'] });
	});

	test('of BFS is held to a queue, and of uniform-cost search only to g', () => {
		const output = '182543076\n182043576\n182543706\n182543760\n082143576\n182403576';
		const given = { output, start: '182543076', goal: 'blank-last' };
		expect(check({ ...given, algorithm: 'bfs' })).toMatchObject({
			order: { firstFault: 4 },
			mistakes: ['wrong-order']
		});
		expect(check({ ...given, algorithm: 'ucs' }).order.sound).toBe(true);
		expect(check({ ...given, algorithm: 'ids' })).toMatchObject({
			order: null,
			mistakes: [],
			unread: [{ code: 'no-order-rule' }]
		});
	});

	const childrenOf = (key) =>
		[...'UDLR'].flatMap((move) => moved(parseBoard(key), move)?.cells.join('') ?? []);
	const newChildrenOf = (key, at) =>
		childrenOf(key).filter((child) => !SOUND.slice(0, at).includes(child));
	test.each([
		[
			'labelled',
			(key) => [`Expanding ${key}`, ...childrenOf(key).map((child) => `  child ${child}`)]
		],
		['under a heading', (key) => [`Current: ${key}`, 'Successors:', ...childrenOf(key)]],
		[
			'under their moves',
			(key) => [
				`Expanding ${key}`,
				'Neighbors:',
				...childrenOf(key).map((child, at) => `  ${['Up', 'Down', 'Left', 'Right'][at]}: ${child}`)
			]
		],
		[
			'under words of any language',
			(key) => [`Knoten ${key}`, ...childrenOf(key).map((child) => `Zug ${child}`)]
		],
		['unlabelled', (key, at) => [key, ...newChildrenOf(key, at)]],
		['alone', (key, at) => [...(at === 0 ? [key] : []), ...newChildrenOf(key, at)]]
	])('is found in a log that lists children %s', (_, write) => {
		const output = SOUND.flatMap(write).join('\n');
		expect(check({ ...NILSSON, output })).toMatchObject({ order: { sound: true }, mistakes: [] });
	});

	test('is still faulted among children, and goes on past a goal that is only a child', () => {
		const write = (order) =>
			order.flatMap((key) => [
				`Popped ${key}`,
				...childrenOf(key).map((child) => `Trying ${child}`)
			]);
		const whole = [...write(SOUND), 'Popped 123804765'].join('\n');
		expect(check({ ...NILSSON, output: whole })).toMatchObject({
			order: { sound: true, expansions: 6 },
			unread: []
		});
		const spoilt = write(SOUND.toSpliced(2, 0, '283140765')).join('\n');
		expect(check({ ...NILSSON, output: spoilt })).toMatchObject({
			order: { firstFault: 3 },
			mistakes: ['wrong-order']
		});
	});

	test('under a heuristic that nobody named is not blamed', () => {
		const program = {
			...programFor('correct', 1),
			algorithm: 'astar',
			goal: 'blank-last',
			heuristic: 'rows-and-columns'
		};
		const output = search(program, [...'182543076'].map(Number))
			.log.map(({ key }) => key)
			.join('\n');
		expect(check({ output })).toMatchObject({
			order: { sound: false },
			mistakes: [],
			suspicions: ['wrong-order']
		});
	});
});

describe('printed values', () => {
	const usual = {
		...programFor('correct', 1),
		algorithm: 'astar',
		goal: 'blank-last',
		duplicates: 'closed',
		heuristic: 'manhattan',
		count: null
	};
	const checked = (program, start = '182543076') =>
		check({
			output: outputOf({ ...usual, ...program }, [...start].map(Number)),
			start,
			goal: 'blank-last',
			algorithm: 'astar'
		});

	test.each([
		['blank-counted', 'manhattan'],
		['blank-counted', 'misplaced'],
		['h-for-another-goal', 'manhattan'],
		['pairwise-conflict', 'linear-conflict', '321465780']
	])('show %s in %s, above or below their boards', (mistake, heuristic, start) => {
		for (const log of [2, 3]) {
			const { mistakes } = checked({ mistake, heuristic, log, board: 4 }, start);
			expect(mistakes.filter((own) => own !== 'not-shortest')).toEqual([mistake]);
			expect(checked({ heuristic, log, board: 4 }, start)).toMatchObject({
				mistakes: [],
				suspicions: []
			});
		}
	});

	const VALUES = [
		[0, 4],
		[1, 3],
		[2, 3],
		[2, 3],
		[3, 2],
		[4, 1]
	];
	const log = (write) => SOUND.map((key, at) => `${key} ${write(...VALUES[at], at)}`).join('\n');
	test.each([
		[(g, h) => `g=${g} h=${h} f=${g + h}`, []],
		[(g, h) => `g=${g + 1} h=${h}.00 f = g + h = ${g + h + 1}`, []],
		[(g, h, at) => (at === 0 ? 'g=0 h=0 f=0' : `g=${g} h=${h} f=${g + h}`), []],
		[(g, h) => `(f, g) = (${g + h}, ${g}) h1=${h}`, []],
		[(g, h) => `g=${g} h=${h} f=${g} + ${h}`, []],
		[(g, h, at) => `g=${at} h=${h}`, ['wrong-g']],
		[(g, h, at) => `g=${g} h=${h + Number(at === 3)}`, ['wrong-h']],
		[(g, h) => `g=${g} h=${h} f=${g * h}`, ['wrong-f']],
		[(g, h) => `g=${g} h=${h} f=${g + 2 * h}`, ['h-too-high']],
		[(g, h) => `g=${g} h=${h} f=${h}`, ['g-left-out']]
	])('%s', (write, mistakes) => {
		expect(
			check({ ...NILSSON, output: `Student 861234567's solver\n${log(write)}` }).mistakes
		).toEqual(mistakes);
	});

	test('an f that is no sum is suspect under any algorithm', () => {
		const output = log((g, h) => `g=${g} h=${h} f=${g + h + 1}`);
		expect(check({ output, goal: 'spiral' })).toMatchObject({
			mistakes: [],
			suspicions: ['wrong-f']
		});
	});
});
