import type { Dictionary } from '../index.ts';

export const setup: Dictionary['setup'] = {
	label: 'Bàn cờ',
	start: 'Đầu',
	goal: 'Đích',
	size: 'Cỡ',
	custom: 'Tùy chỉnh',
	otherSize: 'Khác…',
	shuffle: 'Xáo trộn',
	edit: 'Sửa bàn cờ',
	spoken: ({ cells, cols }) =>
		cells
			.map((tile, cell) => (tile || 'trống') + ((cell + 1) % cols ? ' ' : '; '))
			.join('')
			.slice(0, -2),
	tile: (tile, row, col) => `${tile || 'Ô trống'}, hàng ${row + 1}, cột ${col + 1}`
};
