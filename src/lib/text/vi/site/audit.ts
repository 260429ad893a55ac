import type { audit as original } from '../../en/site/audit.ts';
import type { Translation } from '../../index.ts';
import { moves, number, percent } from '../formats.ts';

const boards = (count: number) => `${number(count)} trạng thái`;

export const audit: Translation<typeof original> = {
	intro:
		'Kiểm tra một heuristic, hay công thức của riêng bạn, trên mọi trạng thái 8-puzzle giải được. Mọi kết luận đều chính xác.',
	heuristic: 'Heuristic hoặc công thức',
	against: 'So với',
	check: 'Kiểm tra',
	tryThese: 'Thử',

	unchecked: 'Bấm Kiểm tra để xem kết quả.',
	checked: (count, ms) => `Đã kiểm tra ${boards(count)} trong ${ms}.`,
	admissible: {
		yes: 'Chấp nhận được',
		no: 'Không chấp nhận được',
		holds: 'Nó không bao giờ ước lượng vượt số nước còn lại, nên A* trả về lời giải ngắn nhất.',
		fails: (count) => `Nó ước lượng vượt thực tế ở ${boards(count)}. Đơn giản nhất:`,
		example: (h, distance) => `h = ${number(h)}, nhưng chỉ cần ${moves(distance)}`
	},
	misled: {
		searching: 'Đang tìm trạng thái khiến A* bị lừa…',
		found: (found, shortest) =>
			`Ở đây A* thật sự trả về ${moves(found)}, trong khi chỉ cần ${moves(shortest)}`,
		never: 'Dù vậy, A* với thiết lập mặc định vẫn trả về lời giải ngắn nhất ở mọi trạng thái.',
		unknown: (untried) =>
			`A* không bị lừa ở các trạng thái gần đích nhất; còn ${boards(untried)} đáng ngờ chưa được thử.`
	},
	consistent: {
		yes: 'Nhất quán',
		no: 'Không nhất quán',
		holds: 'Không nước đi nào làm nó đổi quá 1, nên A* không mở rộng trạng thái nào hai lần.',
		fails: (count, pairs) =>
			`Nó đổi quá 1 ở ${number(count)} trong ${number(pairs)} cặp trạng thái cách nhau một nước. Đơn giản nhất:`,
		atGoal: (h) => `Tại đích nó bằng ${number(h)}, lẽ ra phải bằng 0.`,
		example: (h, next) => `h giảm từ ${number(h)} xuống ${number(next)} sau một nước`
	},
	dominance: {
		dominates: (rival) => `Trội hơn ${rival}`,
		dominated: (rival) => `${rival} trội hơn`,
		equal: (rival) => `Bằng ${rival}`,
		neither: (rival) => `Nó và ${rival} không bên nào trội hơn`,
		counts: (above, below) => `Nó lớn hơn ở ${boards(above)} và nhỏ hơn ở ${boards(below)}.`,
		onlyIfAdmissible: 'Ước lượng lớn hơn chỉ tốt hơn khi vẫn chấp nhận được.',
		lower: 'Trạng thái đơn giản nhất mà nó nhỏ hơn:',
		example: (h, rival) => `h = ${number(h)} so với ${number(rival)}`
	},
	heat: 'h so với khoảng cách thật',
	means: (mean, distance, rival, rivalMean) =>
		`Trung bình của nó là ${number(mean)}, bằng ${percent(mean / distance)} khoảng cách thật trung bình (${number(distance)}). Trung bình của ${rival} là ${number(rivalMean)}.`,
	heatHelp:
		'Heuristic hoàn hảo sẽ nằm đúng trên đường thẳng. Phía trên đường là ước lượng vượt thực tế.',
	distance: 'Khoảng cách thật',
	boards: 'Số bàn',
	cell: (count, distance, h) => `${boards(count)} ở khoảng cách ${distance} có h = ${h}`
};
