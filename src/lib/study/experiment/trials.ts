import type { Heuristic } from '../../heuristics/heuristic.ts';
import { prepareHeuristic } from '../../heuristics/index.ts';
import type { Board } from '../../puzzle/board.ts';
import { finish } from '../../puzzle/job.ts';
import { shuffle } from '../../puzzle/shuffle.ts';
import { createSearch } from '../../search/index.ts';
import { UNSOLVABLE, type Result } from '../../search/search.ts';
import type { ExperimentPlan } from '../../settings/experiment.ts';
import { shortestLength } from '../shortest.ts';
import { FIELDS, OUTCOMES } from './results.ts';
import { startAt } from './starts.ts';

const WARM_UP_MS = 25;
/** Timing every start of a large experiment well would take longer than the experiment. */
const MOST_TIMED = 500;
/** A sample that has every depth equally often can be smaller. */
const TIMED_BY_DEPTH = 100;
const SECONDS_FOR_OPTIMUM = 10;

/** One start in so many is timed. */
export const timingInterval = ({ count, starts }: ExperimentPlan) =>
	count <= MOST_TIMED ? 1 : Math.ceil(count / (starts === 'depth' ? TIMED_BY_DEPTH : MOST_TIMED));

/** The depths take turns. Whole turns are timed, so that early times are not of the shallowest only. */
const isTimed = (plan: ExperimentPlan, start: number) =>
	Math.floor(start / (plan.starts === 'depth' ? plan.depths.length : 1)) % timingInterval(plan) ===
	0;

/** Whether one round is enough. With few nodes, a round of some milliseconds may be all interruption. */
const isLong = (ms: number, { generated }: Result) => ms > (generated > 50_000 ? 20 : 1000);

/** The b for which a uniform tree of this depth, 1 + b + … + b^depth, has as many nodes. */
export function effectiveBranching(generated: number, depth: number): number {
	if (depth === 0) return NaN;
	// Newton's method, from above.
	for (let branching = generated ** (1 / depth); ;) {
		let [nodes, slope] = [1, 0];
		for (let level = 0; level < depth; level++) {
			slope = slope * branching + nodes;
			nodes = nodes * branching + 1;
		}
		const change = (nodes - generated) / slope;
		branching -= change;
		if (change < 1e-9) return branching;
	}
}

/** Browsers blur their clocks, by up to a millisecond. */
function clockTick(): number {
	const next = (after: number) => {
		for (;;) {
			const now = performance.now();
			if (now > after) return now;
		}
	};
	const edge = next(performance.now());
	return next(edge) - edge;
}

/** One worker's part in an experiment. */
export class Trials {
	private readonly heuristics: Heuristic[] = [];
	private readonly leastTimedMs = Math.min(Math.max(clockTick() * 5, 0.5), 3);
	private current: { index: number; board: Board; optimum?: number | null } | null = null;

	constructor(private readonly plan: ExperimentPlan) {}

	/** The rows of `Results` for these runs. */
	run(from: number, to: number): Float64Array {
		const { solvers, goal } = this.plan;
		const rows = new Float64Array((to - from) * FIELDS.length);
		for (let run = from; run < to; run++) {
			const [index, solver] = [Math.floor(run / solvers.length), run % solvers.length];
			if (this.current?.index !== index) this.current = { index, board: startAt(this.plan, index) };
			const start = this.current;
			const { result, ms } = this.measure(solver, start.board, isTimed(this.plan, index));
			const { expanded, generated, maxFrontier, length } = result;
			if (result.optimal) start.optimum = length;
			if (start.optimum === undefined)
				start.optimum = shortestLength(start.board, goal, SECONDS_FOR_OPTIMUM);
			const outcome = OUTCOMES.indexOf(result.limit ?? (length === null ? 'unsolvable' : 'solved'));
			const branching = effectiveBranching(generated, length ?? 0);
			rows.set(
				[
					outcome,
					ms,
					expanded,
					generated,
					maxFrontier,
					length ?? NaN,
					start.optimum ?? NaN,
					branching
				],
				(run - from) * FIELDS.length
			);
		}
		return rows;
	}

	private measure(solver: number, start: Board, timed: boolean): { result: Result; ms: number } {
		const task = { ...this.plan.solvers[solver].task, start };
		const heuristic = (this.heuristics[solver] ??= this.warmUp(solver));
		const solve = () => createSearch(task, null, heuristic)?.advance() ?? UNSOLVABLE;
		if (!timed) return { result: solve(), ms: NaN };
		const round = () => {
			const began = performance.now();
			for (let repeats = 1; ; repeats++) {
				const result = solve();
				const elapsed = performance.now() - began;
				if (elapsed >= this.leastTimedMs) return { result, ms: elapsed / repeats };
			}
		};
		const first = round();
		// A short round can be spoilt by one interruption, so the middle one of three is taken.
		return isLong(first.ms, first.result)
			? first
			: [first, round(), round()].sort((a, b) => a.ms - b.ms)[1];
	}

	/** Builds the tables and lets the compiler settle, neither of which is the search's own time. */
	private warmUp(solver: number): Heuristic {
		const { task } = this.plan.solvers[solver];
		const heuristic = finish(prepareHeuristic(task.heuristic, task.goal));
		for (let seed = 0, end = performance.now() + WARM_UP_MS; performance.now() < end; seed++) {
			const start = shuffle(task.goal, { method: 'walk', moves: 40, seed });
			createSearch({ ...task, start }, null, heuristic)?.advance(Infinity, 2000);
		}
		return heuristic;
	}
}
