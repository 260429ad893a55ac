import type { Task } from '../../search/task.ts';
import { variantsOf, type Bounds, type Match } from '../../study/check/count.ts';
import { shareOut } from '../../study/share-out.ts';
import type { Pool } from '../../worker/pool.ts';

/** The search for conventions that give a student's count. */
export class CountSearch {
	readonly variants: Task[];
	tried = $state(0);
	matches = $state.raw<Match[]>([]);
	usual = $state.raw<{ expanded: number | null; bounds: Bounds | null }>({
		expanded: null,
		bounds: null
	});

	constructor(
		readonly task: Task,
		readonly count: number
	) {
		this.variants = variantsOf(task);
	}

	async run(pool: Pool) {
		this.usual = await pool[0].call<typeof this.usual>((api) => api.usualCounts(this.task));
		await shareOut(this.variants.length, pool, async (worker, from, to) => {
			const found = await worker.call<Match[]>((api) =>
				api.matchesAmong(this.variants.slice(from, to), this.count)
			);
			this.matches = [...this.matches, ...found];
			this.tried += to - from;
		});
	}
}
