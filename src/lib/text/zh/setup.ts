import type { Dictionary } from '../index.ts';

export const setup: Dictionary['setup'] = {
	label: '棋局',
	start: '初始',
	goal: '目标',
	size: '尺寸',
	custom: '自定义',
	otherSize: '其他…',
	shuffle: '打乱',
	edit: '编辑棋局',
	spoken: ({ cells, cols }) =>
		cells
			.map((tile, cell) => (tile || '空格') + ((cell + 1) % cols ? ' ' : '；'))
			.join('')
			.slice(0, -1),
	tile: (tile, row, col) => `${tile || '空格'}，第 ${row + 1} 行第 ${col + 1} 列`
};
