import type { Task } from '../../search/task.ts';
import type { BatchSource } from '../../trace/events.ts';

import { Rest } from './rest.ts';
import { Run } from './run.svelte.ts';

const sameTask = (a: Task, b: Task) => JSON.stringify(a) === JSON.stringify(b);

/** The panels' runs. */
export class Searches {
	runs = $state.raw<Run[]>([]);
	readonly rest = new Rest();
	private readonly sources = new WeakMap<Run, BatchSource | undefined>();

	/**
	 * Keeps the runs whose task and source are unchanged, and says whether anything else was.
	 * A panel without a source of its own is searched by the solver.
	 */
	run(tasks: Task[], sources: (BatchSource | undefined)[] = []): boolean {
		const spare = [...this.runs];
		const kept = tasks.map((task, panel) => {
			const index = spare.findIndex(
				(run) => sameTask(run.task, task) && this.sources.get(run) === sources[panel]
			);
			return index < 0 ? null : spare.splice(index, 1)[0];
		});
		if (spare.length === 0 && kept.every((run, index) => run && run === this.runs[index]))
			return false;
		for (const run of spare) run.cancel();
		this.runs = tasks.map((task, panel) => kept[panel] ?? this.start(task, sources[panel]));
		return true;
	}

	retry(failed: Run) {
		this.runs = this.runs.map((run) =>
			run === failed ? this.start(run.task, this.sources.get(run)) : run
		);
	}

	private start(task: Task, source?: BatchSource) {
		const run = new Run(task, this.rest, source);
		this.sources.set(run, source);
		return run;
	}
}
