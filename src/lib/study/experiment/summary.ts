import { quantileSorted, sum } from 'd3';
import { inChunks, type Job } from '../../puzzle/job.ts';
import { isLimit, NOT_RUN, OUTCOMES, SOLVED, STUCK, UNSOLVABLE, Results } from './results.ts';

export const MEASURES = [
	'ms',
	'expanded',
	'generated',
	'maxFrontier',
	'length',
	'cost',
	'excess',
	'branching'
] as const;
export type Measure = (typeof MEASURES)[number];

export interface Statistics {
	mean: number;
	median: number;
	/** The sample's standard deviation. */
	spread: number;
	quartiles: [number, number];
}

export interface DepthRow {
	starts: number;
	/** Whether a run stopped at a limit, which makes the costs lower bounds. */
	limited: boolean;
	means: Record<'ms' | 'expanded' | 'generated' | 'branching', number>;
}

export interface SolverSummary {
	/** The starts that all solvers searched, and those that a cut run did not get to. */
	searched: number;
	notRun: number;
	solved: number;
	stuck: number;
	/** Their costs so far are in the statistics, which are then lower bounds. They have no length. */
	limited: number;
	/** The starts that cannot reach the goal, counted from 0. */
	unsolvable: number[];
	statistics: Record<Measure, Statistics>;
	/** The solved starts whose least cost is known, with the means of their cost and of that least. */
	judged: { count: number; found: number; best: number };
	/** By the starts' true distance. */
	byDepth: Map<number, DepthRow>;
}

export function readerOf(results: Results, solver: number, measure: Measure) {
	if (measure !== 'excess') return results.measure(solver, measure);
	const [cost, least] = [results.measure(solver, 'cost'), results.measure(solver, 'leastCost')];
	return (start: number) => cost(start) - least(start);
}

function* statisticsOf(count: number, valueAt: (start: number) => number): Job<Statistics> {
	const all = new Float64Array(count);
	let [known, mean, squares] = [0, 0, 0];
	yield* inChunks(0, count, (from, to) => {
		for (let start = from; start < to; start++) {
			const value = valueAt(start);
			if (Number.isNaN(value)) continue;
			all[known++] = value;
			const off = value - mean;
			mean += off / known;
			squares += off * (value - mean);
		}
	});
	yield;
	const sorted = all.subarray(0, known).sort();
	yield;
	const at = (share: number) => quantileSorted(sorted as unknown as number[], share) ?? NaN;
	return {
		mean: known ? mean : NaN,
		median: at(0.5),
		spread: known > 1 ? Math.sqrt(squares / (known - 1)) : NaN,
		quartiles: [at(0.25), at(0.75)]
	};
}

function* meansByDepth(results: Results, solver: number): Job<SolverSummary['byDepth']> {
	const names = ['ms', 'expanded', 'generated', 'branching'] as const;
	const readers = names.map((name) => results.measure(solver, name));
	const optimum = results.measure(solver, 'optimum');
	const atLimit = results.limited(solver);
	const limited = new Set<number>();
	const totals: { sum: number; count: number }[][] = [];
	yield* inChunks(0, results.starts, (from, to) => {
		for (let start = from; start < to; start++) {
			const depth = optimum(start);
			if (Number.isNaN(depth)) continue;
			if (atLimit(start)) limited.add(depth);
			const row = (totals[depth] ??= names.map(() => ({ sum: 0, count: 0 })));
			for (let index = 0; index < names.length; index++) {
				const value = readers[index](start);
				if (Number.isNaN(value)) continue;
				row[index].sum += value;
				row[index].count++;
			}
		}
	});
	const byDepth: SolverSummary['byDepth'] = new Map();
	totals.forEach((row, depth) => {
		const [ms, expanded, generated, branching] = row.map(({ sum, count }) => sum / count);
		byDepth.set(depth, {
			starts: row[1].count,
			limited: limited.has(depth),
			means: { ms, expanded, generated, branching }
		});
	});
	return byDepth;
}

function* tally(results: Results, solver: number) {
	const outcomeAt = results.reader(solver, 'outcome');
	const [cost, least] = [results.measure(solver, 'cost'), results.measure(solver, 'leastCost')];
	const counts = OUTCOMES.map(() => 0);
	const unsolvable: number[] = [];
	let [count, found, best] = [0, 0, 0];
	yield* inChunks(0, results.starts, (from, to) => {
		for (let start = from; start < to; start++) {
			counts[outcomeAt(start)]++;
			if (outcomeAt(start) === UNSOLVABLE) unsolvable.push(start);
			if (Number.isNaN(cost(start) + least(start))) continue;
			count++;
			found += cost(start);
			best += least(start);
		}
	});
	const limited = sum(counts.filter((_, outcome) => isLimit(outcome)));
	const [notRun, solved, stuck] = [counts[NOT_RUN], counts[SOLVED], counts[STUCK]];
	const judged = { count, found: found / count, best: best / count };
	return { searched: solved + stuck + limited, notRun, solved, stuck, limited, unsolvable, judged };
}

/** Starts that come in meanwhile are left out, as the solvers summed up first would lack them. */
export function* summarise(growing: Results): Job<SolverSummary[]> {
	const results = Results.snapshotOf(growing);
	const summaries = [];
	for (let solver = 0; solver < results.solvers; solver++) {
		const statistics = {} as SolverSummary['statistics'];
		for (const measure of MEASURES)
			statistics[measure] = yield* statisticsOf(results.starts, readerOf(results, solver, measure));
		const byDepth = yield* meansByDepth(results, solver);
		summaries.push({ ...(yield* tally(results, solver)), statistics, byDepth });
	}
	return summaries;
}
