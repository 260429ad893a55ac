import type { GoalName } from '../../puzzle/goals.ts';
import type { Meanings } from '../en/options.ts';
import type { Dictionary } from '../index.ts';
import { allOf, exactly, number } from './formats.ts';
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
			help: 'Một tên, hoặc công thức như max(misplaced, 2*manhattan) hay sum(dx*dx + dy*dy).'
		},
		goal: { label: 'Đích', help: 'Khung này có thể có đích riêng.' },
		moveOrder: {
			label: 'Thứ tự đi',
			help: 'Thứ tự ô trống thử đi lên (U), xuống (D), trái (L), phải (R).'
		},
		tieBreak: { label: 'Phá hòa', help: 'Nút nào được lấy trước khi f bằng nhau.' },
		goalTest: {
			label: 'Kiểm tra đích',
			help: 'Kiểm tra nút khi nó rời biên, hay ngay khi sinh ra.'
		},
		duplicates: {
			label: 'Trùng lặp',
			help: 'Khi nào một nút bị loại vì trùng. Không phải thuật toán nào cũng nhận mọi cách.'
		},
		weight: {
			label: 'Trọng số',
			help: 'f = g + trọng số·h, cho A* và IDA*. Trên 1 thì nhanh hơn, nhưng có thể lỡ lời giải ngắn nhất.'
		},
		cost: {
			label: 'Chi phí nước đi',
			help: 'Mỗi nước cộng bao nhiêu vào g. Khi chi phí khác nhau, lời giải rẻ nhất có thể không ngắn nhất.'
		},
		climb: { label: 'Cách leo', help: 'Leo đồi chuyển sang nút con nào.' },
		sideways: {
			label: 'Nước đi ngang',
			help: 'Số lần liên tiếp leo đồi được chuyển sang nút con có h bằng nút hiện tại.'
		},
		restarts: { label: 'Khởi động lại', help: 'Số lần được đi ngẫu nhiên rồi leo lại khi bị kẹt.' },
		beamWidth: { label: 'Độ rộng chùm', help: 'Số nút mà tìm kiếm chùm giữ lại ở mỗi lớp.' },
		seed: {
			label: 'Hạt giống',
			help: 'Cùng một số cho cùng các nước ngẫu nhiên, khi luyện kim và khi khởi động lại.'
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
