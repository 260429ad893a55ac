import type { experiment as english } from '../../en/site/experiment.ts';
import type { Translation } from '../../index.ts';
import { heuristicName } from '../../heuristic-name.ts';
import { allOf, duration, number, quoted, roughly, share, times } from '../formats.ts';
import { names } from '../names.ts';

const versus = (ratio: number, better: string, worse: string) =>
	ratio >= 1 ? `${better} hơn ${times(ratio)}` : `${worse} hơn ${times(1 / ratio)}`;

const starts = (count: number) => `${number(count)} trạng thái đầu`;

const heuristic = (name: string) => heuristicName(name, names.shortHeuristic);
const among = (ofAll: boolean) => (ofAll ? '' : ' trong số các bộ giải giải được hết');
const judgedOn = (count: number, of: number) =>
	count === of ? '' : `, trên ${starts(count)} mà nó giải được và đã biết lời giải tối ưu`;
const alike = (count: number) => (count > 1 ? ` Còn ${number(count - 1)} trường hợp như vậy.` : '');

export const experiment: Translation<typeof english> = {
	intro:
		'Chạy nhiều bộ giải trên nhiều trạng thái đầu, rồi lấy bảng, biểu đồ và nhận xét cho báo cáo.',
	presets: 'Mẫu có sẵn',
	presetNames: {
		classic: 'Bộ năm kinh điển',
		textbook: 'Bảng trong giáo trình',
		everything: 'Mọi 8-puzzle',
		local: 'Tìm kiếm cục bộ',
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

	pairs: 'Theo cặp: sau mỗi trạng thái đầu là đích của nó',
	reading: 'Đang đọc…',
	listGoal: 'Theo danh sách',
	listGone: 'Danh sách dài này chỉ được giữ trong trình duyệt đã dán nó. Hãy dán lại.',
	notKept:
		'Trình duyệt này không cho trang lưu gì, nên tải lại trang sẽ mất kết quả và danh sách dài.',
	seekingOptimum: 'đang tìm lời giải ngắn nhất để so sánh',
	skipped: (setting, solvers) =>
		`${allOf(solvers)} không dùng ${setting}, nên thiết lập này được bỏ qua.`,
	listNotes: {
		'number-dropped': ({ line, text, count }) =>
			`Ở dòng ${number(line)}, ${quoted(text, 24)} không được coi là một ô.${alike(count)}`,
		'line-skipped': ({ line, text, count }) =>
			`Dòng ${number(line)}, ${quoted(text, 24)}, không có bàn cờ nên được bỏ qua.${alike(count)}`,
		'blank-guessed': ({ line, text, count }) =>
			`Ở dòng ${number(line)}, ô trống của ${quoted(text, 40)} được đặt vào chỗ không có ô số.${alike(count)}`,
		'maybe-pairs': () =>
			'Cả hai bàn cờ được coi là trạng thái đầu. Nếu bàn thứ hai là đích, hãy bật Theo cặp.',
		'goals-skipped': () => 'Các đích trong danh sách được bỏ qua, vì đã chọn một đích.'
	},

	soFar: ({ done, total }) => `Đến giờ số liệu gồm ${number(done)} trong ${starts(total)}.`,
	findingsTitle: 'Nhận xét',
	findings: {
		cut: ({ done, total }) =>
			`Lần chạy bị dừng giữa chừng: số liệu chỉ gồm ${number(done)} trong ${starts(total)}, là những trạng thái mà mọi bộ giải đều chạy xong.`,
		starts: ({ count, meanDepth, of }) =>
			count === of
				? `${starts(count)} cách đích trung bình ${roughly(meanDepth)} nước.`
				: `Đã biết lời giải ngắn nhất của ${number(count)} trong ${starts(of)}, dài trung bình ${roughly(meanDepth)} nước.`,
		fastest: ({ solver, ms, optimal, ofAll }) =>
			`${solver} nhanh nhất${among(ofAll)}, ${roughly(ms)} ms mỗi bàn cờ${optimal ? '' : ', dù lời giải không phải lúc nào cũng tối ưu'}.`,
		'equally-fast': ({ solvers, ms, ofAll }) =>
			`Không bộ giải nào nhanh hơn hẳn${among(ofAll)}: ${allOf(solvers)} mất thời gian gần như nhau, từ ${roughly(ms)} ms mỗi bàn cờ.`,
		'heuristic-gain': ({ algorithm, strong, weak, nodes, time }) =>
			`Cùng thuật toán ${names.algorithm[algorithm]}, so với ${heuristic(weak)}, ${heuristic(strong)} mở rộng số nút ${nodes === null ? 'gần như nhau' : `ít hơn ${times(nodes)}`} và ${time === null ? 'mất thời gian gần như nhau' : `chạy ${versus(time, 'nhanh', 'chậm')}`}.`,
		longer: ({ solver, found, best, count, of }) =>
			`Lời giải của ${solver} dài ${found < 2 * best ? `hơn tối ưu ${share(found - best, best)}` : `gấp ${times(found / best)} tối ưu`}: ${roughly(found)} nước so với ${roughly(best)}${judgedOn(count, of)}.`,
		dearer: ({ solver, found, best, count, of }) =>
			`Lời giải của ${solver} tốn ${found < 2 * best ? `hơn lời giải rẻ nhất ${share(found - best, best)}` : `gấp ${times(found / best)} lời giải rẻ nhất`}: ${roughly(found)} so với ${roughly(best)}${judgedOn(count, of)}.`,
		lucky: ({ solver, cheapest }) =>
			`${solver} lần nào cũng tìm ra lời giải ${cheapest ? 'rẻ' : 'ngắn'} nhất, nhưng điều đó không chứng minh rằng nó luôn làm được.`,
		stuck: ({ solver, solved, stuck, of }) =>
			`${solver} giải được ${share(solved, of)} số trạng thái đầu (${number(solved)} / ${number(of)}), và bị kẹt ${number(stuck)} lần.`,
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
		cost: 'Chi phí',
		excess: 'Vượt tối ưu',
		branching: 'Phân nhánh'
	},
	solvedOf: (solved, runs) => `giải được ${number(solved)} / ${number(runs)}`,
	atLimit: (count) => `${number(count)} chạm giới hạn`,
	stuck: (count) => `${number(count)} bị kẹt`,
	notes: {
		atLeast: 'Gồm cả các lần chạy chạm giới hạn, nên chỉ là cận dưới.',
		solvedOnly:
			'Chỉ tính các trạng thái đầu mà bộ giải này giải được, nên không so được với bộ giải khác.',
		knownOnly: '“Vượt tối ưu” chỉ tính các trạng thái đầu đã biết lời giải tối ưu.'
	},
	method:
		'Mỗi thời gian là nhỏ nhất qua nhiều vòng đo, các bộ giải chạy luân phiên, sau khi khởi động và không ghi vết. Phân nhánh là hệ số phân nhánh hiệu dụng.',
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
	point: (solver, board, values) => `${solver} trên ${board}: ${values}`
};
