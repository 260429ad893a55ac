import type { Dictionary } from '../index.ts';
import { moves, nodes, number, tileName } from './formats.ts';

export const explain: Dictionary['explain'] = {
	title: 'Giải thích',
	close: 'Đóng phần giải thích',
	panel: 'Khung cần giải thích',
	nothing: 'Khung này chưa có gì để giải thích.',
	beyondRecord: (step) => `Các bước sau bước ${number(step)} không được ghi lại.`,

	step: {
		title: 'Vì sao chọn nút này',
		code: 'Mã giả',
		runs: 'chạy ở bước này',
		ghosts: 'Hiện nút con bị loại',
		ghostsLimit: (most) => `Chỉ hiện trong cây có tối đa ${nodes(most)}.`,
		nextLayer: 'Lớp f tiếp theo',
		nextIteration: 'Vòng tiếp theo'
	},

	lists: {
		title: 'OPEN và CLOSED',
		open: 'OPEN',
		closed: 'CLOSED',
		openOrder: 'theo thứ tự lấy',
		closedOrder: 'mới nhất trước',
		path: 'Đường đang giữ',
		pathOrder: 'sâu nhất trước',
		expanded: 'Đã mở rộng',
		deepening: 'Tìm kiếm sâu dần chỉ giữ đường đi hiện tại, và quên các nút đã mở rộng.',
		empty: 'Rỗng'
	},

	node: {
		title: 'Xem một nút',
		hint: 'Bấm một nút trên cây hay danh sách, hoặc tìm theo trạng thái.',
		find: 'Tìm trạng thái',
		findExample: 'Tìm trạng thái, như 123/405/678',
		search: 'Tìm',
		notFoundYet: 'Trong phần đã ghi, chưa khung nào sinh trạng thái này.',
		notFound: 'Chưa khung nào sinh trạng thái này.',
		wrongSize: (given, shape) => `Bàn cờ đó có cỡ ${given}, nhưng bài toán có cỡ ${shape}.`,
		within: (panel) => `trong ${panel}`,
		zoom: 'Phóng tới nút',
		generated: 'Sinh ở',
		left: {
			expanded: 'mở rộng ở',
			replaced: 'bị thay ở',
			cut: 'bị cắt ở',
			goal: 'được nhận là đích ở'
		},
		neverLeft: 'không được mở rộng',
		notLeftYet: 'chưa được mở rộng',
		stepLink: (step) => `bước ${number(step)}`,
		total: (heuristic, h) => `${heuristic}: ${number(h)}`,
		tileCosts: (costs) =>
			costs.map(([tile, cost]) => `${tileName(tile)} thêm ${number(cost)}`).join(', ') ||
			'Mọi ô đều đúng vị trí',
		conflicts: (lines) =>
			lines.map(([line, adds]) => `${line} thêm ${adds}`).join(', ') || 'Không có xung đột',
		row: (row) => `hàng ${row + 1}`,
		column: (column) => `cột ${column + 1}`,
		mirrored: 'Nhóm đối xứng',
		groups: (shares) =>
			shares.map(([tiles, count]) => `các ô ${tiles.join(', ')} cần ${moves(count)}`).join('; '),
		patternHelp: 'Một bảng lưu số nước mà riêng từng nhóm ô cần. h là tổng lớn hơn.',
		path: (length) => `Đường đi từ trạng thái đầu: ${moves(length)}`,
		start: 'Đầu',
		elsewhere: 'Trạng thái này ở các khung khác',
		twin: (name, costs) => `có trạng thái này ở ${name}, với ${costs.join(', ')}.`,
		neverReached: 'không gặp trạng thái này.',
		notYetReached: 'chưa gặp trạng thái này trong phần đã ghi.'
	},

	compare: {
		title: 'So sánh heuristic',
		highlight: 'Tô các nút mà khung này mở rộng còn khung kia thì không',
		against: 'So với',
		byF: 'Số nút theo f',
		byFKey: 'Đậm: đã mở rộng. Nhạt: chỉ được sinh.',
		theorem:
			'Với heuristic nhất quán và thiết lập mặc định, A* phải mở rộng mọi nút có f nhỏ hơn chi phí lời giải C*; tại C* thì tùy luật phá hòa; trên C* thì không nút nào. Vì vậy h lớn hơn sẽ thắng, nhờ đẩy nhiều nút lên tới C* trở lên. Manhattan không bao giờ nhỏ hơn số ô sai vị trí.',
		bar: (f, expanded, generated) =>
			`f ${f}: mở rộng ${number(expanded)} trong ${nodes(generated)}`,
		frontier: 'Kích thước biên theo bước',
		frontierNow: (name, size) => `${name}: ${number(size)}`,
		iterations: 'Số nút sinh ra mỗi vòng, theo ngưỡng',
		iteration: (bound, generated) => `ngưỡng ${number(bound)}: ${nodes(generated)}`
	}
};
