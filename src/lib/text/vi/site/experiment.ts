import type { SiteDictionary } from '../../site.ts';
import { allOf, duration, number, percent, roughly, times } from '../formats.ts';
import { names } from '../names.ts';

const versus = (ratio: number, better: string, worse: string) =>
	ratio >= 1 ? `${better} hơn ${times(ratio)}` : `${worse} hơn ${times(1 / ratio)}`;

const starts = (count: number) => `${number(count)} trạng thái đầu`;

export const experiment: SiteDictionary['experiment'] = {
	intro:
		'Chạy nhiều bộ giải trên nhiều trạng thái đầu, rồi lấy bảng, biểu đồ và nhận xét cho báo cáo.',
	presets: 'Mẫu có sẵn',
	presetNames: {
		classic: 'Bộ năm kinh điển',
		textbook: 'Bảng trong giáo trình',
		everything: 'Mọi 8-puzzle',
		fifteen: '15-puzzle'
	},
	solvers: 'Bộ giải',
	addSolver: 'Thêm bộ giải',
	asText: 'Bộ giải dạng văn bản',
	asTextHelp:
		'Ở đây mỗi bộ giải có thể dùng công thức hay thiết lập riêng, như astar:manhattan:weight=2.',
	starts: 'Trạng thái đầu',
	startKinds: {
		walk: 'Đi ngẫu nhiên từ đích',
		uniform: 'Chọn đều trong số giải được',
		depth: 'Chọn theo từng độ sâu',
		list: 'Danh sách của tôi',
		all: 'Mọi trạng thái giải được'
	},
	count: 'Số lượng',
	perDepth: 'Mỗi độ sâu',
	depths: 'Các độ sâu',
	boards: 'Dán hoặc thả bàn cờ, mỗi dòng một bàn',
	inSeconds: (label) => `${label} (giây)`,
	more: 'Giới hạn và quy ước',
	run: 'Chạy',
	runs: (count, solvers) => `${starts(count)} × ${number(solvers)} bộ giải`,
	empty: 'Bấm Chạy. Kết quả sẽ hiện dần ở đây.',
	progress: (done, total) => `${number(done)} / ${number(total)} lần chạy`,
	timeLeft: (ms) => `còn khoảng ${duration(Math.ceil(ms / 1000) * 1000)}`,
	waitingFor: (solvers, seconds) =>
		`đang chờ ${allOf(solvers)}; mỗi lần tìm có thể mất tới ${number(seconds)} giây`,
	finished: (ms) => `xong trong ${duration(ms)}`,
	cancelled: 'đã hủy',
	outdated: 'Thiết lập đã đổi kể từ kết quả này. Hãy bấm Chạy lần nữa.',

	findingsTitle: 'Nhận xét',
	findings: {
		starts: ({ count, meanDepth }) =>
			`${starts(count)} cách đích trung bình ${roughly(meanDepth)} nước.`,
		fastest: ({ solver, ms, shortest }) =>
			`${solver} nhanh nhất, ${roughly(ms)} ms mỗi bàn cờ${shortest ? '' : ', dù lời giải không phải lúc nào cũng ngắn nhất'}.`,
		'equally-fast': ({ solvers, ms }) =>
			`Không bộ giải nào nhanh hơn hẳn: ${allOf(solvers)} mất thời gian gần như nhau, từ ${roughly(ms)} ms mỗi bàn cờ.`,
		'manhattan-gain': ({ algorithm, nodes, time }) =>
			`Cùng thuật toán ${names.algorithm[algorithm]}, so với số ô sai vị trí, Manhattan mở rộng số nút ${nodes === null ? 'gần như nhau' : versus(nodes, 'ít', 'nhiều')} và ${time === null ? 'mất thời gian gần như nhau' : `chạy ${versus(time, 'nhanh', 'chậm')}`}.`,
		longer: ({ solver, length, optimum }) =>
			length === optimum
				? `${solver} tình cờ lần nào cũng tìm ra lời giải ngắn nhất.`
				: `Lời giải của ${solver} dài hơn tối ưu ${percent(length / optimum - 1)}: ${roughly(length)} nước so với ${roughly(optimum)}.`,
		growth: ({ solver, factor }) =>
			`Cứ sâu thêm một nước, số nút của ${solver} tăng khoảng ${number(factor)} lần.`,
		limited: ({ solver, count }) =>
			`${solver} chạm giới hạn trong ${number(count)} lần chạy. Chi phí đến lúc dừng vẫn được tính, kèm dấu ≥; độ dài chỉ tính các lần giải xong.`,
		unsolvable: ({ count, firstPlaces }) =>
			`${starts(count)} không tới được đích (số ${firstPlaces.join(', ')}${count > firstPlaces.length ? '…' : ''} trong danh sách), nên không được tính vào số liệu nào.`
	},

	summary: 'Tổng hợp',
	solver: 'Bộ giải',
	statistic: 'Thống kê',
	statistics: { mean: 'trung bình', median: 'trung vị', spread: 'lệch chuẩn' },
	measures: {
		ms: 'Thời gian (ms)',
		expanded: 'Mở rộng',
		generated: 'Đã sinh',
		maxFrontier: 'Biên tối đa',
		length: 'Độ dài',
		excess: 'Vượt tối ưu',
		branching: 'Phân nhánh'
	},
	solvedOf: (solved, runs) => `giải được ${number(solved)} / ${number(runs)}`,
	atLimit: (count) => `${number(count)} chạm giới hạn`,
	method:
		'Thời gian được đo sau khi chạy khởi động, không ghi vết, và lần chạy ngắn được lặp lại. Phân nhánh là hệ số phân nhánh hiệu dụng.',
	sampled: (interval) => `Cứ ${starts(interval)} thì đo thời gian một.`,
	byDepth: 'Trung bình theo độ sâu lời giải',
	depth: 'Độ sâu',
	startCount: 'Số bàn cờ',
	raw: 'Mọi lần chạy (CSV)',

	charts: {
		cost: 'Chi phí theo độ sâu lời giải',
		time: 'Thời gian theo bộ giải',
		versus: 'So sánh hai bộ giải',
		depths: 'Khoảng cách tới đích'
	},
	measure: 'Đại lượng',
	boxHelp: 'Mỗi hộp bao một nửa số lần chạy ở giữa, với vạch tại trung vị.',
	lowerBound: 'Chạm giới hạn: chỉ là cận dưới',
	across: 'Trục ngang',
	up: 'Trục dọc',
	depthAxis: 'Số nước của lời giải ngắn nhất',
	pointHelp:
		'Bấm một điểm để mở bàn cờ của nó trong lab. Trong biểu đồ, phím mũi tên chọn điểm và Enter mở điểm đó.',
	point: (solver, board, values) => `${solver} trên ${board}: ${values}`,
	saveChart: (title) => `Lưu dạng SVG: ${title}`
};
