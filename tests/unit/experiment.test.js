import { csvParse, csvParseRows, mean, range } from 'd3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { word } from '../../src/lib/puzzle/input-error.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { planExperiment } from '../../src/lib/settings/experiment.ts';
import { findingsOf } from '../../src/lib/study/experiment/findings.ts';
import { FIELDS, OUTCOMES, Results } from '../../src/lib/study/experiment/results.ts';
import { startAt } from '../../src/lib/study/experiment/starts.ts';
import { summarise } from '../../src/lib/study/experiment/summary.ts';
import { effectiveBranching, Trials } from '../../src/lib/study/experiment/trials.ts';
import { shareOut } from '../../src/lib/study/share-out.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { experiment as words } from '../../src/lib/text/en/site/experiment.ts';
import { depthTable, rawCsv, summaryTable } from '../../src/lib/text/experiment-tables.ts';
import { toCsv, toLatex, toMarkdown } from '../../src/lib/text/tables.ts';
import { distancesFrom, keyOf, referenceSearch } from './reference-search.js';

async function run(settings, workers = 1) {
	const plan = planExperiment(settings);
	const results = new Results(plan.count, plan.solvers.length);
	const pool = range(workers).map(() => new Trials(plan));
	await shareOut(results.total, pool, async (trials, from, to) =>
		results.add(from, trials.run(from, to))
	);
	expect(results.done).toBe(results.total);
	return { plan, results, rows: csvParse([...rawCsv(plan, results)].join('')) };
}

function startsOf(settings) {
	const plan = planExperiment(settings);
	return range(plan.count).map((index) => keyOf(startAt(plan, index)));
}

/** Results made up by hand: for each solver, its runs. */
function resultsOf(...solvers) {
	const results = new Results(solvers[0].length, solvers.length);
	for (const [solver, runs] of solvers.entries())
		for (const [start, { outcome = 'solved', ...run }] of runs.entries()) {
			if (outcome === 'pending') continue;
			const row = { ...run, outcome: OUTCOMES.indexOf(outcome) };
			results.add(
				start * solvers.length + solver,
				Float64Array.from(FIELDS, (field) => row[field])
			);
		}
	return results;
}

describe('runs', () => {
	test('a seed gives the same counts however they are shared out', async () => {
		const counts = async (seed, workers) =>
			(await run({ count: '6', seed }, workers)).rows.map((row) => ({ ...row, ms: null }));
		const alone = await counts('7', 1);
		expect(alone).toHaveLength(30);
		expect(await counts('7', 4)).toEqual(alone);
		expect(await counts('8', 1)).not.toEqual(alone);
	});

	test('each row is what the reference search finds on its board', async () => {
		const panels = 'greedy:misplaced;astar:manhattan;ids';
		const { plan, rows } = await run({ panels, size: '2x3', starts: 'uniform', count: '8' }, 2);
		const distances = distancesFrom(plan.goal);
		expect(rows).toHaveLength(24);
		for (const row of rows) {
			const [start, [algorithm, heuristic]] = [parseBoard(row.board), row.solver.split(':')];
			const { result } = referenceSearch({ start, goal: plan.goal, algorithm, heuristic });
			expect(row).toMatchObject({
				outcome: 'solved',
				expanded: `${result.expanded}`,
				generated: `${result.generated}`,
				max_frontier: `${result.maxFrontier}`,
				length: `${result.length}`,
				optimum: `${distances.get(keyOf(start))}`
			});
		}
	});

	test('limits and unsolvable starts are told apart, and keep their optimum', async () => {
		const panels = 'bfs:max-nodes=20;dfs:depth-limit=2';
		const { rows } = await run({ panels, boards: '724506831\n123456870' });
		expect(rows.map(({ outcome, length, optimum }) => [outcome, length, optimum])).toEqual([
			['nodes limit', '', '20'],
			['depth limit', '', '20'],
			['unsolvable', '', ''],
			['unsolvable', '', '']
		]);
	});

	test('one interruption is not taken for the time of a short search', () => {
		const trials = new Trials(planExperiment({ panels: 'astar', boards: '123456708' }));
		trials.run(0, 1);
		// A clock that gains 5 ms at each reading, and 200 more during the first round.
		let readings = 0;
		const clock = vi.spyOn(performance, 'now');
		onTestFinished(() => clock.mockRestore());
		clock.mockImplementation(() => ++readings * 5 + (readings > 1 ? 200 : 0));
		expect(trials.run(0, 1)[FIELDS.indexOf('ms')]).toBeLessThan(200);
	});

	test('the solvers awaited are those whose runs have been handed out', () => {
		const [pending, solved] = [{ outcome: 'pending' }, {}];
		const results = resultsOf([pending, pending], [solved, pending], [solved, pending]);
		expect([results.awaited(2), results.awaited(3)]).toEqual([[0], [0, 1]]);
	});

	test('a cancelled experiment exports only what is done', () => {
		const plan = planExperiment({ panels: 'astar;bfs' });
		const results = new Results(plan.count, 2);
		results.add(3, new Trials(plan).run(3, 5));
		const rows = csvParse([...rawCsv(plan, results)].join(''));
		expect(rows.map(({ number, solver }) => `${number} ${solver}`)).toEqual([
			'2 bfs',
			'3 astar:manhattan'
		]);
	});
});

