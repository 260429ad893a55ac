import { describe, expect, test } from 'vitest';
import { formatBoard, InputError, randomBoard, solve } from '../../src/lib/index.ts';
import { ALGORITHMS } from './arbitraries.js';
import { errorFrom, untimed } from './engine-helpers.js';

const start = '724/506/831';

describe('the library', () => {
	test.each([
		['algorithm', 'dijkstra', ALGORITHMS],
		['algorithm', '', ALGORITHMS],
		['algorithm', 'constructor', ALGORITHMS],
		['heuristic', 'manhatan', ['misplaced', 'manhattan']],
		['goal', 'snake', ['blank-last', 'blank-first', 'spiral', 'board']],
		['weight', -1, ['number from 0']],
		['weight', NaN, ['number from 0']],
		['weight', Infinity, ['number from 0']],
		['weight', '', ['number from 0']],
		['weight', '1,500', ['number from 0']],
		['weight', true, ['number from 0']],
		['moveOrder', 'UDL', ['U, D, L and R']],
		['moveOrder', 'UDLL', ['U, D, L and R']],
		['moveOrder', 'UDLRU', ['U, D, L and R']],
		['tieBreak', 'random', ['low-h', 'fifo', 'lifo']],
		['goalTest', 'early', ['expansion', 'generation']],
		['duplicates', false, ['cheapest', 'first', 'path', 'parent', 'none']],
		['depthLimit', -1, ['whole number']],
		['depthLimit', 2.5, ['whole number']],
		['maxNodes', 0, ['whole number', '20,000,000']],
		['maxNodes', 20_000_001, ['whole number', '20,000,000']],
		['maxSeconds', 0, ['above 0']],
		['maxSeconds', '10s', ['above 0']]
	])('refuses %s = %j, naming it and the values it takes', (setting, given, values) => {
		const { message, problem } = errorFrom(() => solve({ start, [setting]: given }));
		expect(problem.setting).toBe(setting);
		for (const part of [setting, String(given), ...values]) expect(message).toContain(part);
	});

	test.each([
		['maxNodes', '1,000', 1000],
		['maxNodes', '1.000', 1000],
		['maxNodes', '1 000', 1000],
		['maxNodes', '2.000.000', 2_000_000],
		['weight', '1,5', 1.5],
		['weight', '1.500', 1.5],
		['weight', '２', 2]
	])('reads %s = %j as people write numbers', (setting, written, value) => {
		const resultOf = (given) => untimed(solve({ start, [setting]: given }));
		expect(resultOf(written)).toEqual(resultOf(value));
	});

	test.each([
		['no options', undefined, /start is missing/],
		['a board in place of options', start, /Options go in an object.*“724\/506\/831”/],
		['a number as a board', { start: 724506831 }, /^start .*number 724506831.*string/],
		['no start', { algorithm: 'bfs' }, /start is missing/],
		['a start with a repeated tile', { start: '724/506/833' }, /^start /],
		['a goal with a repeated tile', { start, goal: '123/456/770' }, /^goal /],
		[
			'a board object with a repeated tile',
			{ start: { rows: 2, cols: 2, cells: [1, 1, 2, 0] } },
			/^start /
		],
		[
			'a board object with too few cells',
			{ start: { rows: 2, cols: 3, cells: [1, 2, 3, 0] } },
			/^start /
		],
		['a board object of one row', { start: { rows: 1, cols: 4, cells: [1, 2, 3, 0] } }, /^start /],
		['a goal of another shape', { start: '123/450', goal: '12/34/50' }, /2×3.*3×2/],
		[
			'perfect on 12 cells',
			{ start: '1,2,3,4/5,6,7,8/9,10,0,11', heuristic: 'perfect' },
			/perfect.*10 cells.*3×4/
		],
		[
			'a formula with pdb on 25 cells',
			{ start: [...Array(25).keys()], heuristic: 'max(manhattan, pdb)' },
			/pdb.*16 cells.*5×5/
		],
		['a misspelt option', { start, tiebreak: 'fifo' }, /tiebreak.*tieBreak/],
		['an option in kebab case', { start, 'max-nodes': 10 }, /max-nodes.*maxNodes/],
		[
			'ids with a table of boards',
			{ start, algorithm: 'ids', duplicates: 'first' },
			/duplicates.*ids.*path, parent or none/
		],
		[
			'idastar with a table of boards',
			{ start, algorithm: 'idastar', duplicates: 'cheapest' },
			/duplicates.*idastar.*path, parent or none/
		]
	])('refuses %s', (_, options, message) => {
		expect(errorFrom(() => solve(options)).message).toMatch(message);
	});

	test('formats a board given in any way, and refuses what is none', () => {
		expect(formatBoard('724506831')).toBe(start);
		expect(formatBoard([1, 2, 0, 3])).toBe('12/03');
		for (const bad of ['724506833', 724506831, {}, undefined])
			expect(() => formatBoard(bad)).toThrow(InputError);
	});

	test('takes moves without a method as a walk', () => {
		expect(solve({ start: randomBoard({ moves: 1, seed: 1 }) }).length).toBe(1);
	});

	test('reads values written as text, in either case', () => {
		const typed = {
			start,
			goal: 'blank-first',
			algorithm: 'idastar',
			weight: 1.5,
			moveOrder: 'RLDU',
			depthLimit: 40
		};
		const written = {
			start,
			goal: 'Blank-First',
			algorithm: ' IDAstar ',
			weight: '1.5',
			moveOrder: 'rldu',
			depthLimit: '40'
		};
		expect(solve(typed).status).toBe('solved');
		expect(untimed(solve(written))).toEqual(untimed(solve(typed)));
	});

	test.each([
		['text', '12/03'],
		['a flat array', [1, 2, 0, 3]],
		[
			'nested arrays',
			[
				[1, 2],
				[0, 3]
			]
		],
		['an object', { rows: 2, cols: 2, cells: [1, 2, 0, 3] }]
	])('takes a board as %s', (_, board) => {
		expect(solve({ start: board }).moves).toBe('R');
		expect(solve({ start: '12/30', goal: board }).moves).toBe('L');
	});
});
