import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number } from '../formats.ts';

export const share: SiteDictionary['share'] = {
	title: '分享',
	what: '分享内容',
	embed: '链接或嵌入',
	export: '导出这一步',
	how: '分享方式',
	ways: { iframe: 'Iframe', link: '链接', element: '元素', file: '离线文件' },
	help: {
		iframe: '适用于 Canvas、Moodle、Jupyter 及几乎所有其他平台。',
		link: '打开完整的实验室，并停在这一步。',
		element: '适用于可以添加脚本的页面，如 reveal.js 幻灯片或 MkDocs。',
		file: '包含全部内容的单个 HTML 文件，无需联网。'
	},
	local: '此地址仅在本机有效。要给学生使用，请把网站部署到服务器后再分享，或使用离线文件。',
	opens: '打开时',
	openings: {
		step: (step) => `暂停在第 ${number(step)} 步`,
		start: '停在开头',
		play: '自动播放',
		loop: '循环播放'
	},
	controls: '控件',
	controlNames: { playback: '仅播放', full: '全部', none: '无' },
	height: '高度',
	pixels: (height) => `${height} px`,
	autoHeight: '适应内容',
	code: '要复制的文本',
	copy: '复制',
	download: '下载',
	preview: '实时预览',
	frameTitle: (panels) => `Slidestar：${panels}`,
	failed: '无法生成文件。请重试，或选择更早的一步。',

	panel: '面板',
	allPanels: '所有面板',
	nothing: '还没有可导出的搜索树。',
	formats: {
		svg: { name: 'SVG', help: '带图例的搜索树，任意缩放都清晰。' },
		png: { name: 'PNG', help: '同样内容的位图，树的大小不限。' },
		dot: { name: 'Graphviz DOT', help: '可用 Graphviz 排版并调整样式。' },
		forest: { name: 'LaTeX forest', help: '完整的文档，适合较小的树。' },
		csv: { name: 'CSV', help: '每一步之后的 OPEN 表和 CLOSED 表，供电子表格使用。' },
		markdown: { name: 'Markdown', help: '同一张表，可用作参考答案。' }
	},
	onePanel: '此格式只能选择一个面板。',
	tooLarge: {
		nodes: (size, most) =>
			`这棵树有 ${nodes(size)}，而此格式最多支持 ${number(most)} 个。请退回更早的一步，或改用 PNG。`,
		steps: (size, most) =>
			`共有 ${number(size)} 步，而表格最多支持 ${number(most)} 步。请退回更早的一步。`
	},
	figureTitle: (name, expanded, length) =>
		`${name}：扩展 ${nodes(expanded)}${length === null ? '' : `，解为 ${moves(length)}`}`,
	cardKey: '棋局角上的数字是扩展它的步数；虚线边框表示位于边界。',
	tableHeading: [
		'步骤',
		'节点',
		'棋局',
		'g',
		'h',
		'f',
		'子节点',
		'OPEN（按取出顺序，附 f）',
		'CLOSED'
	]
};
