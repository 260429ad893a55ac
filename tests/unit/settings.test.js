import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, solve } from '../../src/lib/index.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { formatPanels, parsePanels } from '../../src/lib/settings/panels.ts';
import { fromQuery, toQuery } from '../../src/lib/settings/query.ts';
import { kebabCase } from '../../src/lib/settings/schema.ts';
import { describeProblem } from '../../src/lib/text/en/problems.ts';
import { ALGORITHMS, searchSettings, seeded } from './arbitraries.js';

const start = '724/506/831';
const untimed = (result) => ({ ...result, ms: undefined });
const asText = (settings) =>
	Object.fromEntries(
		Object.entries(settings)
			.filter(([, value]) => value !== undefined)
			.map(([name, value]) => [name, String(value)])
	);

function errorFrom(action) {
	try {
		action();
	} catch (error) {
		expect(error).toBeInstanceOf(InputError);
		return error;
	}
	expect.unreachable('it was accepted');
}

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
		['weight', '1,5', ['number from 0']],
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
		['no options', undefined, /start is missing/],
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

describe('panels', () => {
	test('are an algorithm, perhaps a heuristic, then named settings', () => {
		expect(
			parsePanels('bfs; astar:misplaced:tie-break=fifo:weight=1.5 ;dfs:depth-limit=9;')
		).toEqual([
			{ algorithm: 'bfs' },
			{ algorithm: 'astar', heuristic: 'misplaced', tieBreak: 'fifo', weight: '1.5' },
			{ algorithm: 'dfs', depthLimit: '9' }
		]);
	});

	test('survive being written and read', () => {
		const specs = fc.array(searchSettings().map(asText), { minLength: 1, maxLength: 4 });
		fc.assert(
			fc.property(specs, (panels) => {
				expect(parsePanels(formatPanels(panels))).toEqual(panels);
			}),
			seeded(100)
		);
	});

	test.each(['', ';', 'bfs;bfs;bfs;bfs;bfs', 'astar:manhattan:fifo', 'astar:weight=1=2'])(
		'cannot be %j',
		(text) => {
			expect(errorFrom(() => parsePanels(text)).problem).toMatchObject({
				code: 'bad-value',
				setting: 'panels'
			});
		}
	);
});

describe('a link', () => {
	const NAMES = [
		'start',
		'goal',
		'algorithm',
		'heuristic',
		'weight',
		'moveOrder',
		'tieBreak',
		'goalTest',
		'duplicates',
		'depthLimit',
		'maxNodes',
		'maxSeconds',
		'panels',
		'step',
		'autoplay',
		'loop',
		'speed',
		'controls',
		'lang',
		'theme'
	];

	test('uses kebab-case names and stays readable', () => {
		const settings = { start, tieBreak: 'fifo', panels: 'bfs;astar:weight=2' };
		const query = '?start=724/506/831&tie-break=fifo&panels=bfs;astar:weight=2';
		expect(toQuery(settings)).toBe(query);
		expect(fromQuery(query)).toEqual(settings);
		expect(toQuery({})).toBe('');
	});

	test('carries any text in any setting through a URL', () => {
		const awkward = fc.constantFrom(...'&=+#?%/,:; \n*é', '%2F', '%3D', '七', '0');
		const settings = fc.dictionary(fc.constantFrom(...NAMES), fc.string({ unit: awkward }));
		fc.assert(
			fc.property(settings, (given) => {
				const { search } = new URL(toQuery(given), 'https://example.org/');
				expect(fromQuery(search)).toEqual(given);
			}),
			seeded(200)
		);
	});

	test('may hold other sites’ parameters', () => {
		expect(fromQuery('?utm_source=mail&step=3')).toEqual({ step: '3' });
	});
});

