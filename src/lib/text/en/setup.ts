import type { Board } from '../../puzzle/board.ts';

export const setup = {
	label: 'Boards',
	start: 'Start',
	goal: 'Goal',
	size: 'Size',
	custom: 'Custom',
	otherSize: 'Other…',
	shuffle: 'Shuffle',
	edit: 'Edit boards',
	spoken({ cells, cols }: Board) {
		const words = cells.map((tile, cell) => (tile || 'blank') + ((cell + 1) % cols ? ' ' : '; '));
		return words.join('').slice(0, -2);
	},
	tile: (tile: number, row: number, col: number) =>
		`${tile || 'Blank'}, row ${row + 1}, column ${col + 1}`
};
