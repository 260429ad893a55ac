import type { explain as original } from '../en/explain.ts';
import type { Translation } from '../index.ts';
import { moves, nodes, number, spaced, tileName } from './formats.ts';

export const explain: Translation<typeof original> = {
	title: '讲解',
	close: '关闭讲解',
	panel: '要讲解的面板',
	more: '更多讲解方式',
	tabs: { step: '步骤', node: '节点', compare: '图表' },
	nothing: '此面板没有可讲解的搜索。',
	beyondRecord: (step) => `第 ${number(step)} 步之后未作记录。`,

	step: {
		code: '伪代码',
		runs: '在这一步执行',
		nextLayer: '下一 f 层',
		nextIteration: '下一轮迭代',
		empty: '空',
		discarded: '显示被丢弃的子节点',
		discardedLimit: (most) => `被丢弃的子节点仅在不超过 ${nodes(most)}的树中显示。`,
		oldestFirst: '最早的在前',
		forgets: '迭代加深搜索只保存当前路径，不记得扩展过哪些节点。',
		neighbours: (name) => `${name} 的邻居`,
		whoseH: (h) => `它的 h 为 ${number(h)}`,
		wayBack: '回头'
	},

	node: {
		hint: '点击树或表中的节点，或按棋局查找。',
		find: '查找棋局',
		search: '查找',
		notFoundYet: '在已记录的部分中，没有面板生成过此棋局。',
		notFound: '没有面板生成过此棋局。',
		wrongSize: (given, shape) => `该棋局是 ${given}，而搜索的是 ${shape}。`,
		within: (panel) => spaced(`位于${panel}`),
		zoom: '放大查看',
		findExample: (board) => `查找棋局，如 ${board}`,
		generated: '生成于',
		left: {
			expanded: '扩展于',
			replaced: '被替换于',
			cut: '被剪枝于',
			dropped: '被舍弃于',
			skipped: '被跳过于',
			goal: '结束搜索于'
		},
		path: (backward) => `从${backward ? '目标' : '初始状态'}出发的路径`,
		moves,
		neverLeft: '从未扩展',
		notLeftYet: '尚未扩展',
		stepLink: (step) => `第 ${number(step)} 步`,
		elsewhere: '其他面板中的同一棋局',
		twin: (name, costs) => `中此棋局为 ${name}，${costs.join('，')}。`,
		neverReached: '从未到达此棋局。',
		notYetReached: '在已记录的部分中未到达此棋局。'
	},

	working: {
		term: {
			tile: (tile, adds) => spaced(`${tileName(tile)}计 ${number(adds)}`),
			jump: (tile) => spaced(`${tileName(tile)}跳入空格，计 1`),
			centre: (tile, adds) => spaced(`${tileName(tile)}位于中心，计 ${number(adds)}`),
			sequence: (tile, adds) =>
				spaced(`${tileName(tile)}的顺时针下一格不是它的后继，计 ${number(adds)}`)
		},
		conflict: (line, adds) => `${line}的冲突计 ${number(adds)}`,
		manhattan: (adds) => `曼哈顿距离为 ${number(adds)}`,
		nothing: '没有滑块计入',
		row: (row) => `第 ${row + 1} 行`,
		column: (column) => `第 ${column + 1} 列`,
		mirrored: '镜像分组',
		groups: (shares) =>
			shares.map(([tiles, count]) => `滑块 ${tiles.join('、')} 需要 ${moves(count)}`).join('；'),
		patternHelp: '表中存有每组滑块单独归位所需的步数。h 取两个总和中的较大者。'
	},

	compare: {
		highlight: '突出显示一个面板扩展了而另一个没有扩展的节点',
		against: '对比对象',
		byF: '各 f 值的节点数',
		byFKey: '深色：已扩展。浅色：仅生成。不含被替换的节点。',
		theorem:
			'启发函数一致时，A* 必定扩展 f 小于解代价 C* 的所有节点；f 等于 C* 的由平局规则决定；大于 C* 的一个也不扩展。因此 h 越大越好：更多节点的 f 会达到或超过 C*。',
		h: '每一步的 h',
		bar: (f, expanded, generated) =>
			`f ${f}：生成 ${number(generated)} 个，扩展 ${number(expanded)} 个`,
		frontier: '每一步的边界大小',
		iterations: '每轮迭代生成的节点数（按阈值）',
		iteration: (bound, generated) => `阈值 ${number(bound)}：${nodes(generated)}`
	}
};
