import type { SiteDictionary } from '../../site.ts';

export const site: SiteDictionary = {
	name: 'Slidestar',
	tagline: 'Trực quan tìm kiếm heuristic',
	description:
		'Xem A* và mười thuật toán tìm kiếm khác cùng giải bài toán trượt ô, với số đếm chính xác và lời giải thích từng bước.',
	needsScript: 'Trang này cần JavaScript: việc tìm kiếm chạy trong trình duyệt của bạn.',
	navigation: 'Điều hướng',
	menu: 'Menu',
	language: 'Ngôn ngữ',
	pages: {
		lab: 'Lab',
		examples: 'Ví dụ',
		learn: 'Bài học',
		practice: 'Luyện tập',
		check: 'Kiểm tra bài',
		experiment: 'Thực nghiệm',
		heuristics: 'Heuristic'
	},
	useTheme: { light: 'Chuyển sang giao diện sáng', dark: 'Chuyển sang giao diện tối' },
	openInLab: 'Mở trong lab',
	shareButton: 'Chia sẻ',
	cancel: 'Hủy',
	working: 'Đang tính…',
	unloaded: {
		title: 'Không tải được trang này',
		offline: 'Bạn đang ngoại tuyến. Hãy kết nối lại rồi thử lại.',
		failed:
			'Các tệp của trang không đến nơi: có thể mất kết nối, hoặc trang web vừa được cập nhật.',
		missing: 'Không có trang nào ở địa chỉ này.',
		retry: 'Thử lại'
	}
};
