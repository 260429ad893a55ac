import type { Dictionary } from '../index.ts';
import { number } from './formats.ts';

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
	read: (shape) => `Đã đọc bàn cờ ${shape}.`,
	solvable: 'Trạng thái đầu tới được đích.',
	unsolvable: 'Trạng thái đầu không tới được đích. Áp dụng để xem vì sao.',
	rareOptions: 'Giới hạn và tùy chọn khác',
	rareValues: 'Quy tắc của các chương trình thực',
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
