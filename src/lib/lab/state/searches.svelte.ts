import type { Task } from '../../search/task.ts';
import { FScale } from '../../tree/f-scale.ts';
import { Solver } from '../../worker/solver.ts';
import { Rest } from './rest.ts';
import { Run } from './run.svelte.ts';

/** By this step a search has been on screen for a while, and has outgrown its first colours. */
const LONG_SEARCH = 300_000;

const sameTask = (a: Task, b: Task) => JSON.stringify(a) === JSON.stringify(b);

/** The panels' runs, each on a worker of its own. */
export class Searches {
	runs = $state.raw<Run[]>([]);
	readonly rest = new Rest();
	private lastScale: FScale | null = null;

	private readonly stage = $derived.by(() => {
		if (this.runs.every((run) => run.recorded)) return 'recorded';
		if (!this.runs.every((run) => run.ended || run.lastStep >= 0)) return 'waiting';
		const longest = Math.max(...this.runs.map((run) => run.lastStep));
		return longest < LONG_SEARCH ? 'begun' : 'long';
	});

	/** Made anew at each stage, not with every batch, so that the colours hold still. */
	readonly scale = $derived.by(() => {
		const traces = this.runs.map((run) => run.trace);
		if (this.stage !== 'waiting') this.lastScale = new FScale(traces);
		return this.lastScale;
	});

	/** Keeps the runs whose task is unchanged, and says whether anything else was. */
	run(tasks: Task[]): boolean {
		const spare = [...this.runs];
		const kept = tasks.map((task) => {
			const index = spare.findIndex((run) => sameTask(run.task, task));
			return index < 0 ? null : spare.splice(index, 1)[0];
		});
		if (spare.length === 0 && kept.every((run, index) => run && run === this.runs[index]))
			return false;
		for (const run of spare) run.cancel();
		this.runs = tasks.map(
			(task, index) =>
				kept[index] ?? new Run(task, spare.shift()?.solver ?? new Solver(), this.rest)
		);
		for (const run of spare) run.solver.close();
		return true;
	}

	retry(failed: Run) {
		this.runs = this.runs.map((run) =>
			run === failed ? new Run(run.task, run.solver, this.rest) : run
		);
	}
}
