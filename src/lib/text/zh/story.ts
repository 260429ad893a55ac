import type { Dictionary } from '../index.ts';
import { phrase } from '../phrase.ts';
import { nodes, number } from './formats.ts';

const tiedFor = (tied: number, f: string) => `因为 ${nodes(tied)}并列最小（${f}）`;
const byAge = (age: string) => (tied: number, f: string, h: string | null) =>
	`${tiedFor(tied, f)}${h ? `，且都有 ${h}` : ''}，而它${age}生成`;

export const story: Dictionary['story'] = {
	begins: (start) => phrase`搜索从初始节点 ${start} 开始`,
	beginsAtGoal: (start) => phrase`搜索从初始节点 ${start} 开始，它已经是目标。`,
	expands: (step, node, why) => phrase`第 ${number(step)} 步扩展 ${node}，${why}`,
	why: {
		only: () => '因为只有它在等待扩展',
		given: () => '因为它是你的列表中的下一个',
		'longest-waiting': () => '因为它等待得最久',
		deepest: () => '因为它在待扩展节点中最深，且在同深度中按移动顺序排第一',
		'lowest-f': (f) => `因为它的 ${f} 是唯一的最小值`,
		'low-h': (tied, f, h) => `${tiedFor(tied, f)}，而其中它的 ${h} 最小`,
		'low-h-then-oldest': (tied, f, tiedOnH, h) =>
			`${tiedFor(tied, f)}，其中 ${number(tiedOnH)} 个又以 ${h} 并列最小，而它最早生成`,
		oldest: byAge('最早'),
		newest: byAge('最晚'),
		ids: {
			'new-iteration': (limit) => `开始深度限制为 ${number(limit)} 的一轮迭代`,
			'within-bound': (limit, depth) =>
				`因为按深度优先顺序轮到它，且其深度 ${number(depth)} 小于深度限制 ${number(limit)}`
		},
		idastar: {
			'new-iteration': (bound) => `开始阈值为 ${number(bound)} 的一轮迭代`,
			'within-bound': (bound, f) =>
				`因为按深度优先顺序轮到它，且其 ${f} 未超过阈值 ${number(bound)}`
		}
	},
	fate: {
		discarded: (move, _, twin) => phrase`${move}与 ${twin} 重复，丢弃`,
		added: (move, child) => phrase`${move}加入 ${child}`,
		replaces: (move, child, twin) => phrase`${move}加入 ${child}，替换代价更高的 ${twin}`,
		reopens: (move, child, twin) => phrase`${move}加入 ${child}，以更低代价到达 ${twin} 的棋局`,
		entered: (move, child) => phrase`${move}得到 ${child}，接着访问它`,
		'over-bound': (move, child) => phrase`${move}得到 ${child}，超过阈值`,
		'at-limit': (move, child) => phrase`${move}得到 ${child}，已达深度限制`,
		goal: (move, child) => phrase`${move}得到 ${child}，即目标`
	},
	backAt: (parent, clause) => phrase`回溯到 ${parent}，${clause}`,
	moreMoves: (count) => `又尝试了 ${number(count)} 次移动`,
	passedOver: (count) => `随后测试并舍弃已达深度限制的 ${nodes(count)}`,
	goalIsNext: (goal) => phrase`下一个是 ${goal}，即目标`,
	endsIteration: '本轮迭代结束',

	outcome: {
		discarded: (twin) => `与 ${twin} 重复`,
		added: () => '加入',
		replaces: (twin) => `替换 ${twin}`,
		reopens: (twin) => `重开 ${twin}`,
		entered: () => '接着访问',
		'over-bound': () => '超过阈值',
		'at-limit': () => '已达限制',
		goal: () => '目标'
	},
	iteration: {
		depth: (count, limit) => `第 ${number(count)} 轮：深度限制 ${number(limit)}`,
		f: (count, bound) => `第 ${number(count)} 轮：阈值 f ≤ ${number(bound)}`
	},
	namesRestart: '每轮迭代都从 n0 起重新为节点命名。',
	lists: {
		frontier: { open: 'OPEN 表', openOrder: '按取出顺序', closed: 'CLOSED 表' },
		path: { open: '当前路径', openOrder: '最深的在前', closed: '已扩展' }
	},
	closedOrder: '最新的在前'
};

export const code: Dictionary['code'] = {
	open: 'OPEN ← [初始节点]',
	whileOpen: '当 OPEN 非空：',
	take: {
		bfs: 'n ← 取出 OPEN 中最早的节点',
		dfs: 'n ← 取出 OPEN 中最深的节点',
		ucs: 'n ← 取出 OPEN 中 g 最小的节点',
		greedy: 'n ← 取出 OPEN 中 h 最小的节点',
		astar: 'n ← 取出 OPEN 中 f 最小的节点'
	},
	ifGoal: '若 n 是目标：停止',
	skipAtLimit: '若 n 已达深度限制：跳过',
	close: '将 n 加入 CLOSED',
	forEachChild: (order) => `按 ${order} 顺序，对 n 的每个子节点：`,
	discard: {
		cheapest: '若出现过且原来的 g 不更大：丢弃',
		first: '若出现过：丢弃',
		path: '若已在自身路径上：丢弃',
		parent: '若撤销了上一步：丢弃'
	},
	dropCostlier: '从 OPEN 中删去代价更高的副本',
	ifChildIsGoal: '若它是目标：停止',
	add: '将它加入 OPEN',
	firstBound: { ids: '深度限制 ← 0', idastar: '阈值 ← f(初始节点)' },
	repeat: '重复：',
	visitStart: '访问(初始节点)',
	nextBound: { ids: '深度限制 ← 深度限制 + 1', idastar: '阈值 ← 超过阈值的最小 f' },
	visit: '访问(n)：',
	ifOverBound: '若 f(n) > 阈值：返回',
	returnAtLimit: '若 n 已达深度限制：返回',
	visitChild: '访问(子节点)'
};
