import type { Board } from '../../puzzle/board.ts';
import type { Job } from '../../puzzle/job.ts';
import { isSolvable } from '../../puzzle/parity.ts';
import type { Result } from '../../search/result.ts';
import type { ExperimentPlan } from '../../settings/experiment.ts';
import { readSettings, SEARCH_SETTINGS } from '../../settings/schema.ts';
import { toTask } from '../../settings/to-task.ts';
import { findShortest } from '../shortest.ts';
import { effectiveBranching } from './branching.ts';
import { Contestant } from './contestant.ts';
import { FIELDS, OUTCOMES, UNSOLVABLE } from './results.ts';
import { goalAt, isTimed, startAt, timingInterval } from './starts.ts';
import { MOST_ROUNDS, shortestRound } from './stopwatch.ts';

const MOST_WARM_UPS = 10;
/** The errors of a large sample cancel out. */
const ROUNDS_IN_A_SAMPLE = 5;
const SECONDS_FOR_OPTIMUM = 10;

interface Measured {
	result: Result;
	ms: number;
}

/** One worker's part in an experiment. */
export class Trials {
	/** The solver at work, or null while a start's optimum is sought. */
	busy: number | null = null;
	private readonly contestants: Contestant[];
	/** Finds the least cost where tiles have costs and no solver has proved it. */
	private readonly referee: Contestant | null;
	private readonly roundMs = shortestRound();
	private warm = false;

	/** No search keeps more than `mostNodes`. A start that needs more is left not run. */
	constructor(
		private readonly plan: ExperimentPlan,
		private readonly mostNodes = Infinity
	) {
		const tasks = plan.solvers.map(({ task }) => task);
		this.contestants = tasks.map(
			(task) => new Contestant({ ...task, maxNodes: Math.min(task.maxNodes, mostNodes) })
		);
		const priced = tasks.find(({ cost }) => cost !== 'unit');
		this.referee = priced
			? new Contestant({
					...toTask(readSettings(SEARCH_SETTINGS, { start: plan.goal })),
					cost: priced.cost,
					maxSeconds: SECONDS_FOR_OPTIMUM,
					maxNodes: Math.min(priced.maxNodes, mostNodes, 2_000_000)
				})
			: null;
	}

	/** The rows of `Results` for these starts. */
	*run(from: number, to: number): Job<Float64Array> {
		const { plan, contestants } = this;
		const rows = new Float64Array((to - from) * contestants.length * FIELDS.length);
		for (let index = from; index < to; index++) {
			const [start, goal] = [startAt(plan, index), goalAt(plan, index)];
			let row = (index - from) * contestants.length * FIELDS.length;
			if (plan.starts === 'list' && !isSolvable(start, goal)) {
				for (let run = 0; run < contestants.length; run++)
					rows[row + run * FIELDS.length] = UNSOLVABLE;
				continue;
			}
			yield* this.prepare(goal);
			const runs = yield* this.measure(start, isTimed(plan, index));
			if (!runs) continue;
			const { optimum, cheapest } = yield* this.optima(start, goal, runs);
			for (const [solver, { result, ms }] of runs.entries()) {
				const { expanded, generated, maxFrontier, length, cost } = result;
				const values = [
					OUTCOMES.indexOf(result.limit ?? (result.status as 'solved' | 'stuck')),
					ms,
					expanded,
					generated,
					maxFrontier,
					length ?? NaN,
					optimum ?? NaN,
					effectiveBranching(generated, length ?? 0),
					cost ?? NaN,
					(this.countsMoves(solver) ? optimum : cheapest) ?? NaN
				];
				for (const value of values) rows[row++] = value;
			}
		}
		return rows;
	}

	private countsMoves = (solver: number) => this.contestants[solver].task.cost === 'unit';

	private *prepare(goal: Board): Job {
		for (const contestant of this.contestants) yield* contestant.aimAt(goal);
		// The solvers share code, which is compiled anew for each that comes, so they take turns.
		for (let turn = 0, calm = 0; turn < MOST_WARM_UPS && calm < 3 && !this.warm; turn++) {
			calm++;
			for (const contestant of this.contestants) {
				if (contestant.warmUp()) calm = 0;
				yield;
			}
		}
		this.warm = true;
	}

	/** Each solver's run; null if one needs more than this worker's share of the memory. */
	private *measure(start: Board, timed: boolean): Job<Measured[] | null> {
		const { contestants, plan } = this;
		const watches = timed ? contestants.map((one) => one.stopwatch(start, this.roundMs)) : [];
		const runs: Measured[] = [];
		for (const [solver, contestant] of contestants.entries()) {
			this.busy = solver;
			if (timed) yield* watches[solver].round();
			const result = watches[solver]?.result ?? (yield* contestant.solve(start));
			if (result.limit === 'nodes' && plan.solvers[solver].task.maxNodes > this.mostNodes)
				return null;
			runs.push({ result, ms: NaN });
		}
		const rounds = !timed ? 0 : timingInterval(plan) > 1 ? ROUNDS_IN_A_SAMPLE : MOST_ROUNDS;
		for (let round = 0; round < rounds; round++)
			for (const [solver, watch] of watches.entries()) {
				this.busy = solver;
				if (!watch.settled) yield* watch.round();
				runs[solver].ms = watch.ms;
			}
		return runs;
	}

	/** The fewest moves and the least cost, from a solver that guarantees them if there is one. */
	private *optima(start: Board, goal: Board, runs: Measured[]) {
		const proved = (inMoves: boolean) =>
			runs.find(({ result }, solver) => result.optimal && this.countsMoves(solver) === inMoves)
				?.result.cost;
		this.busy = null;
		const optimum = proved(true) ?? (yield* findShortest(start, goal, SECONDS_FOR_OPTIMUM));
		let cheapest = this.referee && proved(false);
		if (this.referee && cheapest === undefined) {
			yield* this.referee.aimAt(goal);
			cheapest = (yield* this.referee.solve(start)).cost;
		}
		return { optimum, cheapest };
	}
}
