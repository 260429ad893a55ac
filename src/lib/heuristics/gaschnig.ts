import { blankOf, placesOf, type Board } from '../puzzle/board.ts';
import type { Estimate } from './heuristic.ts';

export interface Jump {
	tile: number;
	from: number;
	to: number;
}

/** The fewest moves if any tile could jump into the blank. `onJump` hears them in order. */
export function gaschnig(goal: Board, onJump?: (jump: Jump) => void): Estimate {
	const [homes, wanted] = [Uint8Array.from(placesOf(goal)), Uint8Array.from(goal.cells)];
	const blankHome = blankOf(goal);
	const places = new Uint8Array(homes.length);
	return {
		evaluate(cells) {
			for (let cell = 0; cell < places.length; cell++) places[cells[cell]] = cell;
			for (let jumps = 0, blank = places[0], stray = 1; ; jumps++) {
				// The tile that belongs in the blank goes home; if none does, any stray makes way.
				if (blank === blankHome) {
					while (stray < places.length && places[stray] === homes[stray]) stray++;
					if (stray === places.length) return jumps;
				}
				const tile = wanted[blank] || stray;
				const from = places[tile];
				onJump?.({ tile, from, to: blank });
				places[tile] = blank;
				blank = from;
			}
		}
	};
}

export function jumpsOf(board: Board, goal: Board): Jump[] {
	const jumps: Jump[] = [];
	gaschnig(goal, (jump) => jumps.push(jump)).evaluate(board.cells);
	return jumps;
}
