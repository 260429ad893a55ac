import type { Dictionary } from '../index.ts';
import { nodes, number } from './formats.ts';

const allowNodes = (limit: number) => `允许 ${nodes(limit)}`;

export const lab: Dictionary['lab'] = {
	label: '搜索实验室',
	close: '关闭',
	copied: '已复制',
	notCopied: '浏览器拒绝了复制。请选中文本后自行复制。',
	addPanel: '添加面板',
	explain: '讲解',
	fixValue: (setting) => `${setting} 的新值`,
	fix: '使用此值',
	useLikely: (setting) => `视为 ${setting}`,
	leaveOut: '忽略此项',
	useInstead: (heuristic: string) => `改用${heuristic}`,
	useDefault: '使用默认值',
	largeLimit: (asked, allowed) =>
		`此链接要求每次搜索保存 ${nodes(asked)}，可能占用数 GB 内存。目前以 ${number(allowed)} 个为上限运行。`,
	allowLarge: allowNodes
};
