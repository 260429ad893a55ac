import type { Dictionary } from '../index.ts';
import { allOf, exactly, moves, nodes, number, times } from './formats.ts';

export const verdict: Dictionary['verdict'] = {
	searching: (count) =>
		count === 1 ? 'Những nước nào dẫn tới đích?' : 'Bên nào tới đích với ít lần mở rộng nhất?',
	unsolvable: 'Trạng thái đầu này không tới được đích.',
	partial: (finished, expanded, running) =>
		`${allOf(finished)} xong ${finished.length > 1 ? 'trong' : 'sau'} ${number(expanded)} lần mở rộng; ${allOf(running)} vẫn đang tìm.`,
	alone: (name, expanded, length) =>
		`${name} mở rộng ${nodes(expanded)} và giải trong ${moves(length)}`,
	equal: (names, expanded) => `${allOf(names)} đều mở rộng ${nodes(expanded)}`,
	timesFewer: (ratio) => `số nút ít hơn ${times(ratio)}`,
	fewer: (count) => `ít hơn ${nodes(count)}`,
	won: (winners, margin, loser) =>
		`${allOf(winners)} mở rộng ${margin}${loser ? ` so với ${loser}` : ''}`,
	sameLength: (count, length) => `${count === 2 ? 'cả hai' : 'tất cả'} giải trong ${moves(length)}`,
	lengths: (groups) =>
		groups.map(([length, names]) => `${allOf(names)} đi ${moves(length)}`).join(', '),
	costs: (groups) =>
		groups.length === 1
			? `chi phí là ${number(groups[0][0])}`
			: `chi phí là ${allOf(groups.map(([cost, names]) => `${number(cost)} với ${allOf(names)}`))}`,
	stopped: (names, why) =>
		`${allOf(names)} ${
			{
				depth: 'không thấy đích trong giới hạn độ sâu',
				nodes: 'dừng ở giới hạn nút',
				time: 'hết thời gian',
				stuck: 'bị kẹt',
				stopped: 'đã bị dừng',
				unsolvable: 'không tới được đích',
				failed: 'không chạy xong'
			}[why]
		}`
};

export const panel: Dictionary['panel'] = {
	algorithm: (index) => `Thuật toán của khung ${index + 1}`,
	heuristic: (index) => `Heuristic của khung ${index + 1}`,
	remove: (name) => `Bỏ ${name}`,
	expanded: 'mở rộng',
	length: moves,
	cost: (cost) => `chi phí ${number(cost)}`,
	guarantee: (optimal, costed) =>
		`${optimal ? 'chắc chắn' : 'chưa chắc'} ${costed ? 'rẻ nhất' : 'ngắn nhất'}`,
	estimate: (meaning, h) => `${meaning}: ban đầu là ${number(h)}`,
	meaningOfH: {
		misplaced: 'h đếm số ô sai vị trí',
		manhattan: 'h cộng khoảng cách từng ô tới đích',
		euclidean: 'h cộng khoảng cách thẳng từng ô tới đích',
		'linear-conflict': 'h là Manhattan cộng 2 cho mỗi ô phải tránh đường',
		pdb: 'h cộng số nước từng nhóm ô cần',
		gaschnig: 'h là số nước ít nhất nếu ô nào cũng nhảy được vào ô trống',
		nilsson: 'h là Manhattan cộng 3 × điểm thứ tự, có thể vượt thực tế',
		perfect: 'h là số nước thật sự còn lại',
		'misplaced-with-blank': 'h tính cả ô trống, có thể vượt thực tế',
		'manhattan-with-blank': 'h tính cả ô trống, có thể vượt thực tế',
		'pairwise-conflict': 'h cộng 2 cho mỗi cặp ngược, có thể vượt thực tế'
	},
	fIsH: 'Ở đây f = h',
	fIsG: 'Ở đây f = g',
	fIsWeighted: (weight) => `Ở đây f = g + ${exactly(weight)}·h`,
	twin: (h, when) => `Cùng trạng thái ở đây: ${h === null ? '' : `h = ${number(h)}, `}${when}`,
	generatedAt: (step) => `sinh ở bước ${number(step)}`,
	noTwin: (certain) =>
		`Trạng thái đã chọn không có trong ${certain ? 'lần tìm này' : 'phần đã ghi'}`,
	skipped: (settings) => `không dùng ${allOf(settings)}`,
	stuck: {
		node: (h) => `Kẹt ở h = ${number(h)}: không nút con nào có h thấp hơn.`,
		cooled: (h) => `Kẹt ở h = ${number(h)}: nhiệt độ đã hạ hết.`,
		layer: 'Bị kẹt: tầng cuối không có nút con mới.'
	},
	details: (name) => `Thêm về ${name}`,
	others: 'Thêm…',
	notLoaded: 'Không tải được phần này. Hãy kết nối lại rồi tải lại trang.',
	why: 'Vì sao?',
	highlight: (count, rival, partly) =>
		`Tô màu: ${nodes(count)} mà ${rival} không mở rộng${partly ? ' trong phần đã vẽ' : ''}`
};

export const legend: Dictionary['legend'] = {
	label: 'Chú giải',
	scale: (letter, least, most) => `Màu thể hiện ${letter}, từ ${number(least)} đến ${number(most)}`,
	meaning: {
		f: (costed) => `f = ${costed ? 'chi phí' : 'đã đi'} + ước lượng còn lại`,
		g: (costed) => `g = ${costed ? 'chi phí' : 'số nước'} đã đi`,
		h: () => 'h = ước lượng còn lại'
	},
	meaningVaries: 'f = g hoặc h, tùy khung',
	meaningInFull: (costed) =>
		`f = g + h: ${costed ? 'chi phí' : 'số nước'} đã đi cộng ước lượng phần còn lại`,
	ghost: (panels) => `chỉ ${panels > 2 ? 'khung khác' : 'bên kia'} đã tìm`,
	current: 'hiện tại',
	solution: 'lời giải'
};

export const timeline: Dictionary['timeline'] = {
	label: 'Dòng thời gian',
	play: 'Chạy',
	pause: 'Tạm dừng',
	back: 'Lùi một bước (←)',
	forward: 'Tiến một bước (→)',
	position: 'Bước',
	step: (step) => `Bước ${number(step)}`,
	stepOf: (step, total) => `Bước ${number(step)} / ${number(total)}`,
	finishOf: (name) => `Tới lúc ${name} kết thúc`,
	toStart: 'Về đầu',
	toEnd: 'Tới cuối',
	finishAt: (step) => `Tới bước ${number(step)}, nơi một lần tìm kết thúc`,
	more: 'Thêm',
	present: 'Trình chiếu',
	stopPresenting: 'Thôi trình chiếu (Esc)',
	unprinted: 'Phòng lab này chưa chạy. Hãy cuộn tới đây rồi in lại để có các cây.'
};

export const solution: Dictionary['solution'] = {
	open: 'Xem lời giải',
	short: 'Lời giải'
};
