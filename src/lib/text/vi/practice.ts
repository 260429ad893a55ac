import type { Dictionary } from '../index.ts';
import { moves, number } from './formats.ts';
import { names } from './names.ts';

const values = (withF: boolean) => (withF ? 'h và f' : 'h');

export const practice: Dictionary['practice'] = {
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
	reminder: 'f = g + h, với g là số nước tính từ trạng thái đầu',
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
	slips: {
		'counted-blank': () => 'Bạn đã tính cả ô trống. Nó không phải ô số, nên không tính vào h.',
		'counted-pairs': () =>
			'Bạn đã cộng 2 cho mọi cặp ngược. Chỉ cộng 2 cho mỗi ô phải rời hàng hay cột của nó.',
		'counted-placed': () => 'Bạn đã đếm các ô đúng vị trí. h đếm các ô sai vị trí.',
		'other-heuristic': ({ heuristic }) =>
			`Đó là giá trị của heuristic khác: ${names.heuristic[heuristic]}.`,
		'too-high': () =>
			'h của bạn quá lớn. Hãy so từng ô với đích: ô đúng vị trí không cộng thêm gì.',
		'too-low': () => 'h của bạn quá nhỏ. Hãy so từng ô với đích: ô nào sai vị trí cũng phải tính.',
		'forgot-g': () => 'h đúng, nhưng f thiếu g, số nước đã đi.',
		'parents-g': () => 'h đúng, nhưng bạn dùng g của nút cha. Nút con sâu hơn một nước.',
		'bad-sum': ({ g }) => `h đúng, nhưng f sai. Nút này cách trạng thái đầu ${moves(g)}.`
	},
	soFar: (right, asked) => `Đúng ngay lần đầu ${number(right)} / ${number(asked)} câu`,
	score: (right, asked) => `Điểm của bạn: ${number(right)} / ${number(asked)}`,
	solved: (length, expanded) =>
		`Bạn đã tới đích trong ${moves(length)}, sau ${number(expanded)} lần mở rộng.`,
	stopped: (expanded) => `Bài dừng ở đây, sau ${number(expanded)} lần mở rộng, khi chưa tới đích.`
};
