import type { Dictionary } from '../index.ts';
import { phrase } from '../phrase.ts';
import { moves, nodes, number } from './formats.ts';

const tiedFor = (tied: number, f: string) => `vì ${nodes(tied)} cùng có ${f} nhỏ nhất`;
const byAge = (age: string) => (tied: number, f: string, h: string | null) =>
	`${tiedFor(tied, f)}${h ? `, đều có ${h},` : ''} và nó ${age} nhất`;

export const story: Dictionary['story'] = {
	begins: (start) => phrase`Tìm kiếm bắt đầu từ nút gốc ${start}`,
	beginsAtGoal: (start) => phrase`Tìm kiếm bắt đầu từ nút gốc ${start}, vốn đã là đích.`,
	expands: (step, node, why) => phrase`Bước ${number(step)} mở rộng ${node} ${why}`,
	why: {
		only: () => 'vì chỉ có nó đang chờ',
		given: () => 'vì nó đứng kế tiếp trong danh sách của bạn',
		'longest-waiting': () => 'vì nó đã chờ lâu nhất',
		deepest: () => 'vì nó sâu nhất trong các nút đang chờ, và đứng đầu theo thứ tự đi',
		'lowest-f': (f) => `vì chỉ nó có ${f} nhỏ nhất`,
		'low-h': (tied, f, h) => `${tiedFor(tied, f)} và trong đó nó có ${h} nhỏ nhất`,
		'low-h-then-oldest': (tied, f, tiedOnH, h) =>
			`${tiedFor(tied, f)}, ${nodes(tiedOnH)} trong đó cùng có ${h} nhỏ nhất, và nó cũ nhất`,
		oldest: byAge('cũ'),
		newest: byAge('mới'),
		ids: {
			'new-iteration': (limit) => `để bắt đầu vòng có giới hạn độ sâu ${number(limit)}`,
			'within-bound': (limit, depth) =>
				`vì đến lượt nó theo chiều sâu và độ sâu ${number(depth)} chưa tới giới hạn ${number(limit)}`
		},
		idastar: {
			'new-iteration': (bound) => `để bắt đầu vòng có ngưỡng ${number(bound)}`,
			'within-bound': (bound, f) =>
				`vì đến lượt nó theo chiều sâu và ${f} không vượt ngưỡng ${number(bound)}`
		}
	},
	fate: {
		discarded: (move, _, twin) => phrase`${move} bị loại vì trùng ${twin}`,
		added: (move, child) => phrase`${move} thêm ${child}`,
		replaces: (move, child, twin) => phrase`${move} thêm ${child}, thay cho ${twin} đắt hơn`,
		reopens: (move, child, twin) =>
			phrase`${move} thêm ${child}, đường rẻ hơn tới trạng thái của ${twin}`,
		entered: (move, child) => phrase`${move} sinh ${child}, được xét tiếp`,
		'over-bound': (move, child) => phrase`${move} sinh ${child}, vượt ngưỡng`,
		'at-limit': (move, child) => phrase`${move} sinh ${child}, chạm giới hạn độ sâu`,
		goal: (move, child) => phrase`${move} sinh ${child}, chính là đích`
	},
	backAt: (parent, clause) => phrase`quay lui về ${parent}, ${clause}`,
	moreMoves: (count) => `thử thêm ${moves(count)} nữa`,
	passedOver: (count) => `rồi kiểm tra và bỏ ${nodes(count)} ở giới hạn độ sâu`,
	goalIsNext: (goal) => phrase`tiếp theo là ${goal}, chính là đích`,
	endsIteration: 'vòng này kết thúc',

	outcome: {
		discarded: (twin) => `trùng ${twin}`,
		added: () => 'được thêm',
		replaces: (twin) => `thay ${twin}`,
		reopens: (twin) => `mở lại ${twin}`,
		entered: () => 'xét tiếp',
		'over-bound': () => 'vượt ngưỡng',
		'at-limit': () => 'chạm giới hạn',
		goal: () => 'đích'
	},
	iteration: {
		depth: (count, limit) => `Vòng ${number(count)}: giới hạn độ sâu ${number(limit)}`,
		f: (count, bound) => `Vòng ${number(count)}: ngưỡng f ≤ ${number(bound)}`
	},
	namesRestart: 'Mỗi vòng đặt lại tên các nút từ n0.',
	lists: {
		frontier: { open: 'OPEN', openOrder: 'theo thứ tự lấy', closed: 'CLOSED' },
		path: { open: 'Đường đang giữ', openOrder: 'sâu nhất trước', closed: 'Đã mở rộng' }
	},
	closedOrder: 'mới nhất trước'
};

export const code: Dictionary['code'] = {
	open: 'OPEN ← [gốc]',
	whileOpen: 'khi OPEN chưa rỗng:',
	take: {
		bfs: 'n ← lấy nút cũ nhất từ OPEN',
		dfs: 'n ← lấy nút sâu nhất từ OPEN',
		ucs: 'n ← lấy nút có g nhỏ nhất từ OPEN',
		greedy: 'n ← lấy nút có h nhỏ nhất từ OPEN',
		astar: 'n ← lấy nút có f nhỏ nhất từ OPEN'
	},
	ifGoal: 'nếu n là đích: dừng',
	skipAtLimit: 'nếu n ở giới hạn độ sâu: bỏ qua',
	close: 'thêm n vào CLOSED',
	forEachChild: (order) => `với mỗi con của n, theo thứ tự ${order}:`,
	discard: {
		cheapest: 'nếu đã gặp với g không lớn hơn: loại',
		first: 'nếu đã gặp: loại',
		path: 'nếu đã có trên đường đi của nó: loại',
		parent: 'nếu đi ngược nước vừa đi: loại'
	},
	dropCostlier: 'xóa bản đắt hơn khỏi OPEN',
	ifChildIsGoal: 'nếu nó là đích: dừng',
	add: 'thêm nó vào OPEN',
	firstBound: { ids: 'giới hạn ← 0', idastar: 'ngưỡng ← f(gốc)' },
	repeat: 'lặp:',
	visitStart: 'thăm(gốc)',
	nextBound: { ids: 'giới hạn ← giới hạn + 1', idastar: 'ngưỡng ← f nhỏ nhất đã vượt ngưỡng' },
	visit: 'thăm(n):',
	ifOverBound: 'nếu f(n) > ngưỡng: quay lui',
	returnAtLimit: 'nếu n ở giới hạn độ sâu: quay lui',
	visitChild: 'thăm(con)'
};
