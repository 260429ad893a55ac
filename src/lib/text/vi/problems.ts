import { MAX_ESTIMATE } from '../../heuristics/expression.ts';
import { HEURISTIC_NAMES } from '../../heuristics/named.ts';
import { MAX_LISTED_CELLS } from '../../puzzle/limits.ts';
import { shapeOf } from '../notation.ts';
import type { ProblemWords } from '../problem.ts';
import { boardProblems } from './board-problems.ts';
import { anyOf, moves, number, quoted, roughly } from './formats.ts';

const FORMULA = 'max(misplaced, 2*manhattan)';
const orElse = (values: string, word?: string) => (word ? `${values}, hoặc ${word}` : values);

export const problems: ProblemWords = {
	...boardProblems,
	takes: {
		'one-of': ({ values }) => anyOf(values),
		number: ({ whole, min, max, or }) =>
			orElse(
				`một số ${whole ? 'nguyên ' : ''}từ ${number(min)} ${max === Infinity ? 'trở lên' : `đến ${number(max)}`}`,
				or
			),
		positive: ({ or }) => orElse('một số lớn hơn 0', or),
		board: ({ or }) => anyOf(['một bàn cờ như 724/506/831', ...or]),
		heuristic: ({ names }) => `${names.join(', ')}, hoặc công thức như ${FORMULA}`,
		'move-order': () => 'các chữ U, D, L và R, mỗi chữ một lần, thứ tự tùy ý',
		panels: ({ max }) =>
			`1 đến ${max} mục thuật toán[:heuristic][:thiết lập=giá trị…], nối bằng “;”`,
		text: () => 'một đoạn văn bản không rỗng',
		node: () =>
			'một nút theo các nước đi hoặc theo tên, như ULD hay n4, thêm 2: ở trước cho khung thứ hai',
		zoom: () => 'một nút, mức phóng từ 0 đến 1 và vị trí trong khung, như ULD,1,0.5,0.5',
		answers: () => 'các câu trả lời do phần luyện tập ghi lại, như 4:4,n0,3:4',
		size: () => 'số hàng và số cột từ 2 đến 16, như 3x3',
		solution: () => 'hướng đi như LURD hay “left, up”, số của các ô như 5 2 7, hoặc một dãy bàn cờ',
		depths: () => 'số nguyên và khoảng, như 6,8,10 hoặc 2-24'
	},
	badValue: (setting, given, takes) =>
		`${setting} không thể là ${quoted(given)}. Hãy dùng ${takes}.`,
	badBoard: (setting, cause) => `${setting} không phải bàn cờ. ${cause}`,
	badFormula: (setting, cause) => `Không dùng được ${setting}. ${cause}`,
	badListEntry: (line, cause) => `Không dùng được bàn cờ ở dòng ${number(line)}. ${cause}`,
	inPanel: (panel, problem) => `Khung ${panel}: ${problem}`,

	'formula-too-long': ({ length, limit }) =>
		`Công thức có ${number(length)} ký tự; tối đa là ${number(limit)}.`,
	'formula-syntax': ({ formula }) =>
		`${quoted(formula)} chưa phải công thức hoàn chỉnh. Hãy xem lại toán tử và dấu ngoặc theo mẫu ${FORMULA}.`,
	'formula-unknown': ({ part }) =>
		`Công thức không thể chứa ${quoted(part)}. Hãy dùng số, + - * /, max, min và các tên ${HEURISTIC_NAMES.join(', ')}. Bên trong sum(…) thì dùng dx, dy, tile, sqrt và abs thay cho các tên.`,
	'formula-value': ({ formula, value, board }) =>
		`${quoted(formula)} ${Number.isFinite(value) ? `bằng ${roughly(value)}` : 'không có giá trị hữu hạn'} ${board ? `tại trạng thái ${board}` : 'tại đích, nơi mọi heuristic có sẵn đều bằng 0'}. Ước lượng phải từ 0 đến ${number(MAX_ESTIMATE)}.`,

	'too-large-for-exact': () =>
		`Chỉ biết khoảng cách chính xác với bàn cờ tối đa ${MAX_LISTED_CELLS} ô. Hãy chọn bàn cờ nhỏ hơn, hoặc đi ngẫu nhiên.`,
	'no-board-that-far': ({ moves: asked, farthest }) =>
		`Không trạng thái nào cách đích này ${moves(asked)}. Xa nhất là ${moves(farthest)}.`,

	'board-too-large': ({ heuristic, mostCells, shape }) =>
		`Heuristic ${heuristic} nhận bàn cờ tối đa ${mostCells} ô, mà bàn cờ này có cỡ ${shapeOf(shape)}. linear-conflict dùng được với mọi cỡ.`,
	'needs-centre-blank': ({ heuristic }) =>
		`Heuristic ${heuristic} chỉ dùng được với đích 3×3 có ô trống ở giữa, như spiral.`,
	'not-for-solver': ({ setting }) =>
		`Trong thực nghiệm, mọi bộ giải dùng chung ${setting}, nên không thể đặt riêng.`,
	'too-large-to-check': () =>
		'Chỉ kiểm tra được mọi trạng thái với cỡ đến 3×3. Hãy chọn đích nhỏ hơn.',
	'missing-setting': ({ setting }) => `Thiếu ${setting}.`,
	'unknown-setting': ({ setting, known }) =>
		`Không có thiết lập ${quoted(setting)}. Hãy dùng ${anyOf(known)}.`,
	'misspelt-setting': ({ setting, likely }) =>
		`Không có thiết lập ${quoted(setting)}. Có phải ý bạn là ${likely}?`,
	'not-for-algorithm': ({ setting, algorithm, given, takes }) =>
		takes.length > 0
			? `Với ${algorithm}, ${setting} không thể là ${quoted(given)}. Hãy dùng ${anyOf(takes)}.`
			: `${algorithm} không dùng ${setting}, nhưng lại nhận được ${quoted(given)}.`,
	'not-for-practice': ({ setting, given, takes }) =>
		`Khi luyện tập bằng tay, ${setting} không thể là ${quoted(given)}. Hãy dùng ${anyOf(takes)}.`,
	'shapes-differ': ({ start, goal }) =>
		`start có cỡ ${shapeOf(start)}, còn goal có cỡ ${shapeOf(goal)}. Chúng phải cùng cỡ.`,
	'starts-differ': ({ start, goal }) =>
		`Các trạng thái đầu có cỡ ${shapeOf(start)}, còn đích có cỡ ${shapeOf(goal)}. Chúng phải cùng cỡ.`,
	'not-options': ({ given }) =>
		`Hãy đặt tùy chọn trong một đối tượng, như solve({ start: '724/506/831' }), thay vì ${quoted(given)}.`,
	'number-for-board': ({ setting, given }) =>
		`${setting} không thể là số ${given}. Hãy viết bàn cờ thành chuỗi, như '724506831'.`,
	'too-many-runs': ({ runs, limit }) =>
		`Như vậy là ${number(runs)} lần chạy; tối đa là ${number(limit)}. Hãy bớt trạng thái đầu hoặc bộ giải.`
};
