import { csvParse, csvParseRows, mean, range } from 'd3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseBoard } from '../../src/lib/index.ts';
import { word } from '../../src/lib/puzzle/input-error.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { effectiveBranching } from '../../src/lib/study/experiment/branching.ts';
import { findingsOf } from '../../src/lib/study/experiment/findings.ts';
import { planInFull as planExperiment } from '../../src/lib/study/experiment/plan.ts';
import { FIELDS, OUTCOMES, Results } from '../../src/lib/study/experiment/results.ts';
import { startAt } from '../../src/lib/study/experiment/starts.ts';
import { summarise } from '../../src/lib/study/experiment/summary.ts';
import { Trials } from '../../src/lib/study/experiment/trials.ts';
import { Stopwatch } from '../../src/lib/study/experiment/stopwatch.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { experiment as words } from '../../src/lib/text/en/site/experiment.ts';
import {
	depthTable,
	rawCsv,
	summaryNotes,
	summaryTable
} from '../../src/lib/text/experiment-tables.ts';
import { REPORT_FORMATS } from '../../src/lib/text/report-formats.ts';
import { toCsv, toMarkdown } from '../../src/lib/text/tables.ts';
import { runExperiment } from '../../src/lib/worker/experiment.ts';
import { distancesFrom, keyOf, referenceSearch } from './reference-search.js';

/** A worker in this thread, which may have less memory than it is offered. */
function workerWith(nodes) {
	let trials;
	const api = {
		begin: (plan, share) => (trials = new Trials(plan, share === Infinity ? share : nodes)),
		runTrials: (starts) => finish(trials.run(...starts))
	};
	return { call: async (ask) => ask(api), close: vi.fn() };
}

async function run(settings, workers = 1, nodes = Infinity) {
	const plan = planExperiment(settings);
	const results = new Results(plan.count, plan.solvers.length);
	const pool = range(workers).map(() => workerWith(nodes));
	await runExperiment(plan, pool, results);
	expect(results.done).toBe(results.total);
	const csv = [...rawCsv(plan, results)].join('');
	return { plan, pool, results, csv, rows: csvParse(csv) };
}

function findingsIn(panels, results) {
	const tasks = planExperiment({ panels }).solvers.map(({ task }) => task);
	const findings = findingsOf(tasks, [...'ABCD'], finish(summarise(results)));
	return findings.map((finding) => word(words.findings, finding)).join(' ');
}

function startsOf(settings) {
	const plan = planExperiment(settings);
	return range(plan.count).map((index) => keyOf(startAt(plan, index)));
}

/** Results made up by hand: for each solver, its runs. */
function resultsOf(...solvers) {
	const results = new Results(solvers[0].length, solvers.length);
	for (const start of solvers[0].keys()) {
		const values = solvers.flatMap((runs) => {
			const { outcome = 'solved', ...run } = runs[start];
			const row = {
				cost: run.length,
				leastCost: run.optimum,
				...run,
				outcome: OUTCOMES.indexOf(outcome)
			};
			return FIELDS.map((field) => row[field]);
		});
		results.add(start, Float64Array.from(values));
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

	test('an unsolvable start has empty values, and the CSV reads back with each start once', async () => {
		const settings = {
			panels: 'astar;greedy',
			boards: '123456870\n123456708\n123456708',
			goal: 'blank-first'
		};
		const { plan, csv, rows } = await run(settings);
		expect(Object.values(rows[0]).slice(3, -1).join('')).toBe('unsolvable');
		expect(planExperiment({ boards: csv })).toMatchObject({
			count: 3,
			boards: plan.boards,
			goal: plan.goal
		});
	});

	test('under tile costs, solutions are held against the cheapest, and depths stay in moves', async () => {
		const panels = 'bfs;greedy;astar:cost=unit';
		const { rows, results } = await run({ panels, cost: 'tile', boards: '182543076' });
		expect(rows.map((row) => `${row.optimum} ${row.least_cost}`)).toEqual([
			'14 63',
			'14 63',
			'14 14'
		]);
		expect(Number(rows[1].cost)).toBeGreaterThan(63);
		expect(findingsIn('bfs:cost=tile;greedy:cost=tile;astar', results)).toMatch(
			new RegExp(`B cost .* the cheapest: ${rows[1].cost} against 63`)
		);
	});

	test('a stuck run has its counts, and no length', async () => {
		const { rows } = await run({ panels: 'hill-climbing;beam', boards: '182543076' });
		expect([...rows]).toMatchObject([
			{ outcome: 'stuck', expanded: '2', length: '', optimum: '14' },
			{ outcome: 'solved', expanded: '57', length: '20' }
		]);
	});

	test('each start of a list is solved for its own goal', async () => {
		const boards = '138047562\n358104627\n123674850\n123804765';
		const { rows } = await run({ panels: 'astar', boards, pairs: 'true' });
		expect(rows.map(({ length, optimum }) => `${length} ${optimum}`)).toEqual(['9 9', '6 6']);
	});

	test('a start that outgrows a share of the memory is run alone, to the same counts', async () => {
		const settings = { panels: 'astar;bfs', depths: '2,14', count: '2' };
		const [ample, tight] = [await run(settings, 2), await run(settings, 2, 100)];
		const counts = ({ rows }) => rows.map((row) => ({ ...row, ms: null }));
		expect(counts(tight)).toEqual(counts(ample));
		expect([ample, tight].map(({ pool }) => pool[1].close.mock.calls.length)).toEqual([0, 1]);
	});

	test('a cut experiment says so in its findings and in every export', () => {
		const plan = planExperiment({ panels: 'astar;bfs', count: '3' });
		const results = new Results(plan.count, 2);
		results.add(1, finish(new Trials(plan).run(1, 2)));
		const rows = csvParse([...rawCsv(plan, results)].join(''));
		expect(rows.map(({ outcome, ms }) => `${outcome}${ms && '!'}`).join()).toBe(
			'not run,not run,solved!,solved!,not run,not run'
		);
		const summaries = finish(summarise(results));
		const table = [summaryTable(['A', 'B'], summaries, en, words), summaryNotes(summaries, words)];
		const texts = Object.values(REPORT_FORMATS).map((write) => write(...table));
		for (const text of [...texts, findingsIn('astar;bfs', results)])
			expect(text).toContain('cut short: this covers 1 of 3 starts');
		expect(findingsIn('astar;bfs', results)).not.toContain('fastest');
	});

	test('starts that come in while it is summed up are in no solver’s figures', () => {
		const runs = [{ expanded: 1 }, { outcome: 'not run' }];
		const results = resultsOf(runs, runs);
		const job = summarise(results);
		job.next();
		results.add(1, resultsOf([{ expanded: 9 }], [{ expanded: 9 }]).values);
		expect(finish(job).map(({ statistics }) => statistics.expanded.mean)).toEqual([1, 1]);
	});
});