describe('starts', () => {
	const distances = distancesFrom(parseBoard('123/456/780'));

	test('"all" is every solvable board once', () => {
		const starts = startsOf({ starts: 'all', panels: 'astar' });
		expect([starts.length, new Set(starts).size]).toEqual([181_440, 181_440]);
		expect(starts.every((key) => distances.has(key))).toBe(true);
	});

	test('depths alone give so many at each exact depth', () => {
		const starts = startsOf({ depths: '0,9-10,31', count: '2' });
		expect(starts.map((key) => distances.get(key))).toEqual([0, 9, 10, 31, 0, 9, 10, 31]);
	});

	test.each([
		['walk', 9],
		['uniform', 22]
	])('a %s start is about %i moves from the goal', (starts, depth) => {
		const depths = startsOf({ starts, count: '3000' }).map((key) => distances.get(key));
		expect(mean(depths)).toBeCloseTo(depth, 0);
	});

	test('a large experiment times every depth alike from the outset', () => {
		const plan = planExperiment({ panels: 'astar', depths: '1-12', count: '100' });
		const results = new Results(plan.count, 1);
		results.add(0, new Trials(plan).run(0, 48));
		const [ms, depth] = [results.measure(0, 'ms'), results.measure(0, 'optimum')];
		const timed = range(48).filter((start) => ms(start) > 0);
		expect(timed.map(depth)).toEqual(range(1, 13));
	});

	test.each([
		[{ starts: 'all', size: '4x4' }, 'too-large-for-exact'],
		[{ count: '400001' }, 'too-many-runs'],
		[{ panels: 'astar:goal=spiral' }, 'not-for-solver'],
		[{ panels: 'bfs;'.repeat(11) }, 'bad-value'],
		[{ depths: '9-4' }, 'bad-value'],
		[{ size: '1x3' }, 'bad-value'],
		[{ starts: 'list' }, 'no-board']
	])('%j is refused', (settings, code) => {
		expect(() => planExperiment(settings)).toThrow(code);
	});
});

