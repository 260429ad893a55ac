import type { Board } from './board.ts';
import { neighbours } from './moves.ts';

/** The largest board whose every arrangement is quick to list. */
export const MAX_LISTED_CELLS = 9;

/** The boards 0, 1, 2, … moves from `goal`, each as a number whose digits are its cells. */
export function* layersAround(goal: Board): Generator<number[]> {
	const size = goal.cells.length;
	const digitValue = goal.cells.map((_, cell) => 10 ** (size - 1 - cell));
	const around = goal.cells.map((_, cell) => neighbours(goal, cell));
	const tileAt = (digits: number, cell: number) => Math.floor(digits / digitValue[cell]) % 10;
	// Every move changes the distance by one, so only the previous layer can hold a repeat.
	let previous = new Set<number>();
	let layer = new Set([Number(goal.cells.join(''))]);
	while (layer.size > 0) {
		yield [...layer];
		const next = new Set<number>();
		for (const digits of layer) {
			let blank = 0;
			while (tileAt(digits, blank) !== 0) blank++;
			for (const cell of around[blank]) {
				const moved = digits + tileAt(digits, cell) * (digitValue[blank] - digitValue[cell]);
				if (!previous.has(moved)) next.add(moved);
			}
		}
		[previous, layer] = [layer, next];
	}
}

export const boardOfDigits = (digits: number, { rows, cols }: Board): Board => ({
	rows,
	cols,
	cells: Array.from(String(digits).padStart(rows * cols, '0'), Number)
});
