import type { FormWords } from '../forms.ts';
import { allOf, number } from './formats.ts';

export const forms: FormWords = {
	editor: {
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
	},
	options: {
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
			restarts: {
				label: 'Khởi động lại',
				help: 'Số lần được đi ngẫu nhiên rồi leo lại khi bị kẹt.'
			},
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
		rareOptions: 'Giới hạn và tùy chọn khác',
		rareValues: 'Quy tắc của các chương trình thực'
	},
	unsolvable: {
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
	}
};
