import type { Dictionary } from '../index.ts';
import { notationFor } from '../notation.ts';
import { formats } from './formats.ts';

export const names: Dictionary['names'] = {
	...notationFor(formats),
	algorithm: {
		bfs: 'BFS',
		ucs: 'UCS',
		dfs: 'DFS',
		ids: 'IDS',
		bidirectional: 'Hai chiều',
		greedy: 'Tham lam',
		astar: 'A*',
		idastar: 'IDA*',
		'hill-climbing': 'Leo đồi',
		beam: 'Chùm',
		annealing: 'Luyện kim'
	},
	group: { uninformed: 'Tìm kiếm mù', informed: 'Có thông tin', local: 'Tìm kiếm cục bộ' },
	heuristic: {
		misplaced: 'Số ô sai vị trí',
		manhattan: 'Manhattan',
		euclidean: 'Euclid',
		'linear-conflict': 'Xung đột tuyến tính',
		pdb: 'CSDL mẫu',
		perfect: 'Khoảng cách thật',
		gaschnig: 'Bước nhảy Gaschnig',
		nilsson: 'Thứ tự Nilsson',
		'misplaced-with-blank': 'Ô sai kể cả ô trống (lỗi)',
		'manhattan-with-blank': 'Manhattan kể cả ô trống (lỗi)',
		'pairwise-conflict': 'Xung đột theo cặp (lỗi)'
	},
	shortHeuristic: {
		misplaced: 'Ô sai',
		manhattan: 'Manhattan',
		euclidean: 'Euclid',
		'linear-conflict': 'Xung đột',
		pdb: 'PDB',
		perfect: 'Hoàn hảo',
		gaschnig: 'Gaschnig',
		nilsson: 'Nilsson',
		'misplaced-with-blank': 'Ô sai + ô trống',
		'manhattan-with-blank': 'Manhattan + ô trống',
		'pairwise-conflict': 'Xung đột theo cặp'
	},
	formula: 'Công thức…',
	goal: { 'blank-last': 'Trống cuối', 'blank-first': 'Trống đầu', spiral: 'Xoắn ốc' },
	status: {
		waiting: 'biên',
		expanded: 'đã mở rộng',
		replaced: 'bị thay',
		cut: 'bị cắt',
		goal: 'đích',
		dropped: 'bị bỏ',
		skipped: 'bỏ qua'
	},
	move: ['Lên', 'Xuống', 'Trái', 'Phải'],
	panel: (index) => `Khung ${index + 1}`
};

/** A direction as it follows “đi”: left and right need “sang”. */
export const towards = ['lên', 'xuống', 'sang trái', 'sang phải'];
