import type { ui as english } from '../../en/site/ui.ts';
import { number } from '../formats.ts';

export const ui: typeof english = {
	textBox: {
		folded: (lines) => `${number(lines)} dòng; chỉ hiện phần đầu.`,
		edit: 'Sửa toàn bộ',
		clear: 'Xóa'
	},
	saveChart: (title) => `Lưu dạng SVG: ${title}`
};
