import type { code as original } from '../en/code.ts';
import type { Translation } from '../index.ts';
import { number } from './formats.ts';

export const code: Translation<typeof original> = {
	open: 'OPEN ← [gốc]',
	whileOpen: 'khi OPEN chưa rỗng:',
	takeOldest: 'n ← lấy nút cũ nhất từ OPEN',
	takeDeepest: 'n ← lấy nút sâu nhất từ OPEN',
	takeLowest: (measure) => `n ← lấy nút có ${measure} nhỏ nhất từ OPEN`,
	ifGoal: 'nếu n là đích: dừng',
	skipClosed: 'nếu trạng thái đã ở CLOSED: bỏ qua',
	skipAtLimit: 'nếu n ở giới hạn độ sâu: bỏ qua',
	close: 'thêm n vào CLOSED',
	forEachChild: (order) => `với mỗi con của n, theo thứ tự ${order}:`,
	discard: {
		cheapest: 'nếu đã gặp với g không lớn hơn: loại',
		first: 'nếu đã gặp: loại',
		closed: 'nếu đã ở CLOSED: loại',
		path: 'nếu đã có trên đường đi của nó: loại',
		parent: 'nếu đi ngược nước vừa đi: loại'
	},
	evaluate: (formula) => `tính h của nó${formula ? `; f ← ${formula}` : ''}`,
	dropCostlier: 'xóa bản đắt hơn khỏi OPEN',
	ifChildIsGoal: 'nếu nó là đích: dừng',
	add: 'thêm nó vào OPEN',

	firstBound: { depth: 'giới hạn ← 0', f: 'ngưỡng ← f(gốc)' },
	repeat: 'lặp:',
	visitStart: 'thăm(gốc)',
	nextBound: { depth: 'giới hạn ← giới hạn + 1', f: 'ngưỡng ← f nhỏ nhất đã vượt ngưỡng' },
	visit: 'thăm(n):',
	ifOverBound: 'nếu f(n) > ngưỡng: quay lui',
	returnAtLimit: 'nếu n ở giới hạn độ sâu: quay lui',
	visitChild: 'thăm(con)',

	twoLayers: 'hai lớp ← [gốc] và [đích]',
	inTurns: 'lặp, hai phía luân phiên:',
	forEachInLayer: 'với mỗi n trong lớp:',
	ifMet: 'nếu phía bên kia đã có nó: dừng',
	addToLayer: 'thêm nó vào lớp sau',

	layer: 'lớp ← [gốc]',
	whileLayer: 'khi lớp chưa rỗng:',
	narrow: (width) => `lớp ← ${number(width)} nút có h nhỏ nhất`,
	stuck: 'dừng: bị kẹt',

	node: 'n ← gốc',
	untilGoal: 'khi n chưa là đích:',
	steepest: 'nếu h nhỏ nhất thấp hơn của n: n ← con đó',
	first: 'nếu thấp hơn của n: n ← nó, ngay lập tức',
	sideways: (most) => `không thì, ${number(most)} lần liền: n ← con ngang bằng`,
	restart: (most) => `không thì, ${number(most)} lần cả thảy: đi ngẫu nhiên`,
	elseStuck: 'không thì dừng: bị kẹt',

	cool: 'khi chưa tới đích và T chưa nguội hẳn:',
	cooled: 'dừng: xong nếu ở đích, không thì bị kẹt',
	randomChild: 'con ← một nước ngẫu nhiên từ n',
	ifNoWorse: 'nếu h không cao hơn: n ← con',
	risk: 'không thì n ← con, xác suất e^(−Δh/T)'
};
