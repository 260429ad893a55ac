import type { ShareWords } from '../share.ts';
import { moves, nodes, number } from './formats.ts';

export const share: ShareWords = {
	what: '分享内容',
	tabs: { embed: '链接或嵌入', step: '导出这一步', search: '用于幻灯片', solution: '解' },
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

	tour: '分享的是整个导览，从第一幕开始。',
	badTour: '无法读取导览，因此不能嵌入。',
	cancel: '取消',
	making: '正在生成文件…',
	received: (kilobytes) => `正在获取实验室：已收到 ${number(kilobytes)} kB…`,
	saved: (file) => `已保存 ${file}。`,
	failures: {
		unreachable: () => '无法获取实验室。请检查网络；如果网站要求登录，请重新加载页面。',
		refused: (status) => `请求 slidestar.js 时，服务器返回了错误 ${status}。`,
		stalled: () => '服务器停止了发送。请重试。',
		'not-the-script': () =>
			'服务器发来的不是完整的 slidestar.js，可能是登录页面。请重新加载后再试。',
		'no-encoder': () =>
			'此浏览器无法在这里编码视频。请改用 GIF，或通过 https 使用新版 Chrome、Edge 或 Firefox。',
		unloaded: () => '无法加载生成此文件的组件。请重新联网或重新加载页面。',
		unknown: () => '浏览器无法生成该文件。'
	},
	extent: '步骤',
	whole: '整个搜索',
	upTo: (step) => `到第 ${number(step)} 步`,
	films: {
		gif: { name: 'GIF', help: '可在任何幻灯片或网页中循环播放。' },
		video: { name: '视频', help: '用于 PowerPoint 和 Google 幻灯片：MP4；浏览器不支持时为 WebM。' },
		images: { name: '图片', help: '一个 ZIP 文件，每一步一张带编号的 16:9 PNG。' }
	},
	tooManyImages: (steps, most) =>
		`共有 ${number(steps)} 步，而图片最多支持 ${number(most)} 步。请暂停在更早的一步，并导出到该步为止。`,
	solution: {
		formats: {
			svg: { name: 'SVG', help: '按顺序排列的棋局，附 g、h、f 和剩余量。' },
			png: { name: 'PNG', help: '同样内容的位图。' },
			latex: { name: 'LaTeX', help: '同样内容的完整文档。' },
			csv: { name: 'CSV', help: '每个棋局一行，供电子表格使用。' },
			markdown: { name: 'Markdown', help: '同一张表，可用作参考答案。' }
		},
		none: '此搜索没有找到解。',
		tooLong: (length, most) => `这个解有 ${moves(length)}，而此格式最多支持 ${number(most)} 步。`,
		title: (name, length) => `${name}：${moves(length)}的解`,
		directions: '方向指空格的移动',
		start: '起点',
		moveOf: (count, length) => `第 ${number(count)} 步，共 ${number(length)} 步`,
		move: '空格的移动',
		tile: '数字块',
		left: {
			unit: (exact) => (exact ? '实际剩余步数' : '此路径剩余步数'),
			tile: (exact) => (exact ? '实际剩余代价' : '此路径剩余代价')
		}
	},
	sourceKey: 'n：生成顺序。#：扩展时的步数。虚线：边界。点线：不再继续。粗线：解。',
	table: {
		step: '步骤',
		iteration: '迭代',
		bound: 'f 的阈值',
		depthLimit: '深度限制',
		side: '搜索树',
		fromStart: '从起点',
		fromGoal: '从目标',
		node: '节点',
		nodeAnew: '节点（每次迭代从 n0 重新编号）',
		board: '棋局',
		children: '子节点',
		afterwards: '回溯之后',
		list: (name, order) => `${name}（${order}，附 f）`,
		met: '相遇',
		stuck: '陷入停滞'
	}
};
