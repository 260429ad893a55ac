import type { lines as original } from '../en/lines.ts';
import type { Translation } from '../index.ts';
import { phrase } from '../phrase.ts';
import { number } from './formats.ts';

export const lines: Translation<typeof original> = {
	lineByLine: 'Chạy từng dòng',
	byTile: 'Tính h từng ô',
	asks: 'Hỏi nút tiếp theo',
	place: (line, count) => `${number(line)}/${number(count)}`,
	question: 'Nút nào tiếp theo? Hãy bấm chọn, hoặc đi tiếp để xem.',
	right: (picked) => phrase`Đúng, ${picked}`,
	wrong: (picked) => phrase`Không phải ${picked}`,
	makes: (move, tile) => `${move}: ô ${tile} trượt vào ô trống`,
	soFar: (term, sum) => `${term}: tới giờ là ${sum}`,
	evaluates: (child, working) => phrase`${child} có ${working}`,
	replaces: (twin) => phrase`${twin} có trạng thái này với chi phí cao hơn, nên rời OPEN`,
	passes: {
		goal: (node) => phrase`${node} không phải đích`,
		bound: (node) => phrase`${node} không vượt ngưỡng`,
		limit: (node) => phrase`${node} chưa tới giới hạn độ sâu`,
		unclosed: (node) => phrase`Trạng thái của ${node} chưa có trong CLOSED`,
		close: (node) => phrase`${node} vào CLOSED`,
		kept: (node) => phrase`Luật này không loại nó, nên nó thành ${node}`,
		unmet: (node) => phrase`Phía bên kia chưa gặp trạng thái của ${node}`,
		worse: (node) => phrase`${node} có h cao hơn`,
		visit: (node) => phrase`Tìm kiếm thăm ${node}`
	},

	until: {
		title: 'Chạy tới khi…',
		event: 'Chạy tới khi',
		events: {
			generated: 'sinh trạng thái này',
			expanded: 'mở rộng trạng thái này',
			'f-rises': 'f tăng',
			replaced: 'một nút bị thay',
			reopened: 'một nút được mở lại'
		},
		board: 'Trạng thái',
		run: 'Chạy',
		close: 'Đóng Chạy tới khi',
		found: {
			generated: (step, node) => phrase`Bước ${number(step)} sinh ${node}.`,
			expanded: (step, node) => phrase`Bước ${number(step)} mở rộng ${node}.`,
			'f-rises': (step, node) => phrase`f tăng ở bước ${number(step)}, với ${node}.`,
			replaced: (step, node) => phrase`Bước ${number(step)} thay ${node}.`,
			reopened: (step, node) => phrase`Bước ${number(step)} mở lại trạng thái của ${node}.`
		},
		never: (step) => `Điều đó không xảy ra sau bước ${number(step)}.`,
		notRecorded: (step) => `Trong phần đã ghi, điều đó không xảy ra sau bước ${number(step)}.`
	}
};
