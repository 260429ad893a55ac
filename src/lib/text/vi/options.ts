import type { GoalName } from '../../puzzle/goals.ts';
import type { Meanings } from '../en/options.ts';
import type { Dictionary } from '../index.ts';
import { exactly, number } from './formats.ts';
import { names } from './names.ts';

const meanings: Meanings = {
	cost: { unit: 'mỗi nước tốn 1', tile: 'mỗi nước tốn bằng số trên ô' },
	tieBreak: {
		'low-h': 'h nhỏ nhất, rồi cũ nhất',
		fifo: 'cũ nhất trước',
		lifo: 'mới nhất trước',
		'low-g': 'g nhỏ nhất, rồi cũ nhất',
		board: 'dãy ô nhỏ nhất',
		heap: 'như heap của Python hay C++',
		'java-heap': 'như PriorityQueue của Java'
	},
	goalTest: { expansion: 'khi lấy khỏi biên', generation: 'ngay khi sinh ra' },
	duplicates: {
		cheapest: 'đã gặp, trừ khi nay rẻ hơn',
		first: 'đã gặp',
		closed: 'đã mở rộng',
		'closed-children': 'đã mở rộng, xét lúc sinh ra',
		'closed-taken': 'đã mở rộng, xét lúc lấy ra',
		path: 'đã có trên đường đi của nó',
		parent: 'đi ngược nước vừa đi',
		none: 'không bao giờ loại'
	},
	climb: { steepest: 'tới nút con thấp nhất', first: 'tới nút con thấp hơn đầu tiên' }
};

const REPEATS: Meanings['duplicates'] = {
	cheapest: 'loại nút trùng trừ khi rẻ hơn',
	first: 'loại mọi nút trùng',
	closed: 'tập đóng',
	'closed-children': 'tập đóng chỉ xét nút con',
	'closed-taken': 'tập đóng chỉ xét lúc lấy ra',
	path: 'loại nút trùng trên đường đi',
	parent: 'không đi ngược nước vừa đi',
	none: 'giữ mọi nút trùng'
};

export const options: Dictionary['options'] = {
	title: 'Tùy chọn',
	meanings,
	brief: {
		start: (board) => `đầu ${board}`,
		goal: (goal) => `đích ${names.goal[goal as GoalName]?.toLowerCase() ?? goal}`,
		cost: (cost) => meanings.cost[cost],
		weight: (weight) => `trọng số ${exactly(weight)}`,
		beamWidth: (width) => `độ rộng ${number(width)}`,
		climb: (climb) => `đi ${meanings.climb[climb]}`,
		sideways: (moves) => `${number(moves)} nước đi ngang`,
		restarts: (restarts) => `${number(restarts)} lần khởi động lại`,
		seed: (seed) => `hạt giống ${seed}`,
		moveOrder: (order) => `thứ tự đi ${order}`,
		tieBreak: (rule) => `hòa: ${meanings.tieBreak[rule]}`,
		goalTest: (when) => `xét đích ${meanings.goalTest[when]}`,
		duplicates: (rule) => REPEATS[rule],
		depthLimit: (limit) =>
			limit === Infinity ? 'không giới hạn độ sâu' : `giới hạn độ sâu ${number(limit)}`
	}
};
