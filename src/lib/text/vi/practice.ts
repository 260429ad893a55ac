import type { practice as en } from '../en/practice.ts';
import { moves, number } from './formats.ts';

const values = (withF: boolean) => (withF ? 'h và f' : 'h');

export const practice: typeof en = {
	title: (search) => `Bạn là thuật toán: ${search}`,
	number: (level, seed) => `Mức ${level}, bài ${seed}`,
	level: 'Mức',
	levels: ['Dễ', 'Vừa', 'Khó'],
	another: 'Bài mới',
	copyLink: 'Chép link',
	again: 'Làm lại',
	watch: 'Xem trong lab',
	tree: 'Cây tìm kiếm đến lúc này. Các nút viền nét đứt đang ở trên biên.',
	estimateStart: (node, withF) => `Tính ${values(withF)} cho nút gốc ${node}`,
	estimateChild: (node, parent, withF) => `Tính ${values(withF)} cho ${node}, con của ${parent}`,
	check: 'Kiểm tra',
	reminder: (h) => `f = g + ${h}, với g là số nước tính từ trạng thái đầu`,
	typeNumbers: 'Hãy điền một số vào mỗi ô nhập.',
	pick: 'Nút nào được lấy khỏi biên tiếp theo?',
	estimated: (node, sum) => `Đúng: ${node} có ${sum}.`,
	picked: (node, measure, value) => `Đúng: ${node} có ${measure} nhỏ nhất, bằng ${number(value)}.`,
	tied: (picked, next, measure, value, rule) =>
		`Không sai: ${picked} và ${next} cùng có ${measure} = ${number(value)}, chỉ luật phá hòa mới phân định. Luật của bài này (${rule}) chọn ${next}, nên ta đi tiếp từ đó.`,
	notLowest: (node, measure, value, least) =>
		`Không phải ${node}: ${measure} của nó là ${number(value)}; một nút khác có ${number(least)}.`,
	oldest: (node) => `Đúng: ${node} đã chờ lâu nhất.`,
	notOldest: (node) => `Không phải ${node}: một nút khác đã chờ lâu hơn, mà BFS lấy nút cũ nhất.`,
	wrong: 'Sai',
	slip: (fact, more) => `${fact} ${more}`,
	slips: {
		'too-high': () => 'h của bạn quá lớn.',
		'too-low': () => 'h của bạn quá nhỏ.',
		'wrong-f': ({ g }) => `h đúng, nhưng f sai: nút này cách trạng thái đầu ${moves(g)}.`
	},
	hints: {
		'too-high': 'Hãy so từng ô với đích: ô đúng vị trí không cộng thêm gì.',
		'too-low': 'Hãy so từng ô với đích: ô nào sai vị trí cũng phải tính.',
		'wrong-f': 'Hãy tính lại f.'
	},
	guesses: (names) => ({
		'blank-counted': () => 'Có phải bạn đã tính cả ô trống? Nó không phải ô số.',
		'pairwise-conflict': () =>
			'Có phải bạn đã cộng 2 cho mọi cặp ngược? Chỉ cộng 2 cho mỗi ô phải rời hàng hay cột của nó.',
		'counted-placed': () => 'Có phải bạn đã đếm các ô đúng vị trí? h đếm các ô sai vị trí.',
		'other-heuristic': ({ heuristic }) =>
			`Có phải bạn đã tính heuristic khác? ${names[heuristic]} cho đúng giá trị của bạn.`,
		'forgot-g': () => 'Có phải bạn đã bỏ sót g?',
		'parents-g': () => 'Có phải bạn đã dùng g của nút cha?'
	}),
	moveOrder: (order) => `thứ tự nước đi ${order}`,
	classSet: 'Tạo bộ bài cho lớp',
	handIn: 'Chép link để nộp',
	onlyPractice:
		'Link này phát lại mọi câu trả lời. Nó chỉ để luyện tập: một trang tĩnh không thể ngăn gian lận.',
	mistakes: (count) => `${number(count)} lỗi cần xem lại`,
	gaveValues: (node, answer) => `Với ${node}, bạn trả lời ${answer}.`,
	gavePick: (turn, picked, next) =>
		`Ở lần chọn ${number(turn)}, bạn lấy ${picked}; đúng ra là ${next}.`,
	replay: 'Phát lại các câu trả lời',
	previousAnswer: 'Câu trả lời trước',
	nextAnswer: 'Câu trả lời sau',
	answerOf: (place, count, answer) => `Câu trả lời ${number(place)} / ${number(count)}: ${answer}`,
	soFar: (right, asked) => `Đúng ngay lần đầu ${number(right)} / ${number(asked)} câu`,
	score: (right, asked) => `Điểm của bạn: ${number(right)} / ${number(asked)}`,
	solved: (length, expanded) =>
		`Thuật toán đã tới đích trong ${moves(length)}, sau ${number(expanded)} lần mở rộng.`,
	stopped: (expanded) => `Bài dừng ở đây, sau ${number(expanded)} lần mở rộng, khi chưa tới đích.`
};
