import { sameBoard, type Board } from './board.ts';
import type { Build } from './job.ts';

const MOST_GOALS = 4;

/** Builds a table once for each of the last few goals. A build given up halfway is resumed. */
export function perGoal<Table>(build: (goal: Board) => Build<Table>) {
	const entries: { goal: Board; steps: Build<Table>; last?: IteratorResult<number, Table> }[] = [];
	return function* (goal: Board): Build<Table> {
		let entry = entries.find((entry) => sameBoard(entry.goal, goal));
		if (!entry && entries.push((entry = { goal, steps: build(goal) })) > MOST_GOALS)
			entries.shift();
		while (!entry.last?.done) {
			entry.last = entry.steps.next();
			if (!entry.last.done) yield entry.last.value;
		}
		return entry.last.value;
	};
}
