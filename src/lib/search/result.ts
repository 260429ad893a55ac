export type Limit = 'depth' | 'nodes' | 'time';

export interface Counts {
	expanded: number;
	generated: number;
	maxFrontier: number;
	maxDepth: number;
}

export interface Result extends Counts {
	status: 'solved' | 'unsolvable' | 'limit' | 'stuck';
	/** Present only with status `limit`. */
	limit?: Limit;
	length: number | null;
	/** What the solution's moves cost in all. */
	cost: number | null;
	/** The directions in which the blank moves. */
	moves: string | null;
	/** Whether the settings guarantee that no solution costs less. */
	optimal: boolean;
	ms: number;
}

export const NO_SOLUTION = { length: null, cost: null, moves: null, optimal: false };

export const UNSOLVABLE: Readonly<Result> = {
	status: 'unsolvable',
	...NO_SOLUTION,
	expanded: 0,
	generated: 0,
	maxFrontier: 0,
	maxDepth: 0,
	ms: 0
};
