/** What is known of each run. NaN stands for a value that it does not have. */
export const FIELDS = [
	'outcome',
	'ms',
	'expanded',
	'generated',
	'maxFrontier',
	'length',
	'optimum',
	'branching'
] as const;
export type Field = (typeof FIELDS)[number];

export const OUTCOMES = ['pending', 'solved', 'unsolvable', 'depth', 'nodes', 'time'] as const;
export const [PENDING, SOLVED, UNSOLVABLE] = OUTCOMES.keys();

/** All runs of an experiment, start by start and within that solver by solver. */
export class Results {
	done = 0;
	readonly total: number;
	private readonly values: Float64Array;

	constructor(
		readonly starts: number,
		readonly solvers: number
	) {
		this.total = starts * solvers;
		this.values = new Float64Array(this.total * FIELDS.length);
	}

	add(firstRun: number, rows: Float64Array) {
		this.values.set(rows, firstRun * FIELDS.length);
		this.done += rows.length / FIELDS.length;
	}

	/** Whether a solver stopped at a limit, by start. */
	limited(solver: number): (start: number) => boolean {
		const outcome = this.reader(solver, 'outcome');
		return (start) => outcome(start) > UNSOLVABLE;
	}

	/**
	 * The solvers whose runs are under way. Runs are handed out in order, so those are the pending ones
	 * that a later run has overtaken, and at least one for each worker.
	 */
	awaited(workers: number): number[] {
		const solvers = new Set<number>();
		let [done, pending] = [0, 0];
		for (let run = 0; run < this.total && (done < this.done || pending < workers); run++) {
			if (this.values[run * FIELDS.length] !== PENDING) done++;
			else {
				solvers.add(run % this.solvers);
				pending++;
			}
		}
		return [...solvers];
	}

	/** One solver's values of a field, by start. */
	reader(solver: number, field: Field): (start: number) => number {
		const { values } = this;
		const [offset, stride] = [
			solver * FIELDS.length + FIELDS.indexOf(field),
			this.solvers * FIELDS.length
		];
		return (start) => values[offset + start * stride];
	}

	/** The same, with NaN for a run that is pending or had nothing to search. */
	measure(solver: number, field: Field): (start: number) => number {
		const [outcome, value] = [this.reader(solver, 'outcome'), this.reader(solver, field)];
		return (start) =>
			outcome(start) === PENDING || outcome(start) === UNSOLVABLE ? NaN : value(start);
	}
}
