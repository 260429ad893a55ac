import type { code as original } from '../en/code.ts';
import type { Translation } from '../index.ts';
import { number } from './formats.ts';

export const code: Translation<typeof original> = {
	open: 'OPEN ← [初始节点]',
	whileOpen: '当 OPEN 非空：',
	takeOldest: 'n ← 取出 OPEN 中最早的节点',
	takeDeepest: 'n ← 取出 OPEN 中最深的节点',
	takeLowest: (measure) => `n ← 取出 OPEN 中 ${measure} 最小的节点`,
	ifGoal: '若 n 是目标：停止',
	skipClosed: '若其棋局已在 CLOSED 中：跳过',
	skipAtLimit: '若 n 已达深度限制：跳过',
	close: '将 n 加入 CLOSED',
	forEachChild: (order) => `按 ${order} 顺序，对 n 的每个子节点：`,
	discard: {
		cheapest: '若出现过且原来的 g 不更大：丢弃',
		first: '若出现过：丢弃',
		closed: '若已在 CLOSED 中：丢弃',
		path: '若已在自身路径上：丢弃',
		parent: '若撤销了上一步：丢弃'
	},
	evaluate: (formula) => `计算它的 h${formula ? `；f ← ${formula}` : ''}`,
	dropCostlier: '从 OPEN 中删去代价更高的副本',
	ifChildIsGoal: '若它是目标：停止',
	add: '将它加入 OPEN',

	firstBound: { depth: '深度限制 ← 0', f: '阈值 ← f(初始节点)' },
	repeat: '重复：',
	visitStart: '访问(初始节点)',
	nextBound: { depth: '深度限制 ← 深度限制 + 1', f: '阈值 ← 超过阈值的最小 f' },
	visit: '访问(n)：',
	ifOverBound: '若 f(n) > 阈值：返回',
	returnAtLimit: '若 n 已达深度限制：返回',
	visitChild: '访问(子节点)',

	twoLayers: '两侧的层 ← [初始节点] 和 [目标]',
	inTurns: '两侧轮流，重复：',
	forEachInLayer: '对本层的每个 n：',
	ifMet: '若另一侧已有它：停止',
	addToLayer: '将它加入下一层',

	layer: '本层 ← [初始节点]',
	whileLayer: '当本层非空：',
	narrow: (width) => `本层 ← h 最小的 ${number(width)} 个`,
	stuck: '停止：受困',

	node: 'n ← 初始节点',
	untilGoal: '当 n 不是目标：',
	steepest: '若最小的 h 低于 n：n ← 该子节点',
	first: '若低于 n：立即令 n ← 它',
	sideways: (most) => `否则，至多连续 ${number(most)} 次：n ← 持平的子节点`,
	restart: (most) => `否则，至多共 ${number(most)} 次：随机游走`,
	elseStuck: '否则停止：受困',

	cool: '未到目标且 T 尚未降完时：',
	cooled: '停止：在目标则成功，否则受困',
	randomChild: '子节点 ← 从 n 随机走一步',
	ifNoWorse: '若 h 没有升高：n ← 子节点',
	risk: '否则以概率 e^(−Δh/T) 令 n ← 子节点'
};
