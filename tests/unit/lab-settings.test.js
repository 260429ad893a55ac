import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/lib/index.ts';
import { formatPanels, parsePanels } from '../../src/lib/settings/panels.ts';
import { kebabCase } from '../../src/lib/settings/schema.ts';
import { ALGORITHMS, searchSettings, seeded } from './arbitraries.js';
import { errorFrom, messageFor, planFor } from './engine-helpers.js';

describe('panels', () => {
	test('are an algorithm, perhaps a heuristic, then named settings', () => {
		expect(
			parsePanels('bfs; astar:misplaced:tie-break=fifo:weight=1.5 ;dfs:depth-limit=9;', 4)
		).toEqual([
			{ algorithm: 'bfs' },
			{ algorithm: 'astar', heuristic: 'misplaced', tieBreak: 'fifo', weight: 1.5 },
			{ algorithm: 'dfs', depthLimit: 9 }
		]);
	});

	test('survive being written and read', () => {
		const specs = fc.array(searchSettings(), { minLength: 1, maxLength: 4 });
		fc.assert(
			fc.property(specs, (panels) => {
				expect(parsePanels(formatPanels(panels), 4)).toEqual(panels);
			}),
			seeded(100)
		);
	});

	test.each(['', ';', 'bfs;bfs;bfs;bfs;bfs', 'astar:manhattan:fifo', 'astar:weight=1=2'])(
		'cannot be %j',
		(text) => {
			expect(errorFrom(() => parsePanels(text, 4)).problem).toMatchObject({
				code: 'bad-value',
				setting: 'panels'
			});
		}
	);
});

describe('the lab', () => {
	const tasksFor = (query) => planFor(query).panels.map(({ task }) => task);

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
		expect(planFor('step=end&loop&lang=zh-CN&height=480&max-nodes=5,000,000')).toMatchObject({
			step: Infinity,
			loop: true,
			lang: 'zh',
			height: 480,
			shared: { maxNodes: 5_000_000 }
		});
	});

	test.each([
		['tie-break=random', /^tie-break .*low-h, fifo, lifo, .* or java-heap/],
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
		['mode=quiz', /^mode .*explore, practice or present/],
		['level=4', /^level .*1 to 3/],
		['seed=-1', /^seed .*whole number/],
		['height=10', /^height .*200 to 4,000.*auto/],
		['panels=bfs;astar:2*manhatan', /^Panel 2: heuristic .*manhatan/],
		['lang=xx', /^lang .*en/],
		['theme=sepia', /^theme .*light.*dark/]
	])('refuses %s', (query, message) => {
		expect(messageFor(query)).toMatch(message);
	});
});
