import type { Job } from '../puzzle/job.ts';
import type { Span, Trace } from '../trace/trace.ts';
import { Scratch } from './scratch.ts';
import { leafLayout } from './leaf-layout.ts';
import { rowLayout } from './row-layout.ts';
import { tidyLayout } from './tidy-layout.ts';

/** A discarded child. `offset` is its position relative to its parent's. */
export interface Ghost {
	parent: number;
	move: number;
	offset: number;
}

/** Horizontal positions in slots: two nodes of one depth are at least one slot apart. */
export interface Layout extends Span {
	/** Indexed by node − root. */
	x: Float64Array;
	left: number;
	right: number;
	ghosts: Ghost[];
}

const MOST_TIDY = 2000;
export const MOST_WITH_GHOSTS = 300;
/** In a deeper tree, a column per leaf would stretch edges across the whole picture. */
const DEEPEST_BY_LEAVES = 120;

/** Lays out the tree as it stands at a step. Each layout reuses the memory of the one before. */
export class Layouter {
	private readonly scratch = new Scratch();

	*layOut(trace: Trace, step: number, withGhosts: boolean): Job<Layout> {
		const span = trace.spanAt(step);
		const count = span.end - span.root;
		if (count <= MOST_TIDY) return tidyLayout(trace, step, withGhosts && count <= MOST_WITH_GHOSTS);
		const depth = trace.steps.depth[step];
		if (depth <= DEEPEST_BY_LEAVES) return yield* leafLayout(trace, span, this.scratch);
		return yield* rowLayout(trace, span, depth, this.scratch);
	}
}
