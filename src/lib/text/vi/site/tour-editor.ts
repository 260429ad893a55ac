import type { tourEditor as english } from '../../en/site/tour-editor.ts';
import type { Translation } from '../../index.ts';
import { number } from '../formats.ts';

export const tourEditor: Translation<typeof english> = {
	title: 'Bài giảng của bạn',
	name: 'Tiêu đề',
	empty: 'Hãy chỉnh lab như bạn muốn trình bày, rồi thêm cảnh đó. Hoặc mở tệp bài giảng.',
	add: 'Thêm cảnh này',
	moment: (place) => `Cảnh ${place}`,
	atStep: (step) => (step === Infinity ? 'lúc kết thúc' : `bước ${number(step)}`),
	playing: 'đang chạy',
	caption: 'Lời dẫn',
	question: 'Câu hỏi',
	asks: {
		none: 'Không có',
		next: 'Chọn nút tiếp theo',
		h: 'Tính h của một nút',
		choice: 'Trắc nghiệm'
	},
	choice: (place) => `Câu trả lời ${place}`,
	isRight: (place) => `Câu trả lời ${place} là đúng`,
	choicesHelp: 'Hãy đánh dấu câu trả lời đúng.',
	because: 'Lời giải thích sau khi trả lời',
	then: 'Sau khi trả lời',
	thens: { stay: 'Giữ nguyên', play: 'Chạy tiếp', end: 'Nhảy tới cuối' },
	show: 'Hiện trong lab',
	update: 'Thay bằng hình hiện tại của lab',
	up: 'Đưa lên',
	down: 'Đưa xuống',
	remove: 'Xóa',
	undo: 'Hoàn tác',
	play: 'Trình chiếu',
	share: 'Chia sẻ',
	save: 'Lưu thành văn bản',
	open: 'Mở tệp',
	copyPlaying: 'Sửa bài giảng đang chiếu',
	clear: 'Bài giảng mới',
	asText: 'Sửa dạng văn bản',
	text: 'Bài giảng dạng văn bản',
	kept: 'Bản nháp được giữ trong trình duyệt này.',
	notKept: 'Bản nháp sẽ mất khi đóng trang. Hãy lưu thành văn bản.'
};
