import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number } from '../formats.ts';

export const share: SiteDictionary['share'] = {
	title: 'Chia sẻ',
	what: 'Nội dung chia sẻ',
	embed: 'Liên kết, nhúng',
	export: 'Xuất bước này',
	how: 'Cách chia sẻ',
	ways: { iframe: 'Iframe', link: 'Liên kết', element: 'Phần tử', file: 'Tệp offline' },
	help: {
		iframe: 'Dùng được trong Canvas, Moodle, Jupyter và hầu hết nơi khác.',
		link: 'Mở toàn bộ lab đúng tại bước này.',
		element: 'Cho trang có thể thêm script, như slide reveal.js hay MkDocs.',
		file: 'Một tệp HTML chứa đủ mọi thứ, không cần mạng.'
	},
	local:
		'Địa chỉ này chỉ dùng được trên máy này. Để gửi sinh viên, hãy đưa trang lên máy chủ web rồi chia sẻ từ đó, hoặc dùng tệp offline.',
	opens: 'Khi mở',
	openings: {
		step: (step) => `Dừng ở bước ${number(step)}`,
		start: 'Chờ ở bước đầu',
		play: 'Tự chạy',
		loop: 'Chạy lặp lại'
	},
	controls: 'Điều khiển',
	controlNames: { playback: 'Chỉ phát', full: 'Đầy đủ', none: 'Không' },
	height: 'Chiều cao',
	pixels: (height) => `${height} px`,
	autoHeight: 'Vừa nội dung',
	code: 'Văn bản cần chép',
	copy: 'Sao chép',
	download: 'Tải xuống',
	preview: 'Xem trước',
	frameTitle: (panels) => `Slidestar: ${panels}`,
	failed: 'Không tạo được tệp. Hãy thử lại, hoặc chọn bước sớm hơn.',

	panel: 'Khung',
	allPanels: 'Mọi khung',
	nothing: 'Chưa có cây nào để xuất.',
	formats: {
		svg: { name: 'SVG', help: 'Cây kèm chú giải, sắc nét ở mọi cỡ.' },
		png: { name: 'PNG', help: 'Cũng vậy nhưng là ảnh điểm, cho cây lớn tùy ý.' },
		dot: { name: 'Graphviz DOT', help: 'Để bố trí và đổi kiểu bằng Graphviz.' },
		forest: { name: 'LaTeX forest', help: 'Một tài liệu hoàn chỉnh, cho cây nhỏ.' },
		csv: { name: 'CSV', help: 'OPEN và CLOSED sau mỗi bước, cho bảng tính.' },
		markdown: { name: 'Markdown', help: 'Cũng bảng đó, để làm đáp án.' }
	},
	onePanel: 'Hãy chọn một khung cho định dạng này.',
	tooLarge: {
		nodes: (size, most) =>
			`Cây có ${nodes(size)}, mà định dạng này nhận tối đa ${number(most)}. Hãy lùi về bước sớm hơn, hoặc dùng PNG.`,
		steps: (size, most) =>
			`Có ${number(size)} bước, mà bảng nhận tối đa ${number(most)}. Hãy lùi về bước sớm hơn.`
	},
	figureTitle: (name, expanded, length) =>
		`${name}: mở rộng ${nodes(expanded)}${length === null ? '' : `, giải trong ${moves(length)}`}`,
	cardKey: 'Trên bàn cờ, số ở góc là bước đã mở rộng nó; viền nét đứt là nút ở biên.',
	tableHeading: [
		'Bước',
		'Nút',
		'Trạng thái',
		'g',
		'h',
		'f',
		'Nút con',
		'OPEN (theo thứ tự lấy, kèm f)',
		'CLOSED'
	]
};
