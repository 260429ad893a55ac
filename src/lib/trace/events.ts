import type { Result } from '../search/search.ts';

/** One row per node, in the order of generation. */
export const nodeColumns = () => ({
	parent: new Int32Array(),
	move: new Uint8Array(),
	tile: new Uint8Array(),
	g: new Int32Array(),
	h: new Float64Array()
});

/** One row per step: an expansion and all that happens before the next. Row 0 is the start. */
export const stepColumns = () => ({
	node: new Int32Array(),
	nodeEnd: new Int32Array(),
	noteEnd: new Int32Array(),
	frontier: new Int32Array()
});

/** The child of `node` by `move` was discarded as a duplicate of `other`. */
export const DISCARD = 0;
/** The new node `other` reached the board of `node` more cheaply. */
export const SUPERSEDE = 1;
/** `node` lay at the depth limit or over the bound. */
export const CUT_OFF = 2;
/** `node` was taken and passed over, since `other` had expanded its board. */
export const SKIP = 3;
/** A beam, a climb or annealing did not keep `node`. */
export const DROP = 4;
/** A climb moved to `node`: an equal child, the first of a random walk, or a later one. */
export const SIDEWAYS = 5;
export const RESTART = 6;
export const WANDER = 7;

/** One row per event that adds no node. */
export const noteColumns = () => ({
	kind: new Uint8Array(),
	node: new Int32Array(),
	other: new Int32Array(),
	move: new Uint8Array()
});

export interface Iteration {
	bound: number;
	/** The counts when it began. */
	expanded: number;
	generated: number;
}

/** What a search has done since the last batch. */
export interface Batch {
	nodes: ReturnType<typeof nodeColumns>;
	steps: ReturnType<typeof stepColumns>;
	notes: ReturnType<typeof noteColumns>;
	iterations: Iteration[];
	goal: number;
	/** The node of the other tree that holds the goal node's board. */
	met: number;
	stuck: number;
	/** How many of the first steps were dictated, and not chosen by the search. */
	given?: number;
	/** Recording has stopped at `maxNodes`, while the search goes on. */
	truncated: boolean;
	expanded: number;
	generated: number;
	ms: number;
	result: Result | null;
}

/** A batch, or while the heuristic's tables are being built, the share of them that is done. */
export type Report = Batch | number;

/** What a panel plays. Its last batch has a result. */
export type BatchSource = (signal: AbortSignal) => AsyncIterable<Report> | Iterable<Report>;
