import type { solution as english } from '../en/solution.ts';
import type { Translation } from '../index.ts';
import { moves, number, tileName } from './formats.ts';
import { towards } from './names.ts';

export const solution: Translation<typeof english> = {
	title: (name, length) => `${name}: ${moves(length)}`,
	progress: (move, length) => `Nước ${number(move)} / ${number(length)}`,
	move: (tile, move) => `${tileName(tile)} đi ${towards[move]}`,
	estimate: 'h, ước lượng',
	left: (exact, costed) =>
		`${costed ? 'chi phí' : 'số nước'} ${exact ? 'thật sự còn lại' : 'còn lại trên đường này'}`,
	position: 'Nước đi',
	previous: 'Nước trước',
	next: 'Nước sau',
	play: 'Chạy các nước đi',
	pause: 'Tạm dừng các nước đi',
	moves: 'Nước đi dạng chữ',
	readAs: 'Theo hướng đi của',
	ofBlank: 'ô trống',
	ofTiles: 'ô số',
	copy: 'Chép nước đi',
	export: 'Xuất',
	close: 'Đóng lời giải'
};
