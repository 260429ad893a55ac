import { blankOf, colOf, rowOf, type Board } from '../puzzle/board.ts';

export const MAX_PATTERN_CELLS = 16;
export const GROUPS = 3;
const MOST_PER_GROUP = 5;

/** The best split found for 4×4, as each cell's group, with the blank's home towards the top left. */
const FOUR_BY_FOUR = [0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 2, 1, 0, 2, 2, 2];

/** The home cells of each group of tiles. A small board leaves the later groups empty. */
export function patternGroups(goal: Board): number[][] {
	const blank = blankOf(goal);
	const homes = [...goal.cells.keys()].filter((cell) => cell !== blank);
	const split = (groupOf: (cell: number) => number) =>
		Array.from({ length: GROUPS }, (_, group) => homes.filter((cell) => groupOf(cell) === group));
	if (goal.rows === 4 && goal.cols === 4) {
		const flip = (rowOf(goal, blank) > 1 ? 12 : 0) | (colOf(goal, blank) > 1 ? 3 : 0);
		return split((cell) => FOUR_BY_FOUR[cell ^ flip]);
	}
	// Cutting across the longer side keeps the tiles that get in each other's way together.
	if (goal.cols > goal.rows) homes.sort((a, b) => colOf(goal, a) - colOf(goal, b));
	const groups = Math.ceil(homes.length / MOST_PER_GROUP);
	return split((cell) => Math.floor((homes.indexOf(cell) * groups) / homes.length));
}

/** Each cell's image in a mirror that leaves the goal's blank in place, if there is one. */
export function mirrorOf(goal: Board): number[] | null {
	const { rows, cols, cells } = goal;
	const blank = blankOf(goal);
	const mirrored = (image: (row: number, col: number) => number) =>
		cells.map((_, cell) => image(rowOf(goal, cell), colOf(goal, cell)));
	const mirrors = [
		mirrored((row, col) => row * cols + cols - 1 - col),
		mirrored((row, col) => (rows - 1 - row) * cols + col)
	];
	if (rows === cols)
		mirrors.unshift(
			mirrored((row, col) => col * cols + row),
			mirrored((row, col) => cells.length - 1 - (col * cols + row))
		);
	return mirrors.find((mirror) => mirror[blank] === blank) ?? null;
}
