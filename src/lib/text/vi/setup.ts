import type { GoalName } from '../../puzzle/goals.ts';
import type { Dictionary } from '../index.ts';
import { allOf, number } from './formats.ts';
import { names } from './names.ts';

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
	tile: (tile, row, col) => `${tile || 'Ô trống'}, hàng ${row + 1}, cột ${col + 1}`,
	editing: 'Bàn cờ cần sửa',
	clickTo: 'Thao tác khi bấm vào ô',
	slide: 'Trượt ô',
	swap: 'Đổi chỗ hai ô',
	rows: 'Số hàng',
	cols: 'Số cột',
	type: (role) => `Gõ, dán hoặc thả trạng thái ${role.toLowerCase()}`,
	typeHelp:
		'Nhận mọi cách viết thông dụng: 724/506/831, mỗi hàng một dòng, danh sách trong mã hay các ô bảng tính.',
	openFile: 'Mở tệp',
	unreadableFile: 'Không mở được tệp này.',
	read: (shape) => `Đã đọc bàn cờ ${shape}.`,
	solvable: 'Trạng thái đầu tới được đích.',
	unsolvable: 'Trạng thái đầu không tới được đích. Áp dụng để xem vì sao.',
	apply: 'Áp dụng',
	cancel: 'Hủy',
	random: 'Trạng thái đầu ngẫu nhiên',
	methods: {
		uniform: 'Bất kỳ, miễn giải được',
		walk: 'Đi ngẫu nhiên từ đích',
		exact: 'Đúng khoảng cách (tối đa 10 ô)'
	},
	moves: 'Số nước',
	seed: 'Seed',
	anySeed: 'bất kỳ',
	usedSeed: (seed) => `Đã tạo với seed ${seed}.`
};

export const unsolvable: Dictionary['unsolvable'] = {
	title: 'Không dãy nước đi nào đưa trạng thái đầu này về đích',
	rule: (evenWidth) =>
		'Đọc các ô theo từng hàng. Nghịch thế là một cặp ô có thứ tự ngược với ở đích. ' +
		(evenWidth
			? 'Khi số cột chẵn, mỗi nước lên hay xuống đổi số nghịch thế một lượng lẻ và dời ô trống một hàng, nên tổng hai số giữ nguyên tính chẵn lẻ.'
			: 'Khi số cột lẻ, mọi nước đi đều giữ nguyên tính chẵn lẻ của số nghịch thế.'),
	caption: 'Dưới mỗi ô của trạng thái đầu là các ô đứng sau mà lẽ ra phải đứng trước nó',
	before: (tile, others) =>
		others.length > 0
			? `${tile} đứng trước ${others.join(', ')}`
			: `${tile} không tạo nghịch thế với ô nào sau nó`,
	blankRow: (row, goalRow) => `Ô trống ở hàng ${row + 1}; tại đích nó ở hàng ${goalRow + 1}.`,
	sum(inverted, blankRows) {
		const total = inverted + (blankRows ?? 0);
		return `${number(inverted)} nghịch thế${blankRows === null ? '' : ` + ${blankRows} hàng = ${number(total)}`}: số ${total % 2 ? 'lẻ' : 'chẵn'}. Đích có 0, là số chẵn.`;
	},
	reaches: 'Có thể môn học của bạn dùng đích khác. Trạng thái đầu này tới được:',
	reachesNone: 'Nó không tới được đích nào trong ba đích chuẩn.',
	useGoal: (name) => `Dùng đích ${name.toLowerCase()}`,
	orSwap: 'Cũng có thể do gõ nhầm. Đổi chỗ hai ô số bất kỳ là giải được:',
	swap: (a, b) => `Đổi chỗ ${a} và ${b}`
};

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
