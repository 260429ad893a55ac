import { MAX_SIDE } from '../puzzle/board.ts';
import { EXITS_PER_CELL } from './exits.ts';

// A deepening search works in these arrays, and keeps its own copy between slices. The compiler
// can fix a constant array's address and length, which makes that search much faster.

/** The most nodes on one path. Only the part in use takes up memory. */
export const LONGEST_PATH = 1 << 20;

// One frame of the stack per node on the path.
export const ENTRY = 0; // the exit that led here: blank << 2 | move
export const NEXT_EXIT = 1;
export const NODE = 2;
export const FRAME = 4;

export const cells = new Uint8Array(MAX_SIDE ** 2);
export const exits = new Int16Array(MAX_SIDE ** 2 * EXITS_PER_CELL);
export const stack = new Int32Array(LONGEST_PATH * FRAME);
export const estimates = new Float64Array(LONGEST_PATH);

export const changes = new Float64Array(MAX_SIDE ** 4 * 4);

let copied: Float64Array | null = null;

export function layOutChanges(table: Float64Array) {
	if (table !== copied) changes.set((copied = table));
}

export const blankAt = (depth: number) => stack[depth * FRAME + ENTRY] >> 2;
export const nodeAt = (depth: number) => stack[depth * FRAME + NODE];

/** Returns a function that puts the board and the path down to `depth` back as they are now. */
export function setAside(size: number, depth: number) {
	const copies = [
		cells.slice(0, size),
		stack.slice(0, (depth + 1) * FRAME),
		estimates.slice(0, depth + 1)
	];
	return () => [cells, stack, estimates].forEach((array, index) => array.set(copies[index]));
}
