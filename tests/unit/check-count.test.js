import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, parseBoard, solve } from '../../src/lib/index.ts';
import { boundsOf } from '../../src/lib/study/check/count/bounds.ts';
import { COUNTINGS } from '../../src/lib/study/check/count/models.ts';
import { Inquiry } from '../../src/lib/study/check/inquiry.ts';
import { boardsOf, puzzles, seeded } from './arbitraries.js';
import { dialogueWith, falseCharges, showsItsSearch } from './check-dialogue.js';
import { countsTheBlank, outputOf } from './check-programs.js';
import { distancesFrom, keyOf, referenceHeuristics } from './reference-search.js';

const SLOW = 180_000;

describe('one count', () => {
	test.each([
		['346258710', 'astar', 181],
		['123458067', 'ucs', 522],
		['182543076', 'astar', 150]
	])(
		'of %s by %s, %i, proves nothing',
		(start, algorithm, count) => {
			const output = `Nodes expanded: ${count}`;
			expect(
				check({ output, start, goal: 'blank-last', algorithm, heuristic: 'manhattan' })
			).toMatchObject({ count, mistakes: [] });
		},
		SLOW
	);

	test(
		'is matched only by searches that give it in the lab too',
		() => {
			const inquiry = new Inquiry(
				{ start: parseBoard('305761248'), algorithm: 'astar', heuristic: 'manhattan' },
				'usual'
			);
			inquiry.add('196');
			const { tracing, explanations } = inquiry.conclude();
			expect(tracing).toBe('open');
			const inLab = explanations.filter(
				({ task, counting, goalTest }) =>
					task && COUNTINGS.indexOf(counting) < 3 && goalTest === 'expansion'
			);
			expect(inLab.length).toBeGreaterThan(1);
			for (const { task, counting } of inLab) {
				const { expanded, generated } = solve(task);
				expect({ expanded, 'with-goal': expanded + 1, generated }[counting]).toBe(196);
			}
		},
		SLOW
	);

	test.each([
		['618402735', { cost: 20, least: 293, most: 711 }],
		['724506831', { cost: 26, least: 1451, most: 4085 }]
	])('has bounds for %s', (start, bounds) => {
		const puzzle = { start: parseBoard(start), goal: parseBoard('012345678') };
		expect(boundsOf(puzzle, 'manhattan', bounds.cost)).toEqual(bounds);
	});

	test.each([
		['Nodes expanded: 2', { least: 8, within: false }],
		['Nodes expanded: 900', null],
		['IDA* expanded 9 nodes', null]
	])(
		'%j of an unnamed search is held to %j',
		(output, bounds) => {
			const { run } = new Inquiry(
				{ start: parseBoard('413726580'), goal: 'blank-last' },
				'usual'
			).add(output);
			expect(run).toMatchObject({ bounds });
		},
		SLOW
	);

	test('has bounds that count the boards by their true f', () => {
		const goals = fc.oneof(boardsOf({ rows: 2, cols: 3 }), boardsOf({ rows: 2, cols: 2 }));
		const heuristics = fc.constantFrom('misplaced', 'manhattan', 'euclidean');
		fc.assert(
			fc.property(puzzles(30, goals), heuristics, ({ start, goal }, heuristic) => {
				const distances = distancesFrom(start);
				const cost = distances.get(keyOf(goal));
				const values = [...distances].map(
					([key, g]) =>
						g + referenceHeuristics[heuristic]({ ...goal, cells: JSON.parse(`[${key}]`) }, goal)
				);
				expect(boundsOf({ start, goal }, heuristic, cost)).toEqual({
					cost,
					least: Math.max(values.filter((f) => f < cost - 1e-9).length, cost),
					most: values.filter((f) => f < cost + 1e-9).length - 1
				});
			}),
			seeded(100)
		);
	});
});

test(
	'the library proves a mistake from the runs that it asks for',
	() => {
		const program = countsTheBlank();
		const runOn = (start) => ({ start, output: outputOf(program, parseBoard(start).cells) });
		const given = { ...runOn('182543076'), goal: 'blank-last', heuristic: 'manhattan', runs: [] };
		expect(check(given).mistakes).toEqual([]);
		while (given.runs.length < 2 && check(given).next) given.runs.push(runOn(check(given).next));
		expect(check(given).mistakes).toContain('blank-counted');
	},
	SLOW
);

// The same measure over many more programs is `node tests/bench/check.js`.
describe('of generated programs', () => {
	const dialogues = (kind, count) =>
		Array.from({ length: count }, (_, seed) => dialogueWith(kind, 5000 + seed));

	test.each(['correct', 'odd'])(
		'no %s one is blamed',
		(kind) => {
			expect(dialogues(kind, 8).flatMap(({ mistakes }) => mistakes)).toEqual([]);
		},
		SLOW
	);

	test(
		'a faulty one that shows its search has its own mistake named within three runs',
		() => {
			const faulty = dialogues('faulty', 20);
			const shown = faulty.filter(({ program }) => showsItsSearch(program));
			const named = shown.filter(({ program, mistakes }) => mistakes.includes(program.mistake));
			expect(faulty.flatMap(falseCharges)).toEqual([]);
			expect(named.length / shown.length).toBeGreaterThanOrEqual(0.95);
		},
		SLOW
	);
});
