import type { PanelParts } from '../panel-parts.ts';
import { briefly, exactly, moves, nodes, number, percent } from './formats.ts';

const allowNodes = (limit: number) => `Cho phép ${nodes(limit)}`;

export const parts: PanelParts = {
	generated: (count, exact) => `sinh ${exact ? '' : 'hơn '}${number(count)}`,
	maxFrontier: (count) => `biên tối đa ${number(count)}`,
	maxDepth: (depth) => `sâu tối đa ${number(depth)}`,
	preparing: (share) => `Đang lập bảng cho heuristic: ${percent(share)}`,
	working: (generated, perSecond, bound) =>
		`Đang tìm: ${bound === null ? '' : `ngưỡng ${number(bound)}, `}${nodes(generated)}, ${briefly(perSecond)} mỗi giây`,
	stop: 'Dừng',
	options: (name) => `Tùy chọn cho ${name}`,
	onFrontier: (count) => `${number(count)} trên biên`,
	onPath: (count) => `${number(count)} trên đường đi`,
	limit: {
		depth: () => 'Không có lời giải trong giới hạn độ sâu.',
		untried: (limit) =>
			`Không tìm thấy lời giải trong ${moves(limit)}, nhưng vẫn có thể có: cách tìm này không thử mọi đường.`,
		missed: (limit) =>
			`Không tìm thấy lời giải trong ${moves(limit)}, nhưng vẫn có thể có: cách tìm này có thể bỏ một trạng thái đã gặp trước trên đường dài hơn, nên mất đường ngắn đi qua nó.`,
		nodes: (limit) => `Đã dừng ở giới hạn ${nodes(limit)}, chưa thấy đích.`,
		time: (limit) => `Đã dừng ở giới hạn ${number(limit)} giây, chưa thấy đích.`
	},
	raiseNodes: allowNodes,
	raiseTime: (limit) => `Cho phép ${number(limit)} giây`,
	useStronger: 'Dùng IDA* với cơ sở dữ liệu mẫu',
	useWeighted: (weight) =>
		`Dùng A* xung đột tuyến tính, trọng số ${exactly(weight)} (không tối ưu)`,
	changeLimit: 'Đổi giới hạn',
	truncated: (kept, step, iteration) =>
		`Hình vẽ dừng ở bước ${number(step)}, vòng ${number(iteration + 1)}, sau ${nodes(kept)}.`,
	goesOn: 'Việc tìm vẫn tiếp tục, và số đếm cuối cùng sẽ chính xác.',
	wentOn: (expanded) => `Việc tìm đã kết thúc ở bước ${number(expanded)}, với số đếm chính xác.`,
	counts: 'Số đếm',
	conventions: 'Quy ước',
	cards: {
		label: 'Bước này',
		start: 'đầu',
		expanding: 'mở rộng',
		fate: {
			added: 'thêm',
			entered: 'đi vào',
			replaces: 'rẻ hơn',
			reopens: 'mở lại',
			discarded: 'lặp',
			'over-bound': 'bị cắt',
			'at-limit': 'bị cắt',
			meets: 'gặp nhau',
			'moved-to': 'chọn',
			outdone: 'bỏ qua',
			'no-better': 'không hơn',
			sideways: 'đi ngang',
			restart: 'làm lại',
			wander: 'ngẫu nhiên',
			risked: 'nhận',
			rejected: 'từ chối',
			goal: 'đích'
		}
	},
	retry: 'Thử lại',
	unsolvable: 'Không tìm: trạng thái đầu không tới được đích này.',
	speed: 'Tốc độ',
	auto: 'Tự động',
	layout: 'Bố cục',
	layouts: { auto: 'Tự động', shared: 'Bản đồ chung', rings: 'Vòng tròn', separate: 'Riêng rẽ' },
	fullScreen: 'Toàn màn hình',
	openInLab: 'Mở trong phòng lab',
	perSecond: (speed) => `${number(speed)} bước/giây`
};
