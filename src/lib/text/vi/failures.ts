import type { failures as english } from '../en/failures.ts';

export const failures: typeof english = {
	memory: 'Trình duyệt hết bộ nhớ cho lần tìm này. Hãy thử giảm giới hạn nút.',
	stopped: 'Bạn đã dừng lần tìm này.',
	forbidden:
		'Trang này không cho bộ giải chạy. Content Security Policy của trang cần chỉ thị worker-src blob:',
	untrusted:
		'Trang này đòi hỏi Trusted Types, và không có chính sách mặc định nào cho phép worker của bộ giải chạy.',
	unloaded:
		'Không tải được một phần của Slidestar. Hãy kết nối lại rồi thử lại, hoặc tải lại trang.',
	worker: 'Bộ giải chạy nền đã dừng bất ngờ. Thiết lập của bạn vẫn giữ nguyên.'
};
