import type { solution as english } from '../en/solution.ts';
import type { Translation } from '../index.ts';
import { moves, number, spaced, tileName } from './formats.ts';
import { names } from './names.ts';

export const solution: Translation<typeof english> = {
	title: (name, length) => `${name}：${moves(length)}`,
	progress: (move, length) => `第 ${number(move)} / ${number(length)} 步`,
	move: (tile, move) => spaced(tileName(tile) + names.move[move]),
	estimate: 'h（估计值）',
	left: (exact, costed) => `${exact ? '实际' : '此路径上的'}剩余${costed ? '代价' : '步数'}`,
	position: '移动',
	previous: '上一步',
	next: '下一步',
	play: '播放走法',
	pause: '暂停走法',
	moves: '走法字母',
	readAs: '移动对象',
	ofBlank: '空格',
	ofTiles: '滑块',
	copy: '复制走法',
	export: '导出',
	close: '关闭解法'
};