describe('statistics', () => {
	test('the effective branching factor', () => {
		expect(effectiveBranching(1 + 3 + 9 + 27, 3)).toBeCloseTo(3, 8);
		expect(effectiveBranching(31, 30)).toBeCloseTo(1, 8);
		// Russell and Norvig's example: 52 nodes besides the start, at depth 5.
		expect(effectiveBranching(53, 5)).toBeCloseTo(1.92, 2);
		expect(effectiveBranching(1, 0)).toBeNaN();
	});

	const summaries = finish(
		summarise(
			resultsOf([
				{ expanded: 2, generated: 10, length: 4, optimum: 4, branching: 1.5, ms: 1 },
				{ expanded: 4, generated: 20, length: 8, optimum: 4, branching: 2.5 },
				{ expanded: 9, generated: 30, length: 12, optimum: 10, branching: 2, ms: 3 },
				{ outcome: 'nodes', expanded: 25, generated: 100, optimum: 10 },
				{ outcome: 'unsolvable', expanded: 0, generated: 0, ms: 0 },
				{ outcome: 'pending', expanded: 0, generated: 0, ms: 0 }
			])
		)
	);

	test('a run at a limit adds its cost, but no length; an unsolvable one adds nothing', () => {
		expect(summaries[0]).toMatchObject({
			solved: 3,
			limited: 1,
			unsolvable: [4],
			statistics: {
				// The deviations are −8, −6, −1 and 15.
				expanded: {
					mean: 10,
					median: 6.5,
					spread: expect.closeTo(Math.sqrt(326 / 3)),
					quartiles: [3.5, 13]
				},
				length: { mean: 8, median: 8, spread: 4 },
				excess: { mean: 2 },
				ms: { mean: 2 }
			}
		});
	});

	test('the tables mark lower bounds, and group by true depth', () => {
		expect(summaryTable(['X'], summaries, en, words).slice(1)).toEqual([
			['X', 'mean', '≥ 2', '≥ 10', '≥ 40', '–', '8', '2', '2'],
			['3 of 4 solved', 'median', '≥ 2', '≥ 6.5', '≥ 25', '–', '8', '2', '2'],
			['1 at a limit', 'std. dev.', '1.41', '10.4', '40.8', '–', '4', '2', '0.5']
		]);
		expect(depthTable(['X'], summaries, en, words).slice(1)).toEqual([
			[4, '2', '15', '2'],
			[10, '2', '≥ 65', '2']
		]);
	});

	test('findings, in which a solver cut short is never the fastest', () => {
		const panels = 'ids;greedy:misplaced;greedy:manhattan;bfs';
		const tasks = planExperiment({ panels }).solvers.map(({ task }) => task);
		const runs = (run) =>
			[4, 6, 8].map((optimum) => ({ optimum, length: optimum, ...run(optimum) }));
		const results = resultsOf(
			runs((depth) => ({ ms: 50, expanded: 1, generated: 7 * 3 ** depth })),
			runs((depth) => ({ ms: 6, expanded: 80, length: depth * 2 })),
			runs(() => ({ ms: 2, expanded: 20 })),
			runs(() => ({ outcome: 'time', ms: 1, expanded: 5, length: NaN }))
		);
		expect(findingsOf(tasks, [...'ABCD'], finish(summarise(results)))).toEqual([
			{ code: 'starts', count: 3, meanDepth: 6 },
			{ code: 'fastest', solver: 'C', ms: 2, shortest: true },
			{ code: 'manhattan-gain', algorithm: 'greedy', nodes: 4, time: 3 },
			{ code: 'longer', solver: 'B', length: 12, optimum: 6 },
			{ code: 'longer', solver: 'C', length: 6, optimum: 6 },
			{ code: 'growth', solver: 'A', factor: expect.closeTo(3) },
			{ code: 'limited', solver: 'D', count: 3 }
		]);
	});

	test.each([
		[
			[0.014, 14],
			[0.01, 10],
			/A and B were fastest, at about the same time.*1.4× fewer.*about the same time/
		],
		[[14, 101], [10, 100], /B was fastest.*about as many nodes.*ran 1.4× faster/],
		[[0.01, 10], [0.02, 20], /A was fastest.*2× more.*ran 2× slower/]
	])('findings do not take noise for a difference: %j against %j', (weak, strong, expected) => {
		const { solvers } = planExperiment({ panels: 'astar:misplaced;astar:manhattan' });
		const results = resultsOf(...[weak, strong].map(([ms, expanded]) => [{ ms, expanded }]));
		const tasks = solvers.map(({ task }) => task);
		const findings = findingsOf(tasks, [...'AB'], finish(summarise(results)));
		expect(findings.map((finding) => word(words.findings, finding)).join(' ')).toMatch(expected);
	});

	test('findings say which starts cannot reach the goal', () => {
		const tasks = planExperiment({ panels: 'astar' }).solvers.map(({ task }) => task);
		const finding = findingsOf(tasks, ['X'], summaries).at(-1);
		expect(word(words.findings, finding)).toContain('cannot reach the goal (number 5 in the list)');
	});
});

describe('text in tables', () => {
	test('CSV keeps commas, quotes and line ends, and starts no spreadsheet formula', () => {
		const plain = ['max(a, b)', 'say "h"', 'two\nlines'];
		const formulas = ['=1+1', '+manhattan', '-manhattan', '@a'];
		expect(csvParseRows(toCsv([plain, formulas, [-1]]))).toEqual([
			plain,
			formulas.map((text) => `'${text}`),
			['-1']
		]);
	});

	test('Markdown', () => {
		expect(
			toMarkdown([
				['A* 2*h', 'a|b'],
				['<b>_x_', '[y]\\']
			]).split('\n')
		).toEqual([
			String.raw`| A\* 2\*h | a\|b |`,
			'| --- | --- |',
			String.raw`| \<b>\_x\_ | \[y]\\ |`,
			''
		]);
	});

	test('LaTeX', () => {
		expect(toLatex([['a_b & 5% #{$}', '≥ \\x^~']])).toContain(
			String.raw`a\_b \& 5\% \#\{\$\} & $\geq$ \textbackslash{}x\textasciicircum{}\textasciitilde{} \\`
		);
	});
});
