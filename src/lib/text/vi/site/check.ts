import { formatBoard } from '../../../puzzle/board.ts';
import type { CheckWords } from '../../check-report.ts';
import { allOf, anyOf, moves, nodes, number, quoted } from '../formats.ts';
import { names, towards } from '../names.ts';

export const check: CheckWords = {
	intro: 'Dán toàn bộ những gì chương trình của bạn in ra. Không dữ liệu nào rời khỏi trình duyệt.',
	output: 'Những gì chương trình của bạn in ra',
	outputHelp: 'Lời giải, các bàn cờ đã mở rộng, g, h và f của chúng, số nút: có gì dán nấy.',
	startHelp: 'Để trống nếu kết quả in ra đã có.',
	algorithm: 'Thuật toán',
	unstated: 'Tự nhận ra',
	check: 'Kiểm tra',
	sample: 'Điền ví dụ',
	empty: 'Hãy dán những gì chương trình của bạn in ra trước đã.',
	missing: 'Văn bản của liên kết này được dán ở trình duyệt khác, hoặc đã quá lâu. Hãy dán lại.',
	unsaved: 'Trình duyệt này không lưu được văn bản, nên tải lại trang sẽ làm mất nó.',

	headings: {
		mistake: (name) => `Lỗi: ${name}`,
		suspicion: 'Có thể có lỗi, nhưng chưa chứng minh được',
		none: 'Không tìm thấy lỗi',
		nothing: 'Không có gì ở đây kiểm tra được'
	},
	suspected: (names) => `Có thể là ${anyOf(names)}.`,
	mistakes: {
		'illegal-move': 'có nước đi không hợp lệ',
		'row-wrap': 'ô trống đi vòng qua mép',
		'goal-not-reached': 'lời giải không tới đích',
		'not-shortest': 'lời giải không ngắn nhất',
		'blank-counted': 'h tính cả ô trống',
		'pairwise-conflict': 'h đếm xung đột theo cặp',
		'h-for-another-goal': 'h tính cho một đích khác',
		'h-too-high': 'h có trọng số quá lớn',
		'g-left-out': 'f thiếu g',
		'cheaper-path-dropped': 'đường rẻ hơn bị bỏ',
		'wrong-order': 'các nút được mở rộng sai thứ tự',
		'wrong-g': 'có giá trị g sai',
		'wrong-h': 'có giá trị h sai',
		'wrong-f': 'có giá trị f sai',
		'no-answer': 'không có đáp án cho một bàn cờ giải được'
	},
	advice: {
		'row-wrap':
			'Nước đi ra khỏi mép này lại quay vào ở mép kia. Hãy kiểm tra hàng và cột của ô trống trước khi đi, chứ không chỉ chỉ số của nó.',
		'blank-counted':
			'Ô trống không phải là ô số. Tính cả nó thì h có thể ước lượng quá cao, nên hãy bỏ qua nó khi cộng.',
		'pairwise-conflict':
			'Cộng 2 cho mỗi cặp ngược nhau có thể ước lượng quá cao. Hãy cộng 2 cho mỗi ô phải rời khỏi hàng hay cột của nó.',
		'h-for-another-goal':
			'Thuật toán dừng ở một đích, còn h lại đo đường tới đích khác. Hãy tra vị trí của từng ô trong chính trạng thái đích.',
		'h-too-high':
			'Thuật toán chạy như thể f = g + 2·h: nhanh hơn, nhưng có thể bỏ lỡ lời giải ngắn nhất.',
		'g-left-out': 'Biên chỉ được xếp theo h, tức là tìm kiếm tham lam. A* xếp theo g + h.',
		'cheaper-path-dropped':
			'Bàn cờ đã gặp bị loại ngay cả khi đường mới tới nó rẻ hơn. Hãy so sánh hai giá trị g, hoặc chỉ đánh dấu bàn cờ khi mở rộng.'
	},

	puzzle: (start, goal) => `Từ ${start} tới ${goal}.`,
	goalGuessed: 'Kết quả in ra không cho biết đích, nên đích này chỉ là phỏng đoán.',
	unsolvable:
		'Trạng thái đầu này không tới được đích này, nên không chương trình nào giải được. Đây có đúng là đích mà môn học của bạn dùng không?',
	rightlyNone: 'Trạng thái đầu này không tới được đích này, đúng như chương trình của bạn báo.',
	wronglyNone: (length) =>
		`Chương trình của bạn không tìm ra lời giải, nhưng có một lời giải ${moves(length)}.`,
	claimed: (claimed, shortest) =>
		`Độ dài được báo là ${number(claimed)}, còn lời giải ngắn nhất có ${moves(shortest)}.`,
	unread: {
		'no-start': () => 'Kết quả in ra không cho biết trạng thái đầu. Hãy nhập nó.',
		'other-start': ({ board }) =>
			`Kết quả in ra bắt đầu từ ${formatBoard(board)}, khác với trạng thái đầu đã cho.`,
		unplaced: ({ line }) =>
			`Các bàn cờ từ dòng ${number(line)} không phải đường đi từ trạng thái đầu, cũng không phải thứ tự mở rộng, nên không được xét.`,
		spoilt: ({ line }) =>
			`Dòng ${number(line)} không đọc được hoặc bị lược bớt, nên những gì phụ thuộc vào nó không được xét.`,
		partial: ({ length, claimed }) =>
			`Kết quả in ra báo độ dài ${number(claimed)} nhưng chỉ liệt kê ${moves(length)}, nên chúng không được xét.`,
		stray: ({ line, text }) =>
			`${quoted(text)} ở dòng ${number(line)} không phải một nước đi, nên các nước đi không được xét.`,
		'no-order-rule': ({ algorithm }) =>
			`Thứ tự mở rộng không được kiểm tra với ${names.algorithm[algorithm]}.`,
		'tile-costs': () =>
			'Khi chi phí theo ô số, chỉ các nước đi được kiểm tra, còn chi phí, thứ tự và số nút thì không.'
	},
	nothing: 'Không thấy lời giải, thứ tự mở rộng hay số nút nào trong kết quả in ra.',

	solution: {
		readAs: {
			blank: 'hướng đi của ô trống',
			'tile-moves': 'hướng đi của ô số',
			tiles: 'các ô được trượt',
			cells: 'vị trí của ô trống',
			boards: 'dãy bàn cờ'
		},
		solves: (count, reading) =>
			`Lời giải hợp lệ và tới được đích: ${moves(count)}, hiểu là ${reading}.`,
		transposed: 'Các hướng chỉ đúng khi đổi hàng với cột, và đã được hiểu như vậy.',
		misses: (count, reading) =>
			`Hiểu là ${reading}, cả ${moves(count)} đều hợp lệ, nhưng không tới đích.`,
		illegalAt: (move, reading, why) =>
			`Hiểu là ${reading}, nước thứ ${number(move)} không hợp lệ: ${why}`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `không ô nào đi ${towards[move]} vào ô trống được.`
					: `ô trống đã ở sát mép, không thể đi ${towards[move]}.`,
			'not-beside-blank': ({ tile }) => `ô ${tile} không kề ô trống.`,
			'not-one-move': ({ board }) =>
				`không thể tới ${formatBoard(board)} bằng một nước từ bàn cờ trước nó.`
		},
		otherGoal: (goal) =>
			`Nó kết thúc ở một đích chuẩn khác, “${goal}”. Môn học của bạn có dùng đích đó không?`,
		useGoal: 'Kiểm tra với đích đó',
		shortest: 'Đây là lời giải ngắn nhất.',
		longer: (length, shortest) =>
			`Lời giải chưa ngắn nhất: nó có ${moves(length)}, trong khi chỉ cần ${moves(shortest)}.`,
		backwards: 'Đi từ nước cuối về nước đầu thì giải được. Hãy đảo ngược danh sách trước khi in.',
		allowed: 'Thuật toán này không bảo đảm điều đó.',
		unlessOther:
			'Đó là lỗi với A* hay BFS, nhưng không phải lỗi với tham lam hay DFS, nên hãy cho biết thuật toán của bạn.',
		unknown: 'Không kịp tìm ra độ dài ngắn nhất.',
		detour: (move) => `Nước thứ ${number(move)} là nước đầu tiên đi xa đích hơn.`,
		before: (move) => `Trước nước thứ ${number(move)}`,
		end: 'Trạng thái cuối'
	},

	order: {
		search: (algorithm, heuristic) => `${algorithm} với ${heuristic}`,
		sound: (count, search) =>
			`Cả ${number(count)} lần mở rộng đều theo một thứ tự mà ${search} có thể đi.`,
		incomplete: 'Danh sách kết thúc trước khi tìm thấy đích.',
		faultAt: (expansion, line, search) =>
			`${search} không thể thực hiện lần mở rộng thứ ${number(expansion)}, ở dòng ${number(line)}.`,
		faults: {
			'not-generated': ({ board }) =>
				`${formatBoard(board)} không có trên biên: chưa lần mở rộng nào sinh ra nó.`,
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} đã được mở rộng ở bước ${number(step)}, và không bản sao nào của nó tới lượt.`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} có f = ${number(f)}, trong khi ${formatBoard(better)} đang chờ với f = ${number(betterF)}.`,
			'not-oldest': ({ board, better }) =>
				`${formatBoard(better)} vào hàng đợi trước ${formatBoard(board)}, nên phải ra trước.`,
			'not-newest': ({ board, better }) =>
				`${formatBoard(better)} vào ngăn xếp sau ${formatBoard(board)}, nên lẽ ra phải ra trước.`
		},
		unlessOwn:
			'Với thuật toán, heuristic hay giới hạn độ sâu khác thì điều đó có thể đúng, hoặc danh sách có lẫn các bàn cờ khác.',
		taken: 'Bạn đã lấy',
		due: 'Lẽ ra là',
		yours: 'Chương trình của bạn',
		beside: (whole) =>
			whole
				? 'Tìm kiếm của bạn bên cạnh một tìm kiếm đúng'
				: 'Tìm kiếm của bạn, tới chỗ còn đúng, bên cạnh một tìm kiếm đúng'
	},

	values: {
		right: (names) => `Các giá trị ${allOf(names)} được in đều đúng.`,
		heuristic: (name) => `h của nó là ${name}.`,
		zero: 'h của nó luôn bằng 0.',
		own: 'h của nó không phải heuristic thông dụng nào, nên không được xét.',
		unjudged: (names) =>
			`Các giá trị ${allOf(names)} được in không được xét: kết quả in ra chưa đủ để làm việc đó.`,
		greedy: 'Mỗi f đều bằng h, như trong tìm kiếm tham lam.',
		wrong: (name, line, board, printed, expected) =>
			`Dòng ${number(line)} cho ${name} = ${number(printed)} với ${board}, trong khi đúng ra là ${number(expected)}.`
	},

	count: {
		read: (count) => `Chương trình đếm được ${nodes(count)}.`,
		bounds: (least, most, heuristic) =>
			`Với ${heuristic}, một A* đúng và không mở rộng bàn cờ nào hai lần sẽ mở rộng từ ${number(least)} đến ${nodes(most)} ở đây.`,
		within: 'Vậy một A* đúng có thể cho ra số này.',
		outside:
			'Số này nằm ngoài khoảng đó, điều có thể xảy ra với heuristic khác hoặc cách đếm khác.',
		tracing: {
			correct: (runs) =>
				`Có chương trình đúng cho ra chính xác ${runs === 1 ? 'số' : 'các số'} này, còn các lỗi thường gặp thì không.`,
			open: (runs) =>
				`Có chương trình đúng cho ra chính xác ${runs === 1 ? 'số' : 'các số'} này. Vài chương trình có lỗi cũng vậy, có thể chỉ do trùng hợp.`,
			suspect: () =>
				'Trong các chương trình đã thử, chỉ những chương trình có lỗi mới in ra giống vậy. Đó có thể là trùng hợp.',
			proven: (runs) =>
				`Trong các chương trình đã thử, chỉ những chương trình có lỗi này mới in ra giống vậy ở cả ${number(runs)} lần chạy.`,
			unknown: () =>
				'Không mô hình nào cho đúng các số nút và nước đi này, nên không thể biết chương trình của bạn theo quy ước nào. Riêng điều đó thì không phải lỗi.',
			'too-large': () => 'Lần tìm kiếm này quá lớn để lần ra các quy ước của nó.'
		},
		matches: 'Các chương trình in ra giống vậy',
		ties: {
			by: (rules) => `khi hòa thì theo ${rules.join(', rồi ')}`,
			'-1': 'h nhỏ nhất',
			'1': 'g nhỏ nhất',
			move: 'tên nước đi',
			oldest: 'nút cũ nhất',
			newest: 'nút mới nhất',
			board: 'bàn cờ nhỏ hơn',
			path: 'dãy nước đã đi',
			heap: 'heap của Python hay C++',
			'java-heap': 'heap của Java'
		},
		earlyTest: 'kiểm tra đích ngay khi sinh',
		duplicates: {
			cheapest: 'giữ bàn cờ đã gặp nếu nay rẻ hơn',
			first: 'loại mọi bàn cờ đã gặp',
			closed: 'loại bàn cờ đã mở rộng, và bỏ qua khi lấy ra',
			'closed-children': 'loại nút con có bàn cờ đã mở rộng',
			'closed-taken': 'bỏ qua bàn cờ đã mở rộng khi lấy ra',
			'closed-cheapest': 'thay bàn cờ đang chờ nếu nay rẻ hơn',
			parent: 'chỉ loại nước đi lùi',
			none: 'không loại trùng lặp'
		},
		counting: {
			expanded: 'đếm số lần mở rộng',
			'with-goal': 'đếm số lần mở rộng và cả đích',
			generated: 'đếm số nút đưa vào biên',
			'generated-1': 'đếm số nút đưa vào biên, trừ một',
			taken: 'đếm mọi nút lấy ra',
			'taken-1': 'đếm mọi nút lấy ra, trừ một',
			children: 'đếm mọi nút con',
			'children+1': 'đếm mọi nút con và nút đầu',
			onward: 'đếm các nút con không đi lùi',
			'onward+1': 'đếm nút đầu và các nút con không đi lùi',
			reached: 'đếm các bàn cờ đã gặp'
		},
		anyOrder: 'thứ tự nước đi bất kỳ',
		orders: (orders) =>
			`thứ tự nước đi ${orders.slice(0, 3).join(', ')}${orders.length > 3 ? ` hoặc ${orders.length - 3} thứ tự khác` : ''}`,
		combined: (parts) => parts.join('; ').replace(/^./, (first) => first.toUpperCase())
	},

	next: {
		title: (run) => `Lần chạy ${number(run)}`,
		settle:
			'Thêm một lần chạy có thể làm rõ. Hãy chạy đúng chương trình đó, không sửa gì, trên bàn cờ này.',
		probe:
			'Một số lỗi chỉ lộ ra trên vài bàn cờ. Để thử, hãy chạy chương trình đó trên bàn cờ này.',
		output: 'Những gì nó in ra cho bàn cờ đó',
		copy: 'Sao chép bàn cờ',
		add: 'Kiểm tra cả lần chạy này',
		remove: 'Bỏ lần chạy này'
	},

	reading: {
		title: 'Kết quả in ra được hiểu thế nào',
		kinds: {
			start: 'trạng thái đầu',
			goal: 'đích',
			solution: 'lời giải',
			order: 'đã mở rộng',
			value: 'g, h, f',
			count: 'số nút',
			fault: 'chỗ sai',
			unread: 'không đọc được'
		},
		skipped: (lines) => `${number(lines)} dòng không hiển thị`,
		directions: { label: 'Hướng đi là của', blank: 'Ô trống', tiles: 'Ô số' },
		cells: { label: 'Bàn cờ được in', rows: 'Theo hàng', columns: 'Theo cột' },
		boards: {
			label: 'Các bàn cờ là',
			path: 'Lời giải',
			order: 'Thứ tự mở rộng',
			neither: 'Không phải cả hai'
		},
		count: 'Số nút là',
		noCount: 'Không phải số nào',
		onLine: (value, line) => `${number(value)}, ở dòng ${number(line)}`
	}
};
