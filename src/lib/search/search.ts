import type { Heuristic } from '../heuristics/heuristic.ts';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { guaranteesOptimal } from './algorithms/index.ts';
import type { Task } from './task.ts';

export type Limit = 'depth' | 'nodes' | 'time';

export interface Result {
	status: 'solved' | 'unsolvable' | 'limit' | 'stuck';
	/** Present only with status `limit`. */
	limit?: Limit;
	length: number | null;
	cost: number | null;
	/** The directions in which the blank moves. */
	moves: string | null;
	/** Whether the settings guarantee that the solution is a shortest one. */
	optimal: boolean;
	expanded: number;
	generated: number;
	maxFrontier: number;
	maxDepth: number;
	ms: number;
}

export const UNSOLVABLE: Readonly<Result> = {
	status: 'unsolvable',
	length: null,
	cost: null,
	moves: null,
	optimal: false,
	expanded: 0,
	generated: 0,
	maxFrontier: 0,
	maxDepth: 0,
	ms: 0
};

const EXPANSIONS_PER_CLOCK_READING = 4096;

/** What both search loops share: counts, the clock, and running in slices. */
export abstract class Search {
	expanded = 0;
	generated = 1;
	maxFrontier = 0;
	maxDepth = 0;
	ms = 0;
	private ending: Limit | number[] | null = null;

	protected readonly changes: Float64Array | null;

	constructor(
		protected readonly task: Task,
		protected readonly heuristic: Heuristic,
		protected readonly recorder: Recorder | null
	) {
		this.changes = heuristic.hDeltas;
	}

	/** Makes up to `budget` more expansions. */
	protected abstract expandUpTo(budget: number): void;
	/** Nothing follows: tells the recorder, and lets go of memory. */
	protected abstract end(goal: number): void;

	/** Goes on for about `ms` milliseconds or `expansions` expansions, whichever ends first. */
	advance(ms = Infinity, expansions = Infinity): Result | null {
		const began = performance.now() - this.ms;
		const pauseAt = this.ms + ms;
		const lastExpansion = this.expanded + expansions;
		while (this.ending === null && this.expanded < lastExpansion) {
			this.expandUpTo(Math.min(EXPANSIONS_PER_CLOCK_READING, lastExpansion - this.expanded));
			this.ms = performance.now() - began;
			if (this.ending === null && this.ms >= this.task.maxSeconds * 1000) this.giveUp('time');
			if (this.ms >= pauseAt) break;
		}
		return this.ending && this.resultOf(this.ending);
	}

	protected succeed(goal: number, moves: number[]) {
		this.ending = moves;
		this.end(goal);
	}

	protected giveUp(limit: Limit) {
		this.ending = limit;
		this.end(NO_NODE);
	}

	private resultOf(ending: Limit | number[]): Result {
		const { expanded, generated, maxFrontier, maxDepth, ms } = this;
		const counts = { expanded, generated, maxFrontier, maxDepth, ms };
		if (typeof ending === 'string')
			return {
				status: 'limit',
				limit: ending,
				length: null,
				cost: null,
				moves: null,
				optimal: false,
				...counts
			};
		const moves = ending.map((move) => MOVE_LETTERS[move]).join('');
		const optimal = guaranteesOptimal(this.task);
		return {
			status: 'solved',
			length: moves.length,
			cost: moves.length,
			moves,
			optimal,
			...counts
		};
	}
}
