import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/lib/heuristics/expression.ts';
import { prepareHeuristic } from '../../src/lib/heuristics/index.ts';
import { readFormula } from '../../src/lib/heuristics/read-formula.ts';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { seeded } from './arbitraries.js';
import { EIGHT, errorFrom, taskFor, untimed } from './engine-helpers.js';
import { referenceHeuristics } from './reference-search.js';

const { start, goal } = EIGHT;
const refusalOf = (heuristic, options) =>
	errorFrom(() => solve({ ...EIGHT, heuristic, ...options }));

describe('a formula', () => {
	// On this board misplaced is 8 and manhattan is 18; the blank is 2 moves from home.
	test.each([
		['manhattan + misplaced * 2', 34],
		['(manhattan + misplaced) * 2', 52],
		['manhattan - misplaced - misplaced', 2],
		['manhattan / 3 / 2', 3],
		['manhattan / 4 * 2', 9],
		['-misplaced + manhattan', 10],
		['manhattan - -misplaced', 26],
		['max(misplaced, 2*manhattan)', 36],
		['min(manhattan, 12, misplaced + 5)', 12],
		['max(min(misplaced, 3), manhattan / 9)', 3],
		['.5*manhattan + 1e1', 19],
		[' MAX( Manhattan ) ', 18],
		['manhattan-misplaced', 10],
		['manhattan-with-blank-manhattan', 2],
		['sum(dx + dy)', 18],
		['sum(1) + SUM (tile)', 44],
		['sum(max(dx, dy)) - sum(abs(dx - dy)) - sum(min(dx, dy))', 0],
		['min(70, sum(1/abs(tile - 3)))', 70],
		['0', 0]
	])('%j gives %d', (formula, h) => {
		const { heuristic } = taskFor({ ...EIGHT, heuristic: formula });
		expect(finish(prepareHeuristic(heuristic, goal)).evaluate(start.cells)).toBe(h);
	});

	test('takes brackets first, then products, then sums, each from the left', () => {
		const valueOf = (name) => referenceHeuristics[name]?.(start, goal) ?? Number(name);
		const APPLY = {
			'+': (a, b) => a + b,
			'-': (a, b) => a - b,
			'*': (a, b) => a * b,
			'/': (a, b) => a / b
		};
		// Each part is made as `[text, value]`.
		const chain = (part, operators) =>
			fc
				.tuple(part, fc.array(fc.tuple(fc.constantFrom(...operators), part), { maxLength: 2 }))
				.map(([first, rest]) =>
					rest.reduce(
						([text, value], [sign, next]) => [
							`${text} ${sign} ${next[0]}`,
							APPLY[sign](value, next[1])
						],
						first
					)
				);
		const sumOf = (factor) => chain(chain(factor, '*/'), '+-');
		const term = fc
			.constantFrom('2', '0.3', '7', ...Object.keys(referenceHeuristics))
			.map((text) => [text, valueOf(text)]);
		const bracketed = sumOf(term).map(([text, value]) => [`(${text})`, value]);
		const call = fc
			.tuple(fc.constantFrom('max', 'min'), sumOf(term), term)
			.map(([name, a, b]) => [`${name}(${a[0]}, ${b[0]})`, Math[name](a[1], b[1])]);
		fc.assert(
			fc.property(sumOf(fc.oneof(term, bracketed, call)), ([text, value]) => {
				fc.pre(text.length <= 500);
				const { parts, expression } = readFormula(text);
				expect(
					compile(expression)(
						parts.map(({ name }) => valueOf(name)),
						0
					)
				).toBe(value);
			}),
			seeded(300)
		);
	});

	test.each(['astar', 'idastar'])(
		'searches as the same weight does in %s, and promises nothing',
		(algorithm) => {
			for (const weight of [1, 1.1, 3]) {
				const weighted = solve({ ...EIGHT, algorithm, weight });
				const written = solve({ ...EIGHT, algorithm, heuristic: `${weight}*manhattan` });
				expect(untimed(written)).toEqual({ ...untimed(weighted), optimal: false });
			}
		}
	);

	test.each([
		['sum(dx*dx + dy*dy)', true],
		['sum(sqrt(dx*dx + dy*dy))', true],
		['max(manhattan, misplaced)', true],
		['(3*manhattan - misplaced)/2 + 1', true],
		['max(manhattan, 2*misplaced)', false],
		['manhattan - 2*misplaced', false],
		['manhattan/3', false],
		['manhattan*misplaced', false]
	])('%s runs as a table: %s', (formula, isTable) => {
		expect(finish(prepareHeuristic(formula, goal)).hDeltas !== null).toBe(isTable);
	});

	test('may be 500 characters long and no longer', () => {
		const nested = `${'('.repeat(245)}manhattan ${')'.repeat(245)}`;
		expect(solve({ ...EIGHT, heuristic: nested }).length).toBe(26);
		expect(refusalOf(`+${nested}`).message).toMatch(/^heuristic .*501 characters.*500/);
	});

	test('may fall below 0 by rounding alone', () => {
		const heuristic = 'manhattan*0.3 - manhattan*0.1 - manhattan*0.2';
		const options = { start: '713/246/580' };
		expect(solve({ ...options, heuristic }).expanded).toBe(
			solve({ ...options, algorithm: 'ucs' }).expanded
		);
	});
});

