import { moveCost } from '../puzzle/move-cost.ts';
import { MOVE_LETTERS, Replay } from '../puzzle/moves.ts';
import { guaranteesOptimal } from './algorithms/index.ts';
import { NO_NODE } from './recorder.ts';
import { NO_SOLUTION, type Counts, type Limit, type Result } from './result.ts';
import type { Task } from './task.ts';

export { UNSOLVABLE, type Counts, type Limit, type Result } from './result.ts';

/** The moves of a solution and the node that holds the goal, or why there is none. */
export type Ending = { goal: number; moves: number[] } | Limit | 'stuck';

/** One algorithm at work on one task. */
export interface SearchLoop {
	readonly counts: Counts;
	/** How it ends before any expansion, if it does. */
	begin(): Ending | null;
	/** Goes on until it ends, or has made `last` expansions in all. */
	expandUntil(last: number): Ending | null;
	/** Nothing follows: tells the recorder, and lets go of memory. */
	end(goal: number): void;
}

const EXPANSIONS_PER_CLOCK_READING = 4096;

/** Runs a loop in slices and against the clock, and makes a result of its ending. */
export class Search {
	ms = 0;
	private ending: Ending | null = null;

	constructor(
		private readonly task: Task,
		private readonly loop: SearchLoop
	) {
		this.settle(loop.begin());
	}

	get expanded() {
		return this.loop.counts.expanded;
	}

	get generated() {
		return this.loop.counts.generated;
	}

	/** Goes on for about `ms` milliseconds or `expansions` expansions, whichever ends first. */
	advance(ms = Infinity, expansions = Infinity): Result | null {
		const began = performance.now() - this.ms;
		const pauseAt = this.ms + ms;
		const last = this.expanded + expansions;
		while (this.ending === null && this.expanded < last) {
			const pause = Math.min(this.expanded + EXPANSIONS_PER_CLOCK_READING, last);
			const ending = this.loop.expandUntil(pause);
			this.ms = performance.now() - began;
			this.settle(ending ?? (this.ms >= this.task.maxSeconds * 1000 ? 'time' : null));
			if (this.ms >= pauseAt) break;
		}
		return this.ending && this.resultOf(this.ending);
	}

	private settle(ending: Ending | null) {
		this.ending = ending;
		if (ending) this.loop.end(typeof ending === 'string' ? NO_NODE : ending.goal);
	}

	private resultOf(ending: Ending): Result {
		const { task, ms } = this;
		const { expanded, generated, maxFrontier, maxDepth } = this.loop.counts;
		if (typeof ending === 'string') {
			const why =
				ending === 'stuck' ? { status: ending } : { status: 'limit' as const, limit: ending };
			return { ...why, ...NO_SOLUTION, expanded, generated, maxFrontier, maxDepth, ms };
		}
		const replay = new Replay(task.start);
		return {
			status: 'solved',
			length: ending.moves.length,
			cost: ending.moves.reduce((cost, move) => cost + moveCost(task.cost, replay.slide(move)), 0),
			moves: ending.moves.map((move) => MOVE_LETTERS[move]).join(''),
			optimal: guaranteesOptimal(task),
			expanded,
			generated,
			maxFrontier,
			maxDepth,
			ms
		};
	}
}
