import { least, mean, sum } from 'd3';
import type { Algorithm, Task } from '../../search/task.ts';
import type { SolverSummary } from './summary.ts';

/** Solvers are given by name. A ratio is of means, the weaker over the stronger; null if they are alike. */
export type Finding =
	| { code: 'starts'; count: number; meanDepth: number }
	| { code: 'fastest'; solver: string; ms: number; shortest: boolean }
	| { code: 'equally-fast'; solvers: string[]; ms: number }
	| { code: 'manhattan-gain'; algorithm: Algorithm; nodes: number | null; time: number | null }
	| { code: 'longer'; solver: string; length: number; optimum: number }
	| { code: 'growth'; solver: string; factor: number }
	| { code: 'limited'; solver: string; count: number }
	| { code: 'unsolvable'; count: number; firstPlaces: number[] };

const MOST_PLACES = 10;

const within = (factor: number, a: number, b: number) => Math.max(a, b) < Math.min(a, b) * factor;
/** Mean times differ this much from one running to the next, and those of short searches most. */
const withinNoise = (a: number, b: number) => within(Math.min(a, b) < 1 ? 1.5 : 1.2, a, b);

/** The factor by which nodes grow per move: the slope of a least-squares line through their logarithms. */
function growthOf({ byDepth }: SolverSummary): number {
	const points = [...byDepth]
		.filter(([depth]) => depth >= 4)
		.map(([depth, { means }]) => [depth, Math.log(means.generated)]);
	const [meanX = 0, meanY = 0] = [0, 1].map((axis) => mean(points, (point) => point[axis]));
	const slope =
		sum(points, ([x, y]) => (x - meanX) * (y - meanY)) / sum(points, ([x]) => (x - meanX) ** 2);
	return points.length < 3 ? NaN : Math.exp(slope);
}

export function findingsOf(tasks: Task[], names: string[], summaries: SolverSummary[]): Finding[] {
	const solvers = summaries
		.map((summary, index) => ({ ...summary, task: tasks[index], name: names[index] }))
		.filter(({ solved, limited }) => solved + limited > 0);
	// A run cut short would flatter its solver.
	const complete = solvers.filter(({ limited }) => limited === 0);
	const findings: Finding[] = [];

	const depths = [...summaries[0].byDepth];
	const count = sum(depths, ([, { starts }]) => starts);
	if (count > 0)
		findings.push({
			code: 'starts',
			count,
			meanDepth: sum(depths, ([depth, { starts }]) => depth * starts) / count
		});

	const fastest = least(complete, ({ statistics }) => statistics.ms.mean);
	if (fastest && solvers.length > 1) {
		const { ms, excess } = fastest.statistics;
		const equals = complete.filter(({ statistics }) => withinNoise(statistics.ms.mean, ms.mean));
		findings.push(
			equals.length > 1
				? { code: 'equally-fast', solvers: equals.map(({ name }) => name), ms: ms.mean }
				: { code: 'fastest', solver: fastest.name, ms: ms.mean, shortest: !(excess.mean > 0) }
		);
	}

	for (const weak of complete.filter(({ task }) => task.heuristic === 'misplaced')) {
		const twin = JSON.stringify({ ...weak.task, heuristic: 'manhattan' });
		const strong = complete.find(({ task }) => JSON.stringify(task) === twin);
		if (!strong?.statistics.expanded.mean) continue;
		const [nodes, ms] = (['expanded', 'ms'] as const).map(
			(measure) => [weak.statistics[measure].mean, strong.statistics[measure].mean] as const
		);
		findings.push({
			code: 'manhattan-gain',
			algorithm: weak.task.algorithm,
			nodes: within(1.05, ...nodes) ? null : nodes[0] / nodes[1],
			time: withinNoise(...ms) ? null : ms[0] / ms[1]
		});
	}
	for (const {
		name,
		task,
		statistics: { length, excess }
	} of solvers)
		if (excess.mean > 0 || (task.algorithm === 'greedy' && excess.mean === 0))
			findings.push({
				code: 'longer',
				solver: name,
				length: length.mean,
				optimum: length.mean - excess.mean
			});
	for (const solver of complete) {
		const factor = solver.task.algorithm === 'ids' && growthOf(solver);
		if (factor) findings.push({ code: 'growth', solver: solver.name, factor });
	}
	for (const { name, limited } of solvers)
		if (limited > 0) findings.push({ code: 'limited', solver: name, count: limited });
	const { unsolvable } = summaries[0];
	if (unsolvable.length > 0)
		findings.push({
			code: 'unsolvable',
			count: unsolvable.length,
			firstPlaces: unsolvable.slice(0, MOST_PLACES).map((start) => start + 1)
		});
	return findings;
}
