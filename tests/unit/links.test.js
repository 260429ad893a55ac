import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBoard, InputError } from '../../src/lib/index.ts';
import { readLab } from '../../src/lib/settings/lab.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { formatPanels } from '../../src/lib/settings/panels.ts';
import { fromQuery, LAB_NAMES, merged, queryOf, toQuery } from '../../src/lib/settings/query.ts';
import { kebabCase } from '../../src/lib/settings/schema.ts';
import { puzzles, searchSettings, seeded } from './arbitraries.js';
import { asText, messageFor, planFor, taskFor } from './engine-helpers.js';

const throughUrl = (settings) =>
	fromQuery(queryOf(new URL(toQuery(settings), 'https://example.org/')));

describe('a link', () => {
	test('uses kebab-case names and stays readable', () => {
		const settings = { start: '724/506/831', tieBreak: 'fifo', panels: 'bfs;astar:weight=2' };
		const query = '?start=724/506/831&tie-break=fifo&panels=bfs;astar:weight=2';
		expect(toQuery(settings)).toBe(query);
		expect(fromQuery(query)).toEqual(settings);
		expect(toQuery({})).toBe('');
	});

	test('carries any text in any setting through a URL', () => {
		const awkward = fc.constantFrom(...'&=+#?%/,:; \n*é', '%2F', '%3D', '&amp;', '七', '0');
		const settings = fc.dictionary(fc.constantFrom(...LAB_NAMES), fc.string({ unit: awkward }));
		fc.assert(
			fc.property(settings, (given) => {
				expect(throughUrl(given)).toEqual(given);
			}),
			seeded(200)
		);
	});

	test('opens the search that the library would run', () => {
		fc.assert(
			fc.property(puzzles(8), searchSettings(['astar']), ({ start, goal }, settings) => {
				const boards = { start: formatBoard(start), goal: formatBoard(goal) };
				const inPanel = { ...boards, panels: formatPanels([settings]) };
				for (const written of [{ ...boards, ...asText(settings) }, inPanel])
					expect(planLab(readLab(throughUrl(written))).panels.map(({ task }) => task)).toEqual([
						taskFor({ start, goal, ...settings })
					]);
			}),
			seeded(100)
		);
	});

	test.each([
		'utm_source=mail',
		'fbclid=IwAR2',
		'mod=page&model=2&code=12&feed=1&goals=3&stop=never',
		'id=7&page=2&ref=home&state=x',
		'session_id=4&course=cs188'
	])('may hold other sites’ parameters, such as %s', (others) => {
		expect(fromQuery(`?${others}&step=3`)).toEqual({ step: '3' });
	});

	test('may be copied out of HTML source', () => {
		expect(fromQuery('?step=3&amp;tie-break=fifo')).toEqual({ step: '3', tieBreak: 'fifo' });
	});

	test.each([
		['heuristic=manhattan+misplaced', 'manhattan+misplaced'],
		['heuristic=manhattan%20+%20misplaced', 'manhattan+misplaced'],
		['heuristic=(manhattan+1)+(misplaced)', '(manhattan+1)+(misplaced)'],
		['heuristic=manhattan+.5', 'manhattan+.5'],
		['heuristic=max%20(manhattan,%202%20*%20misplaced)', 'max (manhattan, 2 * misplaced)'],
		['panels=astar:manhattan+1:weight=2', 'manhattan+1'],
		['panels=astar:weight=2:heuristic=manhattan+1', 'manhattan+1']
	])('may be typed by hand as %s', (query, heuristic) => {
		expect(planFor(query).panels[0].task.heuristic).toBe(heuristic);
	});

	test('keeps the spaces in a panel’s own board', () => {
		const settings = { panels: 'astar:manhattan+1:goal=1 2 3 8 0 4 7 6 5;bfs' };
		expect(throughUrl(settings)).toEqual(settings);
	});
});

describe('a bad link', () => {
	test.each([
		['tiebreak=fifo', 'tie-break'],
		['maxNodes=10', 'max-nodes'],
		['move_order=LRUD', 'move-order'],
		['hueristic=misplaced', 'heuristic'],
		['strat=123/456/708', 'start'],
		['panel=bfs', 'panels'],
		['algo=bfs', 'algorithm'],
		['goals=blank-first', 'goal'],
		['gol=blank-first', 'goal'],
		['goal:blank-first', 'goal'],
		['steps=12', 'step'],
		['mod=practice', 'mode'],
		['step=3&heuri', 'heuristic']
	])('%s is told that it may mean %s', (query, meant) => {
		expect(messageFor(query)).toContain(`Did you mean ${meant}?`);
	});

	test('keeps its slip and its other settings when one of them is changed', () => {
		const edited = merged(fromQuery('?tiebreak=fifo&step=3&weight=x'), {
			step: undefined,
			speed: '2'
		});
		expect(toQuery(edited)).toBe('?weight=x&speed=2&tiebreak=fifo');
	});

	test('cut short anywhere, either opens or names what is wrong', () => {
		const query =
			'start=724/506/831&goal=blank-first&tie-break=lifo&panels=bfs;astar:max(misplaced,2*manhattan):weight=1.5&step=end';
		let refused = 0;
		for (let length = 0; length <= query.length; length++) {
			const stump = query.slice(0, length);
			try {
				planFor(stump);
			} catch (error) {
				expect(error, stump).toBeInstanceOf(InputError);
				expect(messageFor(stump), stump).toContain(kebabCase(error.problem.setting));
				expect(messageFor(stump), stump).not.toMatch(/undefined|NaN|\[object/);
				refused++;
			}
		}
		expect(refused).toBeGreaterThan(query.length / 2);
	});

	test.each([
		['start=724/506/83', /^start is not a board/],
		['start=', /^start is not a board/],
		['weight=%E0%A4%A', /^weight cannot be/],
		['weight=1e999', /^weight cannot be/],
		['algorithm=__proto__', /^algorithm cannot be/],
		['panels=astar:constructor=1', /^Panel 1: There is no setting “constructor”/]
	])('%s is refused', (query, message) => {
		expect(messageFor(query)).toMatch(message);
	});

	test.each(LAB_NAMES.filter((name) => name !== 'tour'))(
		'with a very long %s gets a short message',
		(name) => {
			for (const unit of ['z', '(', '1,', ';a'])
				expect(messageFor(toQuery({ [name]: unit.repeat(50_000) }).slice(1)).length).toBeLessThan(
					400
				);
		}
	);
});
