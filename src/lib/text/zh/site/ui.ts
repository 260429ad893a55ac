import type { ui as english } from '../../en/site/ui.ts';
import { number } from '../formats.ts';

export const ui: typeof english = {
	textBox: {
		folded: (lines) => `共 ${number(lines)} 行，只显示开头。`,
		edit: '编辑全部',
		clear: '清空'
	},
	saveChart: (title) => `保存为 SVG：${title}`
};