describe('a stopwatch on a machine that is away for 4 ms after every 3', () => {
	const MS_PER_EXPANSION = 0.001;

	test.each([5, 300, 2000, 50_000])('finds the time of %i expansions', (expansions) => {
		let [now, untilGap] = [0, 1];
		const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
		onTestFinished(() => clock.mockRestore());
		const work = (ms) => {
			now += ms;
			for (untilGap -= ms; untilGap < 0; untilGap += 3) now += 4;
		};
		function begin() {
			let expanded = 0;
			return {
				advance(_, most = Infinity) {
					const more = Math.min(most, expansions - expanded);
					work(more * MS_PER_EXPANSION);
					return (expanded += more) === expansions ? { expanded } : null;
				}
			};
		}
		const watch = new Stopwatch(begin, 500, 0.25);
		for (let round = 0; round < 10 && !watch.settled; round++) {
			finish(watch.round());
			work(0.7);
		}
		expect(watch.ms / (expansions * MS_PER_EXPANSION)).toBeCloseTo(1, 1);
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
		results.add(0, finish(new Trials(plan).run(0, 48)));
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
		[{ depths: '28-32' }, 'no-board-that-far'],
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
				{ outcome: 'not run', expanded: 0, generated: 0, ms: 0 }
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
			['X', 'mean', '≥ 2', '≥ 10', '≥ 40', '–', '8†', '2†', '2†'],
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
			{ code: 'starts', count: 3, meanDepth: 6, of: 3 },
			{ code: 'fastest', solver: 'C', ms: 2, optimal: true, ofAll: false },
			{
				code: 'heuristic-gain',
				algorithm: 'greedy',
				strong: 'manhattan',
				weak: 'misplaced',
				nodes: 4,
				time: 3
			},
			{ code: 'longer', solver: 'B', found: 12, best: 6, count: 3, of: 3 },
			{ code: 'lucky', solver: 'C', cheapest: false },
			{ code: 'growth', solver: 'A', factor: expect.closeTo(3) },
			{ code: 'limited', solver: 'D', count: 3 }
		]);
	});

	test.each([
		[
			[0.012, 14],
			[0.01, 10],
			/A and B were fastest, at about the same time.*1.4× fewer.*about the same time/
		],
		[[14, 101], [10, 100], /B was fastest.*about as many nodes.*ran 1.4× faster/],
		[[0.01, 10], [0.02, 20], /A was fastest.*Misplaced expanded 2× fewer.*ran 2× faster/]
	])('findings do not take noise for a difference: %j against %j', (weak, strong, expected) => {
		const { solvers } = planExperiment({ panels: 'astar:misplaced;astar:manhattan' });
		const results = resultsOf(...[weak, strong].map(([ms, expanded]) => [{ ms, expanded }]));
		const tasks = solvers.map(({ task }) => task);
		const findings = findingsOf(tasks, [...'AB'], finish(summarise(results)));
		expect(findings.map((finding) => word(words.findings, finding)).join(' ')).toMatch(expected);
	});

	test('lengths are compared on the starts whose optimum is known, and no other is called shortest', () => {
		const results = resultsOf(
			[{ length: 249 }, { length: 50, optimum: 40, expanded: 1 }],
			[{ length: 90 }, { length: 40, optimum: 40 }]
		);
		const findings = findingsIn('greedy;astar:weight=3', results);
		expect(findings).toContain('known for 1 of the 2 starts');
		expect(findings).toContain(
			'A were 25% longer than the shortest: 50 moves against 40, on the 1 start'
		);
		expect(findings).not.toContain('every time');
	});

	test('a solver that gets stuck has its share solved, and does not count as fast', () => {
		const quick = [{ ms: 1 }, { outcome: 'stuck', ms: 1 }, { outcome: 'stuck', ms: 1 }];
		const findings = findingsIn(
			'greedy;astar;bfs',
			resultsOf(quick, ...[9, 90].map((ms) => Array(3).fill({ ms })))
		);
		expect(findings).toContain('B was fastest of those that solved every start');
		expect(findings).toContain('A solved 33% of the starts (1 of 3), and got stuck on 2');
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
});
