import type { explain as original } from '../en/explain.ts';
import type { Translation } from '../index.ts';
import { moves, nodes, number, tileName } from './formats.ts';

export const explain: Translation<typeof original> = {
	title: 'Giải thích',
	close: 'Đóng phần giải thích',
	panel: 'Khung cần giải thích',
	more: 'Các cách giải thích khác',
	tabs: { step: 'Bước', node: 'Nút', compare: 'Biểu đồ' },
	nothing: 'Khung này chưa có gì để giải thích.',
	beyondRecord: (step) => `Các bước sau bước ${number(step)} không được ghi lại.`,

	step: {
		code: 'Mã giả',
		runs: 'chạy ở bước này',
		nextLayer: 'Lớp f tiếp theo',
		nextIteration: 'Vòng tiếp theo',
		empty: 'Rỗng',
		discarded: 'Hiện nút con bị loại',
		discardedLimit: (most) => `Nút con bị loại chỉ hiện trong cây có tối đa ${nodes(most)}.`,
		oldestFirst: 'cũ nhất trước',
		forgets: 'Tìm kiếm sâu dần chỉ giữ đường đi hiện tại, và quên các nút đã mở rộng.',
		neighbours: (name) => `Các nút kề ${name}`,
		whoseH: (h) => `nút có h bằng ${number(h)}`,
		wayBack: 'quay lại'
	},

	node: {
		hint: 'Bấm một nút trên cây hay danh sách, hoặc tìm theo trạng thái.',
		find: 'Tìm trạng thái',
		search: 'Tìm',
		notFoundYet: 'Trong phần đã ghi, chưa khung nào sinh trạng thái này.',
		notFound: 'Chưa khung nào sinh trạng thái này.',
		wrongSize: (given, shape) => `Bàn cờ đó có cỡ ${given}, nhưng bài toán có cỡ ${shape}.`,
		within: (panel) => `trong ${panel}`,
		zoom: 'Phóng tới nút',
		findExample: (board) => `Tìm trạng thái, như ${board}`,
		generated: 'Sinh ở ',
		left: {
			expanded: 'mở rộng ở ',
			replaced: 'bị thay ở ',
			cut: 'bị cắt ở ',
			dropped: 'bị bỏ ở ',
			skipped: 'bị bỏ qua sau ',
			goal: 'kết thúc tìm kiếm ở '
		},
		path: (backward) => `Đường đi từ ${backward ? 'đích' : 'trạng thái đầu'}`,
		moves,
		neverLeft: 'không được mở rộng',
		notLeftYet: 'chưa được mở rộng',
		stepLink: (step) => `bước ${number(step)}`,
		elsewhere: 'Trạng thái này ở các khung khác',
		twin: (name, costs) => `có trạng thái này ở ${name}, với ${costs.join(', ')}.`,
		neverReached: 'không gặp trạng thái này.',
		notYetReached: 'chưa gặp trạng thái này trong phần đã ghi.'
	},

	working: {
		term: {
			tile: (tile, adds) => `${tileName(tile)} thêm ${number(adds)}`,
			jump: (tile) => `${tileName(tile)} nhảy vào ô trống, thêm 1`,
			centre: (tile, adds) => `${tileName(tile)} nằm ở giữa, thêm ${number(adds)}`,
			sequence: (tile, adds) =>
				`theo chiều kim đồng hồ, sau ${tileName(tile)} không phải ô kế tiếp của nó, thêm ${number(adds)}`
		},
		conflict: (line, adds) => `xung đột ở ${line} thêm ${number(adds)}`,
		manhattan: (adds) => `khoảng cách Manhattan cho ${number(adds)}`,
		nothing: 'Không ô nào thêm gì',
		row: (row) => `hàng ${row + 1}`,
		column: (column) => `cột ${column + 1}`,
		mirrored: 'Nhóm đối xứng',
		groups: (shares) =>
			shares.map(([tiles, count]) => `các ô ${tiles.join(', ')} cần ${moves(count)}`).join('; '),
		patternHelp: 'Một bảng lưu số nước mà riêng từng nhóm ô cần. h là tổng lớn hơn.'
	},

	compare: {
		highlight: 'Tô các nút mà khung này mở rộng còn khung kia thì không',
		against: 'So với',
		byF: 'Số nút theo f',
		byFKey: 'Đậm: đã mở rộng. Nhạt: chỉ được sinh. Không tính nút bị thay.',
		theorem:
			'Với heuristic nhất quán, A* phải mở rộng mọi nút có f nhỏ hơn chi phí lời giải C*; tại C* thì tùy luật phá hòa; trên C* thì không nút nào. Vì vậy h lớn hơn sẽ thắng, nhờ đẩy nhiều nút lên tới C* trở lên.',
		h: 'h theo bước',
		bar: (f, expanded, generated) =>
			`f ${f}: mở rộng ${number(expanded)} trong ${nodes(generated)}`,
		frontier: 'Kích thước biên theo bước',
		iterations: 'Số nút sinh ra mỗi vòng, theo ngưỡng',
		iteration: (bound, generated) => `ngưỡng ${number(bound)}: ${nodes(generated)}`
	}
};
