import type { Dictionary } from '../index.ts';
import { number } from './formats.ts';

export const story: Dictionary['story'] = {
	outcome: {
		discarded: (twin) => `trùng ${twin}`,
		added: () => 'được thêm',
		replaces: (twin) => `thay ${twin}`,
		reopens: (twin) => `mở lại ${twin}`,
		entered: () => 'xét tiếp',
		'over-bound': () => 'vượt ngưỡng',
		'at-limit': () => 'chạm giới hạn',
		goal: () => 'đích',
		meets: (twin) => `gặp ${twin}`,
		'moved-to': () => 'được chọn',
		outdone: () => 'không chọn',
		'no-better': () => 'không tốt hơn',
		sideways: () => 'đi ngang',
		restart: () => 'leo lại',
		wander: () => 'ngẫu nhiên',
		risked: () => 'được nhận',
		rejected: () => 'bị từ chối'
	},
	iteration: {
		depth: (count, limit) => `Vòng ${number(count)}: giới hạn độ sâu ${number(limit)}`,
		f: (count, bound) => `Vòng ${number(count)}: ngưỡng f ≤ ${number(bound)}`
	},
	namesRestart: 'Mỗi vòng đặt lại tên các nút từ n0.',
	lists: {
		frontier: { open: 'OPEN', openOrder: 'theo thứ tự lấy', closed: 'CLOSED' },
		path: { open: 'Đường đang giữ', openOrder: 'sâu nhất trước', closed: 'Đã mở rộng' },
		layer: { open: 'Chùm', openOrder: 'theo thứ tự lấy', closed: 'Đã mở rộng' },
		node: { open: 'Nút đang giữ', openOrder: 'sắp mở rộng', closed: 'Đã mở rộng' }
	},
	closedOrder: 'mới nhất trước'
};
