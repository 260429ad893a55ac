/** To an equal child, into a random walk, or further along one. */
export type Detour = 'sideways' | 'restart' | 'wander';

/** Hears what a search does. Nodes are numbered from 0 in the order they are announced. */
export interface Recorder {
	/** A deepening search starts over; the next node is a fresh copy of the start. */
	iteration(bound: number, expanded: number, generated: number): void;
	node(parent: number, move: number, tile: number, g: number, h: number): void;
	/** `frontier` is the number of nodes that were waiting after the previous expansion. */
	expansion(node: number, frontier: number): void;
	/** The child of `parent` by `move` repeats the board of `twin` and is thrown away. */
	discard(parent: number, move: number, twin: number): void;
	/** `cheaper` reached the board of `node`, which is dropped if it was still waiting. */
	supersede(node: number, cheaper: number): void;
	/** `node` lies at the depth limit or over the bound. */
	cut(node: number): void;
	/** `node` is taken and passed over, since `twin` has expanded its board. */
	skip(node: number, twin: number): void;
	/** A search that keeps only some of its nodes lets go of this one. */
	drop(node: number): void;
	/** A climb goes on from `child`, although it is no lower. */
	detour(child: number, kind: Detour): void;
	/** The goal that is about to be announced holds the board of `twin`, in the other tree. */
	meet(twin: number): void;
	/** The search is about to end at `node`, with nowhere to go. */
	stuck(node: number): void;
	end(goal: number, frontier: number): void;
	/** True once it takes no more nodes; it is still told of iterations. */
	readonly full: boolean;
}

export const NO_NODE = -1;
