import type { Dictionary } from '../index.ts';
import { nodes } from './formats.ts';

const allowNodes = (limit: number) => `Cho phép ${nodes(limit)}`;

export const lab: Dictionary['lab'] = {
	label: 'Phòng lab tìm kiếm',
	close: 'Đóng',
	copied: 'Đã chép',
	notCopied: 'Trình duyệt không cho sao chép. Hãy chọn văn bản rồi tự chép.',
	addPanel: 'Thêm khung',
	explain: 'Giải thích',
	fixValue: (setting) => `Giá trị mới cho ${setting}`,
	fix: 'Dùng giá trị này',
	useLikely: (setting) => `Hiểu là ${setting}`,
	leaveOut: 'Bỏ qua',
	useInstead: (heuristic: string) => `Dùng ${heuristic}`,
	useDefault: 'Dùng mặc định',
	largeLimit: (asked, allowed) =>
		`Liên kết này muốn lưu ${nodes(asked)} mỗi lần tìm, có thể tốn nhiều GB bộ nhớ. Hiện đang chạy với ${nodes(allowed)}.`,
	allowLarge: allowNodes
};
