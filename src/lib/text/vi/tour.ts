import type { TourWords } from '../tour.ts';
import { allOf, number, quoted } from './formats.ts';

export const tour: TourWords = {
	label: 'Bài giảng',
	loading: 'Đang tải bài giảng…',
	retry: 'Thử lại',
	previous: 'Lùi',
	next: 'Tiếp',
	showAnswer: 'Xem đáp án',
	again: 'Xem lại từ đầu',
	leave: 'Rời bài giảng',
	place: (place, count) => `Cảnh ${place} trên ${count}`,
	badMoment: (place, cause) => `Không hiện được cảnh ${place}. ${cause}`,
	badMoments: (places) => `Cảnh ${allOf(places)} có lỗi. Các cảnh khác vẫn chạy bình thường.`,
	witness: (f, cost) => `n có f = ${number(f)} ≤ C* = ${number(cost)}.`,
	witnessDone: (cost) => `n giờ là chính đích, được lấy ra với f = C* = ${number(cost)}.`,
	question: {
		asks: {
			next: 'Nút nào được lấy tiếp theo?',
			h: 'Bàn cờ này có h bằng bao nhiêu?',
			choice: ''
		},
		answers: 'Các câu trả lời',
		board: 'Bàn cờ này',
		goal: 'Đích',
		check: 'Kiểm tra',
		typeNumber: 'Hãy nhập một số.',
		notWaiting: 'Nút đó không ở trên biên.',
		verdicts: {
			right: 'Đúng.',
			tied: 'Không sai: chỉ luật phá hòa mới xếp nút khác lên trước.',
			wrong: 'Chưa đúng.',
			high: 'Quá lớn.',
			low: 'Quá nhỏ.'
		},
		rightAnswer: 'đáp án đúng',
		yourAnswer: 'bạn đã chọn'
	},
	menu: { take: 'Xem bài giảng mẫu', add: 'Thêm cảnh này', edit: 'Sửa bài giảng của bạn' },
	problems: {
		'not-a-tour': () => 'Đây không phải bài giảng. Dòng đầu của bài giảng là “slidestar tour 1”.',
		'no-moments': () => 'Bài giảng này chưa có cảnh nào.',
		'damaged-link': () => 'Bài giảng trong link này bị hỏng. Có thể link đã bị cắt ngắn.',
		'newer-version': ({ version }) =>
			`Bài giảng này dùng phiên bản ${quoted(version)} của định dạng, còn Slidestar này đọc phiên bản 1.`,
		'too-large': ({ mostBytes, mostMoments }) =>
			`Bài giảng này vượt giới hạn ${number(mostBytes / 1000)} kB hoặc ${number(mostMoments)} cảnh.`,
		'other-origin': ({ address }) =>
			`${quoted(address)} không nằm trên trang web này. Hãy đặt tệp ở đây, hoặc chia sẻ bài giảng bằng link.`,
		unreachable: ({ address }) =>
			`Không tải được ${quoted(address)}. Hãy kiểm tra địa chỉ và kết nối.`,
		'not-served': ({ address, status }) =>
			`Máy chủ không trả về bài giảng tại ${quoted(address)} (HTTP ${status}).`,
		'unread-line': ({ line }) =>
			`Không hiểu dòng ${quoted(line)}. Mỗi dòng là “ask: next”, “ask: h”, “mark: n”, hoặc bắt đầu bằng view, change, caption, right, wrong, reveal hay because, rồi dấu hai chấm. Dòng viết tiếp cần thụt vào.`,
		'repeated-line': ({ line }) =>
			`${quoted(line)} là dòng thứ hai cùng loại. Có phải thiếu “---” giữa hai cảnh?`,
		'not-a-view': ({ given }) => `${quoted(given)} không chứa thiết lập nào của lab.`,
		'few-choices': () => 'Câu trắc nghiệm cần ít nhất hai câu trả lời.',
		'no-right-choice': () => 'Chưa có câu trả lời nào được đánh dấu là đúng.',
		'stray-choices': () => 'Cảnh này liệt kê câu trả lời, nhưng lại hỏi về nút hoặc h.',
		'no-question': () => 'Cảnh này có phần sau câu trả lời, nhưng không có câu hỏi.',
		'no-heuristic': () => 'Cảnh này hỏi h, nhưng thuật toán này không dùng heuristic.',
		'nothing-next': () => 'Cảnh này hỏi nút tiếp theo, nhưng ở bước này không có nút nào để chọn.',
		'no-such-node': () => 'Nút được hỏi không có trong cây ở bước này.'
	}
};
