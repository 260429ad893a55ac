import type { Dictionary } from '../index.ts';
import { moves, nodes, number, spaced, tileName } from './formats.ts';

export const explain: Dictionary['explain'] = {
	title: '讲解',
	close: '关闭讲解',
	panel: '要讲解的面板',
	nothing: '此面板没有可讲解的搜索。',
	beyondRecord: (step) => `第 ${number(step)} 步之后未作记录。`,

	step: {
		title: '为何选它',
		code: '伪代码',
		runs: '在这一步执行',
		ghosts: '显示被丢弃的子节点',
		ghostsLimit: (most) => `仅在不超过 ${nodes(most)}的树中显示。`,
		nextLayer: '下一 f 层',
		nextIteration: '下一轮迭代'
	},

	lists: {
		title: 'OPEN 与 CLOSED',
		open: 'OPEN 表',
		closed: 'CLOSED 表',
		openOrder: '按取出顺序',
		closedOrder: '最新的在前',
		path: '当前路径',
		pathOrder: '最深的在前',
		expanded: '已扩展',
		deepening: '迭代加深搜索只保存当前路径，不记得扩展过哪些节点。',
		empty: '空'
	},

	node: {
		title: '查看节点',
		hint: '点击树或表中的节点，或按棋局查找。',
		find: '查找棋局',
		findExample: '查找棋局，如 123/405/678',
		search: '查找',
		notFoundYet: '在已记录的部分中，没有面板生成过此棋局。',
		notFound: '没有面板生成过此棋局。',
		wrongSize: (given, shape) => `该棋局是 ${given}，而搜索的是 ${shape}。`,
		within: (panel) => spaced(`位于${panel}`),
		zoom: '放大查看',
		generated: '生成于',
		left: { expanded: '扩展于', replaced: '被替换于', cut: '被剪枝于', goal: '判定为目标于' },
		neverLeft: '从未扩展',
		notLeftYet: '尚未扩展',
		stepLink: (step) => `第 ${number(step)} 步`,
		total: (heuristic, h) => `${heuristic}：${number(h)}`,
		tileCosts: (costs) =>
			costs.map(([tile, cost]) => spaced(`${tileName(tile)}计 ${number(cost)}`)).join('，') ||
			'所有滑块均已归位',
		conflicts: (lines) => lines.map(([line, adds]) => `${line}加 ${adds}`).join('，') || '没有冲突',
		row: (row) => `第 ${row + 1} 行`,
		column: (column) => `第 ${column + 1} 列`,
		mirrored: '镜像分组',
		groups: (shares) =>
			shares.map(([tiles, count]) => `滑块 ${tiles.join('、')} 需要 ${moves(count)}`).join('；'),
		patternHelp: '表中存有每组滑块单独归位所需的步数。h 取两个总和中的较大者。',
		path: (length) => `从初始状态出发的路径：${moves(length)}`,
		start: '初始',
		elsewhere: '其他面板中的同一棋局',
		twin: (name, costs) => `中此棋局为 ${name}，${costs.join('，')}。`,
		neverReached: '从未到达此棋局。',
		notYetReached: '在已记录的部分中未到达此棋局。'
	},

	compare: {
		title: '启发函数对比',
		highlight: '突出显示一个面板扩展了而另一个没有扩展的节点',
		against: '对比对象',
		byF: '各 f 值的节点数',
		byFKey: '深色：已扩展。浅色：仅生成。',
		theorem:
			'启发函数一致且采用默认设置时，A* 必定扩展 f 小于解代价 C* 的所有节点；f 等于 C* 的由平局规则决定；大于 C* 的一个也不扩展。因此 h 越大越好：更多节点的 f 会达到或超过 C*。曼哈顿距离从不小于错位数。',
		bar: (f, expanded, generated) =>
			`f ${f}：生成 ${number(generated)} 个，扩展 ${number(expanded)} 个`,
		frontier: '每一步的边界大小',
		frontierNow: (name, size) => `${name}：${number(size)}`,
		iterations: '每轮迭代生成的节点数（按阈值）',
		iteration: (bound, generated) => `阈值 ${number(bound)}：${nodes(generated)}`
	}
};