describe('a formula is refused', () => {
	test.each([
		'manhattan +',
		'(manhattan',
		'manhattan)',
		'2manhattan',
		'2 manhattan',
		'manhattan, misplaced',
		'manhattan; 1',
		'max()',
		'max + 1',
		'max(1,,2)',
		'max(2 manhattan)',
		'max((2)manhattan)',
		'max(1, min(2 3))',
		'sum()',
		'sum(dx, dy)',
		'sum(dx dy)',
		'sum + 1',
		'()',
		'[1]',
		'manhattan.length',
		'manhattan ? 1 : 2',
		'manhattan = 1'
	])('when incomplete or not arithmetic: %j', (formula) => {
		const { message, problem } = refusalOf(formula);
		expect(problem.cause.code).toBe('formula-syntax');
		expect(message).toContain(formula);
	});

	test.each([
		['2*manhatan', 'manhatan'],
		['sqrt(manhattan)', 'sqrt'],
		['dx + dy', 'dx'],
		['sum(linear-conflict)', 'linear-conflict'],
		['sum(sum(dx))', 'sum'],
		['manhattan(1)', 'manhattan'],
		['manhattan ^ 2', '^'],
		['manhattan % 2', '%'],
		['manhattan > 2', '>'],
		['!manhattan', '!'],
		['1 + true', 'true'],
		['1 + "2"', '"2"'],
		['1 + constructor', 'constructor'],
		['process.exit(1)', '(']
	])('naming the part of %j that it cannot use', (formula, part) => {
		expect(refusalOf(formula).message).toContain(`cannot use “${part}”`);
	});

	test.each([
		['manhattan - 1', 'gives -1'],
		['1/manhattan', 'has no finite value'],
		['manhattan/misplaced', 'has no finite value'],
		['1e999', 'has no finite value']
	])('before any search, if at the goal %j %s', (heuristic, fault) => {
		expect(refusalOf(heuristic).message.replace('−', '-')).toContain(`${fault} at the goal`);
	});

	describe.each(['greedy', 'astar', 'idastar'])('during %s', (algorithm) => {
		test.each([
			['misplaced - manhattan', (misplaced, manhattan) => misplaced - manhattan],
			['manhattan - 2*misplaced', (misplaced, manhattan) => manhattan - 2 * misplaced],
			['max(0, 1/(manhattan - 17))', (_, manhattan) => 1 / (manhattan - 17)],
			['manhattan * 1e12', (_, manhattan) => manhattan * 1e12]
		])('with a board on which %j is no estimate', (heuristic, compute) => {
			const { message, problem } = refusalOf(heuristic, { algorithm });
			const { misplaced, manhattan } = referenceHeuristics;
			const board = parseBoard(problem.board);
			expect(problem.value).toBe(compute(misplaced(board, goal), manhattan(board, goal)));
			expect(problem.value < 0 || problem.value > 1e12).toBe(true);
			expect(message).toContain(`on the board ${problem.board}`);
		});
	});

	test('with a message, whatever the text', () => {
		const unit = fc.constantFrom('manhattan', 'max', 'pdb', 'this', ' ', ...'()()+-*/,.10e[]"?:');
		fc.assert(
			fc.property(fc.string({ unit, maxLength: 8 }), (heuristic) => {
				let outcome;
				try {
					outcome = solve({ start: '123/405', heuristic }).status;
				} catch (error) {
					outcome = `${error.name} ${error.message}`;
				}
				expect(outcome).toMatch(/^solved$|^InputError (?!.*(undefined|NaN|\[object))/);
			}),
			seeded(2000)
		);
	});
});
