import type { sentence as original } from '../en/sentence.ts';
import type { Translation } from '../index.ts';
import { phrase } from '../phrase.ts';
import { moves, nodes, number, percent } from './formats.ts';

const tiedFor = (tied: number, f: string) => `vì ${nodes(tied)} cùng có ${f} nhỏ nhất`;
const byAge = (age: string) => (tied: number, f: string, key: string | null) =>
	`${tiedFor(tied, f)}${key ? `, đều có ${key},` : ''} và nó ${age} nhất`;

export const sentence: Translation<typeof original> = {
	aside: (sum) => ` (${sum})`,
	begins: (start) => phrase`Tìm kiếm bắt đầu từ nút gốc ${start}`,
	beginsAtBothEnds: (start, goal) =>
		phrase`Tìm kiếm bắt đầu từ cả hai đầu, gồm nút gốc ${start} và đích ${goal}`,
	beginsAtGoal: (start) => phrase`Tìm kiếm bắt đầu từ nút gốc ${start}, vốn đã là đích.`,
	expands: (step, node, why) => phrase`Bước ${number(step)} mở rộng ${node} ${why}`,
	justExpands: (step, node) => phrase`Bước ${number(step)} mở rộng ${node}`,
	why: {
		only: () => 'vì chỉ có nó đang chờ',
		given: () => 'vì nó đứng kế tiếp trong danh sách của bạn',
		'longest-waiting': () => 'vì nó đã chờ lâu nhất',
		deepest: () => 'vì nó sâu nhất trong các nút đang chờ, và đứng đầu theo thứ tự đi',
		'lowest-f': (f) => `vì chỉ nó có ${f} nhỏ nhất`,
		side: (backward) =>
			`vì nó chờ lâu nhất ở phía ${backward ? 'đích' : 'gốc'}, phía đang đến lượt`,
		'in-beam': (h) => `vì nó đứng kế tiếp trong chùm, với ${h}`,
		current: (h) => `vì tìm kiếm đang đứng ở đó, với ${h}`,
		'random-move': (h, temperature) =>
			`bằng một nước ngẫu nhiên, từ ${h} ở nhiệt độ ${number(temperature)}`,
		depth: {
			'new-iteration': (limit) => `để bắt đầu vòng có giới hạn độ sâu ${number(limit)}`,
			'within-bound': (limit, depth) =>
				`vì đến lượt nó theo chiều sâu và độ sâu ${number(depth)} chưa tới giới hạn ${number(limit)}`
		},
		f: {
			'new-iteration': (bound) => `để bắt đầu vòng có ngưỡng ${number(bound)}`,
			'within-bound': (bound, f) =>
				`vì đến lượt nó theo chiều sâu và ${f} không vượt ngưỡng ${number(bound)}`
		}
	},
	tie: {
		lowKey: (tied, f, key) => `${tiedFor(tied, f)} và trong đó nó có ${key} nhỏ nhất`,
		lowKeyThenOldest: (tied, f, tiedOnKey, key) =>
			`${tiedFor(tied, f)}, ${nodes(tiedOnKey)} trong đó cùng có ${key} nhỏ nhất, và nó cũ nhất`,
		oldest: byAge('cũ'),
		newest: byAge('mới'),
		board: (tied, f) => `${tiedFor(tied, f)} và dãy các ô của nó đứng đầu khi sắp xếp`,
		heap: (tied, f) => `${tiedFor(tied, f)} và nó nằm trên đỉnh heap`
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
		goal: (move, child) => phrase`${move} sinh ${child}, chính là đích`,
		meets: (move, child, twin) =>
			phrase`${move} sinh ${child}, trùng ${twin} của phía bên kia, nên hai phía gặp nhau`,
		'moved-to': (move, child) => phrase`${move} sinh ${child}, thấp hơn, nên chuyển tới đó`,
		outdone: (move, child) => phrase`${move} sinh ${child}, thấp hơn nhưng không được chọn`,
		'no-better': (move, child) => phrase`${move} sinh ${child}, không tốt hơn`,
		sideways: (move, child) => phrase`${move} sinh ${child}, ngang bằng, và chuyển tới đó`,
		restart: (move, child) => phrase`${move} sinh ${child}, nơi bắt đầu đi ngẫu nhiên để leo lại`,
		wander: (move, child) => phrase`${move} đi ngẫu nhiên tiếp tới ${child}`,
		risked: (move, child) => phrase`${move} sinh ${child}, tệ hơn nhưng vẫn được nhận`,
		rejected: (move, child) => phrase`${move} sinh ${child}, tệ hơn và bị từ chối`
	},
	backAt: (parent, clause) => phrase`quay lui về ${parent}, ${clause}`,
	moreMoves: (count) => `thử thêm ${moves(count)} nữa`,
	passedOver: (count) => `rồi bỏ ${nodes(count)} ở giới hạn độ sâu`,
	skips: (node, twin) => phrase`rồi bỏ qua ${node}, vì trạng thái đó đã được mở rộng ở ${twin}`,
	skipsMany: (count) => `rồi bỏ qua ${nodes(count)} có trạng thái đã được mở rộng`,
	narrows: (width, dropped) =>
		`lớp này kết thúc, chùm giữ ${nodes(width)} tốt nhất và bỏ ${nodes(dropped)}`,
	chance: (chance) => `xác suất được nhận là ${chance < 0.005 ? 'dưới 1%' : percent(chance)}`,
	stuck: {
		climbing: (h) => `không con nào thấp hơn ${h}, nên tìm kiếm bị kẹt`,
		beam: () => 'không còn trạng thái mới cho lớp sau, nên tìm kiếm bị kẹt',
		annealing: () => 'quá trình làm nguội đã hết, nên tìm kiếm dừng và bị kẹt'
	},
	goalIsNext: (goal) => phrase`tiếp theo là ${goal}, chính là đích`,
	endsIteration: 'vòng này kết thúc'
};
