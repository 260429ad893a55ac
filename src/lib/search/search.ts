import type { Heuristic } from '../heuristics/heuristic.ts';
import { MOVE_LETTERS, movesOf, neighbour, OFF_BOARD } from '../puzzle/moves.ts';
import { NO_NODE, type Recorder } from './recorder.ts';
import { guaranteesShortest, type Task } from './task.ts';

export type Limit = 'depth' | 'nodes' | 'time';

export interface Result {
	status: 'solved' | 'unsolvable' | 'limit';
	/** Present only with status `limit`. */
	limit?: Limit;
	length: number | null;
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
	moves: null,
	optimal: false,
	expanded: 0,
	generated: 0,
	maxFrontier: 0,
	maxDepth: 0,
	ms: 0
};

const EXPANSIONS_PER_CLOCK_READING = 4096;

/** Room in `exits` for a cell's four moves and the end mark. */
export const EXITS_PER_CELL = 5;
export const NO_EXIT = -1;

/** What both search loops share: counts, the clock, and running in slices. */
export abstract class Search {
	expanded = 0;
	generated = 1;
	maxFrontier = 0;
	maxDepth = 0;
	ms = 0;
	private ending: Limit | number[] | null = null;
	/** Each cell's legal moves in move order, as `target << 2 | move`. */
	protected readonly exits: Int16Array;

	constructor(
		protected readonly task: Task,
		protected readonly heuristic: Heuristic,
		protected recorder: Recorder | null
	) {
		const order = movesOf(task.moveOrder);
		this.exits = new Int16Array(task.start.cells.length * EXITS_PER_CELL).fill(NO_EXIT);
		for (let cell = 0; cell < task.start.cells.length; cell++) {
			let exit = cell * EXITS_PER_CELL;
			for (const move of order) {
				const target = neighbour(task.start, cell, move);
				if (target !== OFF_BOARD) this.exits[exit++] = (target << 2) | move;
			}
		}
	}

	/** Makes up to `budget` more expansions. */
	protected abstract expandUpTo(budget: number): void;
	/** Tells the recorder that nothing follows. */
	protected abstract endRecording(goal: number): void;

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
		this.endRecording(goal);
	}

	protected giveUp(limit: Limit) {
		this.ending = limit;
		this.endRecording(NO_NODE);
	}

	private resultOf(ending: Limit | number[]): Result {
		const { expanded, generated, maxFrontier, maxDepth, ms } = this;
		const counts = { expanded, generated, maxFrontier, maxDepth, ms };
		if (typeof ending === 'string')
			return {
				status: 'limit',
				limit: ending,
				length: null,
				moves: null,
				optimal: false,
				...counts
			};
		const moves = ending.map((move) => MOVE_LETTERS[move]).join('');
		const optimal = guaranteesShortest(this.task);
		return { status: 'solved', length: moves.length, moves, optimal, ...counts };
	}
}
