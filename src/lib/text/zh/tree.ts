import type { Dictionary } from '../index.ts';
import { number, spaced } from './formats.ts';

export const tree: Dictionary['tree'] = {
	label: (name) => spaced(`${name}的搜索树`),
	help: '下方向键先选中初始节点，再选中子节点；上方向键选中父节点；左右方向键选中兄弟节点。Enter 查看节点，Escape 取消选中。加号和减号缩放，Shift 加方向键平移。',
	duplicate: '重复',
	ghost: '仅其他面板搜索过',
	cutOff: '被截断：超过阈值或达到深度限制',
	heldAt: (step) => `只画到第 ${number(step)} 步，此后搜索仍在继续`,
	roots: ['初始状态', '目标'],
	zoomIn: '放大（+）',
	zoomOut: '缩小（−）',
	fit: '显示整棵树（0）',
	follow: '跟随当前节点（F）',
	inspect: '查看',
	expandedAt: (step) => `扩展于第 ${number(step)} 步`,
	minimap: '整棵树的缩略图。点击即可跳转。',
	noRelative: {
		parent: '初始节点没有父节点。',
		child: '在这一步还没有子节点。',
		previous: '前面没有兄弟节点。',
		next: '后面没有兄弟节点。'
	}
};
