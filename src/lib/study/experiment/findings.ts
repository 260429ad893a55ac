import { least, mean, sum } from 'd3';
import { factsOf, guaranteesOptimal } from '../../search/algorithms/index.ts';
import type { Algorithm, Task } from '../../search/task.ts';
import type { SolverSummary } from './summary.ts';

/** Solvers are given by name. A ratio is of means, the weaker over the stronger; null if they are alike. */
export type Finding =
	| { code: 'cut'; done: number; total: number }
	| { code: 'starts'; count: number; meanDepth: number; of: number }
	| { code: 'fastest'; solver: string; ms: number; optimal: boolean; ofAll: boolean }
	| { code: 'equally-fast'; solvers: string[]; ms: number; ofAll: boolean }
	| {
			code: 'heuristic-gain';
			algorithm: Algorithm;
			strong: string;
			weak: string;
			nodes: number | null;
			time: number | null;
	  }
	| ({ code: 'longer' } & Comparison)
	| ({ code: 'dearer' } & Comparison)
	| { code: 'lucky'; solver: string; cheapest: boolean }
	| { code: 'growth'; solver: string; factor: number }
	| { code: 'stuck'; solver: string; solved: number; stuck: number; of: number }
	| { code: 'limited'; solver: string; count: number }
	| { code: 'unsolvable'; count: number; firstPlaces: number[] };

/** Mean costs, on the `count` starts that a solver solved and whose optimum is known. */
interface Comparison {
	solver: string;
	found: number;
	best: number;
	count: number;
	of: number;
}

type Solver = SolverSummary & { task: Task; name: string };

const MOST_PLACES = 10;
const FEW_STARTS = 20;
/** A long run that hit a limit is timed once, so a busy machine may have stretched it. */
const FAR_BEHIND = 5;

const within = (factor: number, a: number, b: number) => Math.max(a, b) < Math.min(a, b) * factor;
/** Mean times can differ this much from one running to the next. */
const withinNoise = (a: number, b: number) => within(1.25, a, b);
const msOf = ({ statistics }: Solver) => statistics.ms.mean;

export function findingsOf(tasks: Task[], names: string[], summaries: SolverSummary[]): Finding[] {
	const { searched, unsolvable, notRun, byDepth } = summaries[0];
	const solvers = summaries.map((summary, index) => ({
		...summary,
		task: tasks[index],
		name: names[index]
	}));
	// A run that gave up would flatter its solver.
	const complete = solvers.filter(({ solved }) => solved > 0 && solved === searched);
	const findings: Finding[] = [];

	const done = searched + unsolvable.length;
	if (notRun > 0) findings.push({ code: 'cut', done, total: done + notRun });
	const count = sum(byDepth.values(), ({ starts }) => starts);
	const meanDepth = sum(byDepth, ([depth, { starts }]) => depth * starts) / count;
	if (count > 0) findings.push({ code: 'starts', count, meanDepth, of: searched });
	// The starts that a cut leaves out are the slow ones, which can outweigh a few quick ones.
	const isFair = notRun === 0 || searched >= FEW_STARTS;
	if (solvers.length > 1 && isFair) findings.push(...fastestOf(complete, solvers));
	findings.push(...complete.flatMap((solver, index) => gainOf(solver, complete.slice(0, index))));
	for (const { name: solver, solved, stuck } of solvers)
		if (stuck > 0) findings.push({ code: 'stuck', solver, solved, stuck, of: searched });
	findings.push(...solvers.flatMap(qualityOf), ...complete.flatMap(growthOf));
	for (const { name: solver, limited } of solvers)
		if (limited > 0) findings.push({ code: 'limited', solver, count: limited });
	const firstPlaces = unsolvable.slice(0, MOST_PLACES).map((start) => start + 1);
	if (unsolvable.length > 0)
		findings.push({ code: 'unsolvable', count: unsolvable.length, firstPlaces });
	return findings;
}

function fastestOf(complete: Solver[], all: Solver[]): Finding[] {
	const fastest = least(complete, msOf);
	if (!fastest) return [];
	const ms = msOf(fastest);
	const isBehind = (solver: Solver) => msOf(solver) > ms && !withinNoise(msOf(solver), ms);
	const ofAll = all.every((solver) => complete.includes(solver) || msOf(solver) > ms * FAR_BEHIND);
	if (!ofAll && complete.length === 1) return [];
	const equals = complete.filter((solver) => !isBehind(solver)).map(({ name }) => name);
	if (equals.length > 1) return [{ code: 'equally-fast', solvers: equals, ms, ofAll }];
	const optimal = !(fastest.statistics.excess.mean > 0);
	return [{ code: 'fastest', solver: fastest.name, ms, optimal, ofAll }];
}

/** Against the last solver before it that differs only in its heuristic. */
function gainOf(solver: Solver, earlier: Solver[]): Finding[] {
	const rest = ({ task }: Solver) => JSON.stringify({ ...task, heuristic: null });
	const twin = earlier.findLast(
		(other) => rest(other) === rest(solver) && other.task.heuristic !== solver.task.heuristic
	);
	if (!twin) return [];
	const nodesOf = ({ statistics }: Solver) => statistics.expanded.mean;
	const [weak, strong] = nodesOf(twin) < nodesOf(solver) ? [solver, twin] : [twin, solver];
	if (!(nodesOf(strong) > 0) || Number.isNaN(msOf(strong))) return [];
	return [
		{
			code: 'heuristic-gain',
			algorithm: solver.task.algorithm,
			strong: strong.task.heuristic as string,
			weak: weak.task.heuristic as string,
			nodes: within(1.05, nodesOf(weak), nodesOf(strong)) ? null : nodesOf(weak) / nodesOf(strong),
			time: withinNoise(msOf(weak), msOf(strong)) ? null : msOf(weak) / msOf(strong)
		}
	];
}

function qualityOf({ name: solver, task, judged, searched }: Solver): Finding[] {
	const { count, found, best } = judged;
	const inMoves = task.cost === 'unit';
	if (found > best)
		return [{ code: inMoves ? 'longer' : 'dearer', solver, found, best, count, of: searched }];
	const isLucky = count > 0 && count === searched && !guaranteesOptimal(task);
	return isLucky ? [{ code: 'lucky', solver, cheapest: !inMoves }] : [];
}

/** The factor by which nodes grow per move: the slope of a least-squares line through their logarithms. */
function growthOf({ name, task, byDepth }: Solver): Finding[] {
	const points = [...byDepth]
		.filter(([depth]) => depth >= 4)
		.map(([depth, { means }]) => [depth, Math.log(means.generated)]);
	if (factsOf(task.algorithm).picks !== 'within-depth' || points.length < 3) return [];
	const [meanX = 0, meanY = 0] = [0, 1].map((axis) => mean(points, (point) => point[axis]));
	const slope =
		sum(points, ([x, y]) => (x - meanX) * (y - meanY)) / sum(points, ([x]) => (x - meanX) ** 2);
	return [{ code: 'growth', solver: name, factor: Math.exp(slope) }];
}
