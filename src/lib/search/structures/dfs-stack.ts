import { VIEWS } from '../../heuristics/tile-groups.ts';
import { MAX_SIDE } from '../../puzzle/board.ts';
import { slidesOn } from '../../puzzle/slide.ts';
import { TURNS_PER_CELL } from './legal-moves.ts';

// A deepening search works in these arrays, and keeps its own copy between slices. The compiler
// can fix a constant array's address and length, which takes a fifth off that search's time.

/** The most nodes on one path. Only the part in use takes up memory. */
export const LONGEST_PATH = 1 << 20;
const MOST_CELLS = MAX_SIDE ** 2;

// One frame per node on the path: the slide that led to it, its place in `slides`, its g, its number.
export const SLIDE = 0;
export const TURN = 1;
export const G = 2;
export const NODE = 3;
export const FRAME = 4;

export const cells = new Uint8Array(MOST_CELLS);
export const frames = new Int32Array(LONGEST_PATH * FRAME);
export const estimates = new Float64Array(LONGEST_PATH);
/** Each view's sum, for a heuristic that takes the larger. */
export const sums = new Int32Array(LONGEST_PATH * VIEWS);
export const slides = new Int16Array(MOST_CELLS * TURNS_PER_CELL);
export const hDeltas = new Float64Array(MOST_CELLS * slidesOn(MOST_CELLS));

/** A search that works in these arrays. */
export interface Tenant {
	/** How much of them it needs kept while another search has them. */
	inUse(): { size: number; depth: number };
}

let tenant: Tenant | null = null;
const setAside = new WeakMap<Tenant, (Uint8Array | Int32Array | Float64Array)[]>();

/** Gives `search` its board and path back. False if it has had the arrays all along. */
export function moveIn(search: Tenant): boolean {
	if (search === tenant) return false;
	if (tenant) {
		const { size, depth } = tenant.inUse();
		setAside.set(tenant, [
			cells.slice(0, size),
			frames.slice(0, (depth + 1) * FRAME),
			estimates.slice(0, depth + 1),
			sums.slice(0, (depth + 1) * VIEWS)
		]);
	}
	setAside
		.get((tenant = search))
		?.forEach((copy, at) => [cells, frames, estimates, sums][at].set(copy));
	return true;
}

export function moveOut(search: Tenant) {
	if (search === tenant) tenant = null;
}
