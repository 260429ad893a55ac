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
	/** Recording has stopped at `maxNodes`, while the search goes on. */
	truncated: boolean;
	expanded: number;
	generated: number;
	ms: number;
	result: Result | null;
}
