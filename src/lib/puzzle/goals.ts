import type { Board, Shape } from './board.ts';

export const GOAL_NAMES = ['blank-last', 'blank-first', 'spiral'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export function namedGoal(name: GoalName, { rows, cols }: Shape): Board {
	const size = rows * cols;
	const cells = new Array<number>(size).fill(0);
	if (name === 'spiral') fillSpiral(cells, cols);
	else
		for (let tile = 1; tile < size; tile++) cells[name === 'blank-last' ? tile - 1 : tile] = tile;
	return { rows, cols, cells };
}

function fillSpiral(cells: number[], cols: number) {
	let [row, col, down, right] = [0, 0, 0, 1];
	for (let tile = 1; tile < cells.length; tile++) {
		cells[row * cols + col] = tile;
		const ahead = col + right;
		if (ahead < 0 || ahead >= cols || cells[(row + down) * cols + ahead] !== 0)
			[down, right] = [right, -down];
		row += down;
		col += right;
	}
}