describe('the lab', () => {
	const planFor = (query) => planLab(fromQuery(query));
	const tasksFor = (query) => planFor(query).panels.map(({ task }) => task);
	const messageFor = (query) => describeProblem(errorFrom(() => planFor(query)).problem, kebabCase);

	test('opens on A* with two heuristics, under the documented defaults', () => {
		const defaults = {
			algorithm: 'astar',
			weight: 1,
			moveOrder: 'UDLR',
			tieBreak: 'low-h',
			goalTest: 'expansion',
			duplicates: 'cheapest',
			depthLimit: Infinity,
			maxNodes: 2_000_000,
			maxSeconds: 60
		};
		const plan = planFor('');
		expect(tasksFor('')).toMatchObject([
			{ ...defaults, heuristic: 'misplaced' },
			{ ...defaults, heuristic: 'manhattan' }
		]);
		expect(plan).toMatchObject({ step: null, loop: false, speed: 'auto', theme: 'auto' });
		expect(plan.goal.cells).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
		expect(solve({ start: plan.start }).length).toBeGreaterThan(0);
	});

	test.each([
		['algorithm=bfs', { algorithm: 'bfs', heuristic: null }],
		['heuristic=misplaced', { algorithm: 'astar', heuristic: 'misplaced' }],
		['algorithm=greedy&heuristic=misplaced', { algorithm: 'greedy', heuristic: 'misplaced' }]
	])('shows one panel for %s', (query, task) => {
		expect(tasksFor(query)).toMatchObject([task]);
	});

	test.each([
		['bfs', 'first', 'first'],
		['ucs', 'cheapest', 'cheapest'],
		['dfs', 'first', 'path'],
		['ids', 'parent', 'parent'],
		['greedy', 'first', 'cheapest'],
		['astar', 'cheapest', 'cheapest'],
		['idastar', 'parent', 'parent']
	])('gives %s duplicates=%s, or %s under a depth limit', (algorithm, unlimited, limited) => {
		const tasks = tasksFor(`panels=${algorithm};${algorithm}:depth-limit=0`);
		expect(tasks.map(({ duplicates }) => duplicates)).toEqual([unlimited, limited]);
	});

	test('lets a panel’s own settings win over shared ones, in that panel only', () => {
		const shared = 'algorithm=bfs&heuristic=misplaced&weight=2&depth-limit=9';
		expect(
			tasksFor(`${shared}&panels=astar:manhattan:weight=3:depth-limit=none;idastar`)
		).toMatchObject([
			{ algorithm: 'astar', heuristic: 'manhattan', weight: 3, depthLimit: Infinity },
			{ algorithm: 'idastar', heuristic: 'misplaced', weight: 2, depthLimit: 9 }
		]);
	});

	describe.each([
		['heuristic', 'misplaced', ['greedy', 'astar', 'idastar']],
		['weight', '2', ['astar', 'idastar']],
		['tieBreak', 'lifo', ['ucs', 'greedy', 'astar']],
		['duplicates', 'first', ['bfs', 'ucs', 'dfs', 'greedy', 'astar']],
		['duplicates', 'none', ALGORITHMS],
		['goalTest', 'generation', ALGORITHMS]
	])('given %s=%s', (setting, value, takers) => {
		const assignment = `${kebabCase(setting)}=${value}`;
		const others = ALGORITHMS.filter((algorithm) => !takers.includes(algorithm));

		test(`applies it to ${takers.join(', ')}, shared or not`, () => {
			for (const algorithm of takers)
				for (const query of [
					`${assignment}&panels=${algorithm}`,
					`panels=${algorithm}:${assignment}`
				]) {
					const [{ task, skipped }] = planFor(query).panels;
					expect([String(task[setting]), skipped], query).toEqual([value, []]);
				}
		});

		for (const algorithm of others)
			test(`skips ${algorithm} if it is shared, and refuses it as that panel’s own`, () => {
				const [{ task, skipped }] = planFor(`${assignment}&panels=${algorithm}`).panels;
				expect(skipped).toEqual([setting]);
				expect(task).toEqual(tasksFor(`panels=${algorithm}`)[0]);

				const message = messageFor(`panels=astar;${algorithm}:${assignment}`);
				for (const part of ['Panel 2', algorithm, kebabCase(setting), value])
					expect(message).toContain(part);
			});
	});

	test('reads the page’s own settings', () => {
		expect(
			planFor('step=0&autoplay=false&loop=true&speed=2.5&controls=none&theme=dark')
		).toMatchObject({
			step: 0,
			autoplay: false,
			loop: true,
			speed: 2.5,
			controls: 'none',
			theme: 'dark'
		});
		expect(planFor('step=end').step).toBe(Infinity);
	});

	test.each([
		['tie-break=random', /^tie-break .*low-h, fifo or lifo/],
		['weight=heavy&panels=bfs', /^weight .*number/],
		['weight=heavy&panels=astar:weight=2', /^weight .*number/],
		['max-nodes=20000001', /^max-nodes .*20,000,000/],
		['goal=12/30', /^start is 3×3.*goal is 2×2/],
		['panels=astar;bogus', /^Panel 2: algorithm .*bfs.*idastar/],
		['panels=astar:weight=-1', /^Panel 1: weight .*number/],
		['panels=astar;bfs:manhattan', /^Panel 2: bfs .*heuristic/],
		['panels=bfs;astar:tiebreak=fifo', /^Panel 2: .*tiebreak.*tie-break/],
		['step=1.5', /^step .*whole number.*end/],
		['speed=0', /^speed .*auto/],
		['autoplay=yes', /^autoplay .*true or false/],
		['controls=some', /^controls .*full, playback or none/],
		['lang=xx', /^lang .*en/],
		['theme=sepia', /^theme .*light.*dark/]
	])('refuses %s', (query, message) => {
		expect(messageFor(query)).toMatch(message);
	});
});
