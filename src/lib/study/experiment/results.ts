/** What is known of each run. NaN stands for a value that it does not have. */
export const FIELDS = [
	'outcome',
	'ms',
	'expanded',
	'generated',
	'maxFrontier',
	'length',
	'optimum',
	'branching',
	'cost',
	'leastCost'
] as const;
export type Field = (typeof FIELDS)[number];

/** The last three are limits. */
export const OUTCOMES = [
	'not run',
	'unsolvable',
	'solved',
	'stuck',
	'depth',
	'nodes',
	'time'
] as const;
export const [NOT_RUN, UNSOLVABLE, SOLVED, STUCK] = OUTCOMES.keys();
export const isLimit = (outcome: number) => outcome > STUCK;

/**
 * All runs of an experiment, start by start and within that solver by solver. A start is added with
 * all its runs or none, so that the solvers are always compared on the same starts.
 */
export class Results {
	readonly total: number;

	/** `arrivals` numbers the starts from 1 as they came in, and `startsDone` have. */
	constructor(
		readonly starts: number,
		readonly solvers: number,
		readonly values = new Float64Array(starts * solvers * FIELDS.length),
		readonly arrivals = new Int32Array(starts),
		public startsDone = 0
	) {
		this.total = starts * solvers;
	}

	/** The number of runs that are in. */
	get done() {
		return this.startsDone * this.solvers;
	}

	add(firstStart: number, rows: Float64Array) {
		const stride = this.solvers * FIELDS.length;
		this.values.set(rows, firstStart * stride);
		for (let row = 0, start = firstStart; row < rows.length; row += stride, start++)
			if (rows[row] !== NOT_RUN) this.arrivals[start] = ++this.startsDone;
	}

	/** A view that does not see later starts. It also revives results that were stored. */
	static snapshotOf({ starts, solvers, values, arrivals, startsDone }: Results) {
		return new Results(starts, solvers, values, arrivals, startsDone);
	}

	/** Whether a solver stopped at a limit, by start. */
	limited(solver: number): (start: number) => boolean {
		const outcome = this.reader(solver, 'outcome');
		return (start) => isLimit(outcome(start));
	}

	/** One solver's values of a field, by start. Those of a start that is not in are 0. */
	reader(solver: number, field: Field): (start: number) => number {
		const { values, arrivals } = this;
		const offset = solver * FIELDS.length + FIELDS.indexOf(field);
		const stride = this.solvers * FIELDS.length;
		return (start) => (arrivals[start] > this.startsDone ? 0 : values[offset + start * stride]);
	}

	/** The same, with NaN for a run that was not made or had nothing to search. */
	measure(solver: number, field: Field): (start: number) => number {
		const [outcome, value] = [this.reader(solver, 'outcome'), this.reader(solver, field)];
		return (start) => (outcome(start) > UNSOLVABLE ? value(start) : NaN);
	}
}
