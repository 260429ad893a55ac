import { formatBoard } from '../../../puzzle/board.ts';
import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number } from '../formats.ts';
import { towards } from '../names.ts';

export const check: SiteDictionary['check'] = {
	intro:
		'Nhập bàn cờ trong bài tập và kết quả chương trình của bạn in ra. Không dữ liệu nào rời khỏi trình duyệt.',
	what: 'Cần kiểm tra gì',
	tabs: { solution: 'Lời giải', count: 'Sao số nút lại khác?', order: 'Thứ tự mở rộng' },
	algorithm: 'Thuật toán',
	check: 'Kiểm tra',
	sample: 'Điền ví dụ',
	unsolvable:
		'Trạng thái đầu này không tới được đích này, nên không chương trình nào giải được. Đây có đúng là đích mà môn học của bạn dùng không?',

	solution: {
		label: 'Lời giải của bạn',
		help: 'Hướng đi của ô trống hay của ô số (LURD, hoặc “left, up”), số của các ô được trượt, hoặc các bàn cờ dọc đường đi.',
		readAs: {
			blank: 'Hiểu là hướng đi của ô trống.',
			'tile-moves':
				'Hiểu là hướng đi của ô số, vì như vậy đi được xa hơn so với hướng của ô trống.',
			tiles: 'Hiểu là số của các ô được trượt.',
			boards: 'Hiểu là một dãy bàn cờ.'
		},
		legal: (count) => `Hợp lệ: ${count === 1 ? 'nước này' : `cả ${moves(count)} đều`} đi được.`,
		illegalAt: (move) => `Nước thứ ${number(move)} không hợp lệ.`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `Không ô nào đi ${towards[move]} vào ô trống được.`
					: `Ô trống không thể đi ${towards[move]}: nó đã ở sát mép.`,
			'not-beside-blank': ({ tile }) => `Ô ${tile} không kề ô trống.`,
			'no-such-tile': ({ tile }) => `Bàn cờ này không có ô ${tile}.`,
			'not-one-move': ({ board }) =>
				`Không thể tới ${formatBoard(board)} bằng một nước từ bàn cờ trước nó.`
		},
		reaches: 'Nó tới được đích.',
		missesGoal: 'Nó không tới đích.',
		otherGoal: (goal) =>
			`Nó kết thúc ở một đích chuẩn khác, “${goal}”. Môn học của bạn có dùng đích đó không?`,
		useGoal: 'Kiểm tra với đích đó',
		shortest: (length) => `Đây là lời giải ngắn nhất: ${moves(length)}.`,
		longer: (length, shortest) =>
			`Chưa ngắn nhất: ${moves(length)}, trong khi chỉ cần ${moves(shortest)}.`,
		unknown: 'Không kịp tìm ra độ dài ngắn nhất.',
		detour: (move) => `Nước thứ ${number(move)} là nước đầu tiên đi xa đích hơn.`,
		before: (move) => `Trước nước thứ ${number(move)}`,
		end: 'Trạng thái cuối'
	},

	count: {
		label: 'Số nút chương trình của bạn mở rộng',
		progress: (done, total) => `Đã thử ${number(done)} / ${number(total)} tổ hợp`,
		ours: (count) => `Với quy ước mặc định, Slidestar mở rộng ${nodes(count)}.`,
		bounds: (least, most, cost) =>
			`Ở đây, mọi A* trên đồ thị cài đặt đúng và kiểm tra đích khi mở rộng đều mở rộng từ ${number(least)} đến ${nodes(most)}: ít nhất là mọi nút có f nhỏ hơn C* = ${cost}, nhiều nhất là mọi nút có f ≤ C*, trừ đích.`,
		within: 'Số của bạn nằm trong khoảng đó.',
		below:
			'Số của bạn thấp hơn khoảng đó: h có ước lượng vượt thực tế, hay việc tìm có dừng sớm không?',
		above:
			'Số của bạn cao hơn khoảng đó: bạn có đếm cả đích, hay mở rộng một trạng thái nhiều lần không?',
		found: (count, ways) => `${number(ways)} cách cho ra ${number(count)}`,
		none: (count) => `Không quy ước hay lỗi thường gặp nào cho ra ${number(count)}`,
		onlyMistakes: (count) => `Mọi cách tìm được để ra ${number(count)} đều có lỗi`,
		mistakes: {
			blank: 'Lỗi: ô trống không phải ô số, tính cả nó thì h có thể vượt thực tế.',
			pairs: 'Lỗi: cộng 2 cho mọi cặp ngược thì h có thể vượt thực tế.',
			dropped: 'Lỗi: bỏ đường rẻ hơn có thể khiến A* lỡ mất lời giải ngắn nhất.'
		},
		causes: {
			heap: 'Heap nhị phân thông thường phá hòa theo thứ tự riêng, không luật nào ở đây mô phỏng được.',
			seenLate:
				'Có một nguyên nhân thường gặp không được thử ở đây: chỉ đánh dấu trạng thái là đã gặp khi lấy nó khỏi biên, nên các bản sao đang chờ trên biên lại được mở rộng. Hãy kiểm tra thứ tự mở rộng để biết có phải vậy không, hay thuật toán vẫn đúng.',
			rounds:
				'Slidestar cộng dồn mọi vòng, và không tính nút bị cắt ở giới hạn là đã mở rộng. Chương trình của bạn có làm như vậy không?'
		},
		lead: 'Khớp số chỉ là manh mối, chưa phải bằng chứng: các chương trình khác nhau có thể ra cùng một số.',
		usual: 'Quy ước mặc định',
		ties: {
			'low-h': 'khi hòa lấy nút có h nhỏ nhất',
			fifo: 'khi hòa lấy nút cũ nhất',
			lifo: 'khi hòa lấy nút mới nhất'
		},
		earlyTest: 'kiểm tra đích ngay khi sinh nút',
		duplicates: {
			cheapest: 'giữ trạng thái đã gặp nếu nay rẻ hơn',
			first: 'loại mọi trạng thái đã gặp, nên bỏ mất đường rẻ hơn',
			path: 'chỉ loại trạng thái trên cùng đường đi',
			parent: 'chỉ loại nước đi ngược',
			none: 'không loại trạng thái trùng'
		},
		blankCounted: 'tính cả ô trống vào h',
		pairsCounted: 'đếm xung đột theo cặp',
		counting: {
			'with-goal': 'đếm cả đích là nút đã mở rộng',
			generated: 'đếm nút được sinh thay vì nút được mở rộng'
		},
		anyOrder: 'Với mọi thứ tự đi',
		orders: (orders) => `Thứ tự đi ${orders.join(', ')}`,
		combined: (parts) => parts.join('; ').replace(/^./, (first) => first.toUpperCase())
	},

	order: {
		label: 'Các trạng thái chương trình của bạn mở rộng, theo thứ tự',
		help: 'Mỗi dòng một trạng thái, kể từ trạng thái đầu.',
		sound: (count) => `Cả ${number(count)} lần mở rộng đều hợp lý`,
		complete:
			'Đến lượt mình, mỗi nút đều thuộc nhóm tốt nhất trên biên, và việc tìm tới được đích.',
		incomplete:
			'Đến lượt mình, mỗi nút đều thuộc nhóm tốt nhất trên biên, nhưng danh sách hết trước khi tới lượt đích.',
		goalListed: 'Trạng thái cuối là đích. Nó được lấy ra nhưng không mở rộng, nên không được đếm.',
		faultAt: (expansion, line) =>
			`Lần mở rộng thứ ${number(expansion)}, ở dòng ${number(line)}, không hợp lý`,
		faults: {
			'not-start': ({ board }) =>
				`Danh sách mở đầu bằng ${formatBoard(board)}, không phải trạng thái đầu.`,
			'not-generated': ({ board }) =>
				`${formatBoard(board)} không có trên biên: chưa lần mở rộng nào sinh ra nó.`,
			'after-goal': () => 'Đích vừa được lấy ra ngay trước đó, lẽ ra việc tìm phải dừng lại.',
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} đã được mở rộng ở bước ${number(step)}, và chưa có đường nào rẻ hơn tới nó.`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} có f = ${number(f)}, nhưng ${formatBoard(better)} đang chờ với f = ${number(betterF)} và được lấy trước theo mọi luật phá hòa.`
		},
		passesWith: (rule) => `Cả danh sách hợp lý nếu chương trình của bạn ${rule}.`,
		tree: 'Phần hợp lý trong cây tìm kiếm của bạn'
	}
};
