import { quantileSorted } from 'd3';
import { inChunks, type Job } from '../../puzzle/job.ts';
import { PENDING, SOLVED, UNSOLVABLE, type Results } from './results.ts';

export const MEASURES = [
	'ms',
	'expanded',
	'generated',
	'maxFrontier',
	'length',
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
	solved: number;
	/** Their costs so far are in the statistics, which are then lower bounds. They have no length. */
	limited: number;
	/** The starts that cannot reach the goal, counted from 0. */
	unsolvable: number[];
	statistics: Record<Measure, Statistics>;
	/** By the starts' true distance. */
	byDepth: Map<number, DepthRow>;
}

export function readerOf(results: Results, solver: number, measure: Measure) {
	if (measure !== 'excess') return results.measure(solver, measure);
	const [length, optimum] = [results.measure(solver, 'length'), results.measure(solver, 'optimum')];
	return (start: number) => length(start) - optimum(start);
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

export function* summarise(results: Results): Job<SolverSummary[]> {
	const summaries = [];
	for (let solver = 0; solver < results.solvers; solver++) {
		const counts = { solved: 0, limited: 0, unsolvable: [] as number[] };
		const outcomeAt = results.reader(solver, 'outcome');
		for (let start = 0; start < results.starts; start++) {
			const outcome = outcomeAt(start);
			if (outcome === SOLVED) counts.solved++;
			else if (outcome === UNSOLVABLE) counts.unsolvable.push(start);
			else if (outcome !== PENDING) counts.limited++;
		}
		const statistics = {} as SolverSummary['statistics'];
		for (const measure of MEASURES)
			statistics[measure] = yield* statisticsOf(results.starts, readerOf(results, solver, measure));
		summaries.push({ ...counts, statistics, byDepth: yield* meansByDepth(results, solver) });
	}
	return summaries;
}
