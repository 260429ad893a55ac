import type { GoalName } from '../../puzzle/goals.ts';
import type { Dictionary } from '../index.ts';
import { allOf, number } from './formats.ts';
import { names } from './names.ts';

const BRIEFLY: Record<string, string> = {
	'low-h': 'h nhỏ',
	fifo: 'cũ nhất',
	lifo: 'mới nhất',
	expansion: 'mở rộng',
	generation: 'sinh',
	cheapest: 'giữ rẻ nhất',
	first: 'giữ nút đầu',
	path: 'xét đường đi',
	parent: 'xét nút cha',
	none: 'không xét'
} satisfies Record<keyof Dictionary['options']['values'], string>;

export const options: Dictionary['options'] = {
	title: 'Tùy chọn',
	scope: 'Áp dụng cho',
	allPanels: 'Mọi khung',
	inherit: (value) => `Như mọi khung (${value})`,
	byAlgorithm: 'theo thuật toán',
	none: 'không',
	overridden: (panels) => `Đã đặt riêng cho ${allOf(panels)}.`,
	done: 'Xong',
	fields: {
		heuristic: {
			label: 'Heuristic',
			help: 'Một tên, hoặc công thức dùng + - * / max min, như max(misplaced, 2*manhattan).'
		},
		goal: { label: 'Đích', help: 'Khung này có thể có đích riêng.' },
		moveOrder: {
			label: 'Thứ tự đi',
			help: 'Thứ tự ô trống thử đi lên (U), xuống (D), trái (L), phải (R).'
		},
		tieBreak: {
			label: 'Phá hòa',
			help: 'Nút nào được lấy trước khi f bằng nhau. Dùng cho UCS, tham lam và A*.'
		},
		goalTest: {
			label: 'Kiểm tra đích',
			help: 'Kiểm tra nút khi nó rời biên, hay ngay khi sinh ra.'
		},
		duplicates: {
			label: 'Trùng lặp',
			help: 'Khi nào nút con bị loại vì trùng. IDS và IDA* chỉ nhận ba cách cuối.'
		},
		weight: {
			label: 'Trọng số',
			help: 'f = g + trọng số·h, cho A* và IDA*. Trên 1 thì nhanh hơn, nhưng có thể lỡ lời giải ngắn nhất.'
		},
		depthLimit: {
			label: 'Giới hạn độ sâu',
			help: 'Nút ở độ sâu này được kiểm tra nhưng không mở rộng.'
		},
		maxNodes: {
			label: 'Giới hạn nút',
			help: `Số nút tối đa một lần tìm được lưu, không quá ${number(20_000_000)}.`
		},
		maxSeconds: { label: 'Giới hạn thời gian', help: 'Số giây tối đa một lần tìm được chạy.' }
	},
	values: {
		'low-h': 'h nhỏ nhất, rồi cũ nhất',
		fifo: 'cũ nhất trước',
		lifo: 'mới nhất trước',
		expansion: 'khi lấy khỏi biên',
		generation: 'ngay khi sinh ra',
		cheapest: 'đã gặp, trừ khi nay rẻ hơn',
		first: 'đã gặp',
		path: 'đã có trên đường đi của nó',
		parent: 'đi ngược nước vừa đi',
		none: 'không bao giờ loại'
	},
	brief: {
		start: (board) => `đầu ${board}`,
		goal: (goal) => `đích ${names.goal[goal as GoalName] ?? goal}`,
		weight: (weight) => `trọng số ${weight}`,
		moveOrder: (order) => `thứ tự ${order}`,
		tieBreak: (rule) => `hòa: ${BRIEFLY[rule]}`,
		goalTest: (when) => `xét đích khi ${BRIEFLY[when]}`,
		duplicates: (rule) => `trùng: ${BRIEFLY[rule]}`,
		depthLimit: (limit) =>
			limit === 'Infinity' ? 'không giới hạn độ sâu' : `giới hạn độ sâu ${limit}`
	}
};
