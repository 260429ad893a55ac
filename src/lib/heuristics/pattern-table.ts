import { blankOf, colOf, type Board } from '../puzzle/board.ts';
import type { Build } from '../puzzle/job.ts';
import { neighbours } from '../puzzle/moves.ts';

/** A pattern is the cells of a group's tiles, in this many bits each. */
export const CELL_BITS = 4;
const CELL_MASK = 15;
const STATES_PER_YIELD = 1 << 13;

/**
 * Writes into `table`, for each pattern, the fewest moves of the group's own tiles that bring them
 * to `homes`. Other tiles move for free, so a state is a pattern and the region that the blank is in.
 */
export function* fillPatternTable(goal: Board, homes: number[], table: Uint8Array): Build<void> {
	const size = goal.cells.length;
	const maskOf = (cells: number[]) => cells.reduce((mask, cell) => mask | (1 << cell), 0);
	const cells = [...goal.cells.keys()];
	const everywhere = maskOf(cells);
	const notLeftmost = maskOf(cells.filter((cell) => colOf(goal, cell) > 0));
	const around = Int32Array.from(cells, (cell) => maskOf(neighbours(goal, cell)));
	const patterns = homes.reduce((product, _, placed) => product * (size - placed), 1);
	const patternBits = homes.length * CELL_BITS;
	const { cols } = goal;

	/** By pattern, the cells of the regions entered so far. */
	const entered = new Uint16Array(1 << patternBits);
	// Two numbers a state. A pattern has at most one region more than it has tiles.
	const queue = new Int32Array(patterns * (homes.length + 1) * 2);
	let end = 0;

	function enter(pattern: number, blank: number, free: number, moves: number) {
		let region = 1 << blank;
		for (let before = 0; region !== before;) {
			before = region;
			const sideways = ((region << 1) & notLeftmost) | ((region & notLeftmost) >> 1);
			region |= (sideways | (region << cols) | (region >> cols)) & free;
		}
		if (entered[pattern] === 0) table[pattern] = moves;
		entered[pattern] |= region;
		queue[end++] = pattern | (moves << patternBits);
		queue[end++] = region | (free << 16);
	}

	function leave(state: number) {
		const pattern = queue[state] & ((1 << patternBits) - 1);
		const moves = (queue[state] >> patternBits) + 1;
		const region = queue[state + 1] & 0xffff;
		const free = queue[state + 1] >>> 16;
		for (let shift = 0; shift < patternBits; shift += CELL_BITS) {
			const from = (pattern >> shift) & CELL_MASK;
			for (let targets = around[from] & region; targets !== 0; targets &= targets - 1) {
				const to = 31 - Math.clz32(targets & -targets);
				const next = pattern ^ ((from ^ to) << shift);
				if ((entered[next] & (1 << from)) === 0)
					enter(next, from, free ^ (1 << from) ^ (1 << to), moves);
			}
		}
	}

	const solved = homes.reduce((pattern, cell, index) => pattern | (cell << (index * CELL_BITS)), 0);
	enter(solved, blankOf(goal), everywhere ^ maskOf(homes), 0);
	for (let state = 0; state < end; state += 2) {
		leave(state);
		// How many states there are is known only at the end: about two for each pattern.
		if (state % (STATES_PER_YIELD * 2) === 0) yield Math.min(state / patterns / 4, 1);
	}
}
