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
export const slides = new Int16Array(MOST_CELLS * TURNS_PER_CELL);
export const hDeltas = new Float64Array(MOST_CELLS * slidesOn(MOST_CELLS));

let copied: Float64Array | null = null;

export function layOutDeltas(table: Float64Array) {
	if (table !== copied) hDeltas.set((copied = table));
}

/** Returns a function that puts the board and the path down to `depth` back as they are now. */
export function setAside(size: number, depth: number) {
	const copies = [
		cells.slice(0, size),
		frames.slice(0, (depth + 1) * FRAME),
		estimates.slice(0, depth + 1)
	];
	return () => [cells, frames, estimates].forEach((array, index) => array.set(copies[index]));
}
