import type { ShareWords } from '../share.ts';
import { moves, nodes, number } from './formats.ts';

export const share: ShareWords = {
	what: 'Nội dung chia sẻ',
	tabs: {
		embed: 'Liên kết, nhúng',
		step: 'Xuất bước này',
		search: 'Cho slide',
		solution: 'Lời giải'
	},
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

	tour: 'Bài giảng sẽ được chia sẻ từ cảnh đầu tiên.',
	badTour: 'Không đọc được bài giảng nên không thể nhúng nó.',
	cancel: 'Hủy',
	making: 'Đang tạo tệp…',
	received: (kilobytes) => `Đang tải lab: đã nhận ${number(kilobytes)} kB…`,
	saved: (file) => `Đã lưu ${file}.`,
	failures: {
		unreachable: () =>
			'Không tải được lab. Hãy kiểm tra kết nối, hoặc tải lại trang nếu trang yêu cầu đăng nhập.',
		refused: (status) => `Máy chủ trả về lỗi ${status} cho slidestar.js.`,
		stalled: () => 'Máy chủ đã ngừng gửi dữ liệu. Hãy thử lại.',
		'not-the-script': () =>
			'Thứ máy chủ gửi về không phải tệp slidestar.js đầy đủ, có thể là trang đăng nhập. Hãy tải lại trang rồi thử lại.',
		'no-encoder': () =>
			'Trình duyệt này không mã hóa được video ở đây. Hãy dùng GIF, hoặc Chrome, Edge hay Firefox bản mới qua https.',
		unloaded: () => 'Không tải được phần tạo tệp này. Hãy kết nối lại hoặc tải lại trang.',
		unknown: () => 'Trình duyệt không tạo được tệp.'
	},
	extent: 'Các bước',
	whole: 'Toàn bộ quá trình',
	upTo: (step) => `Đến bước ${number(step)}`,
	films: {
		gif: { name: 'GIF', help: 'Chạy lặp lại trên mọi slide hay trang web.' },
		video: {
			name: 'Video',
			help: 'Cho PowerPoint và Google Slides: MP4, hoặc WebM nếu trình duyệt chỉ có loại đó.'
		},
		images: { name: 'Bộ ảnh', help: 'Tệp ZIP, mỗi bước một ảnh PNG 16:9 có đánh số.' }
	},
	tooManyImages: (steps, most) =>
		`Có ${number(steps)} bước, mà bộ ảnh nhận tối đa ${number(most)}. Hãy dừng ở bước sớm hơn rồi xuất đến bước đó.`,
	solution: {
		formats: {
			svg: { name: 'SVG', help: 'Các trạng thái theo thứ tự, kèm g, h, f và phần còn lại.' },
			png: { name: 'PNG', help: 'Cũng vậy nhưng là ảnh điểm.' },
			latex: { name: 'LaTeX', help: 'Cũng vậy nhưng là một tài liệu hoàn chỉnh.' },
			csv: { name: 'CSV', help: 'Mỗi trạng thái một dòng, cho bảng tính.' },
			markdown: { name: 'Markdown', help: 'Cũng bảng đó, để làm đáp án.' }
		},
		none: 'Phép tìm kiếm này chưa tìm được lời giải.',
		tooLong: (length, most) =>
			`Lời giải có ${moves(length)}, mà định dạng này nhận tối đa ${number(most)}.`,
		title: (name, length) => `${name}: lời giải ${moves(length)}`,
		directions: 'hướng đi là của ô trống',
		start: 'Bắt đầu',
		moveOf: (count, length) => `Nước ${number(count)} trên ${number(length)}`,
		move: 'Nước đi của ô trống',
		tile: 'Ô số',
		left: {
			unit: (exact) => (exact ? 'Số nước thật sự còn' : 'Số nước còn trên đường này'),
			tile: (exact) => (exact ? 'Chi phí thật sự còn' : 'Chi phí còn trên đường này')
		}
	},
	sourceKey:
		'n: thứ tự sinh. #: bước mở rộng. Nét đứt: ở biên. Nét chấm: không đi tiếp. Nét đậm: lời giải.',
	table: {
		step: 'Bước',
		iteration: 'Vòng lặp',
		bound: 'Ngưỡng f',
		depthLimit: 'Giới hạn độ sâu',
		side: 'Cây',
		fromStart: 'từ trạng thái đầu',
		fromGoal: 'từ đích',
		node: 'Nút',
		nodeAnew: 'Nút (mỗi vòng lặp đánh lại từ n0)',
		board: 'Trạng thái',
		children: 'Nút con',
		afterwards: 'Sau khi quay lui',
		list: (name, order) => `${name} (${order}, kèm f)`,
		met: 'gặp nhau',
		stuck: 'bị kẹt'
	}
};
