import type { GoalName } from '../../puzzle/goals.ts';
import type { Meanings } from '../en/options.ts';
import type { Dictionary } from '../index.ts';
import { exactly, number } from './formats.ts';
import { names } from './names.ts';

const meanings: Meanings = {
	cost: { unit: '每步代价为 1', tile: '每步代价为方块上的数字' },
	tieBreak: {
		'low-h': 'h 最小者优先，其次最早者',
		fifo: '最早者优先',
		lifo: '最新者优先',
		'low-g': 'g 最小者优先，其次最早者',
		board: '方块序列最小者优先',
		heap: '同 Python 或 C++ 的堆',
		'java-heap': '同 Java 的 PriorityQueue'
	},
	goalTest: { expansion: '从边界取出时', generation: '一生成就测试' },
	duplicates: {
		cheapest: '出现过，且代价没有更低',
		first: '出现过',
		closed: '已扩展过',
		'closed-children': '生成时已扩展过',
		'closed-taken': '取出时已扩展过',
		path: '已在自身路径上',
		parent: '撤销了上一步',
		none: '从不丢弃'
	},
	climb: { steepest: '移到最低的子节点', first: '移到第一个更低的子节点' }
};

const REPEATS: Meanings['duplicates'] = {
	cheapest: '丢弃重复，代价更低的除外',
	first: '丢弃所有重复',
	closed: '用闭表判重',
	'closed-children': '仅生成时查闭表',
	'closed-taken': '仅取出时查闭表',
	path: '丢弃路径上的重复',
	parent: '不撤销上一步',
	none: '保留所有重复'
};

export const options: Dictionary['options'] = {
	title: '选项',
	meanings,
	brief: {
		start: (board) => `初始 ${board}`,
		goal: (goal) => `目标 ${names.goal[goal as GoalName] ?? goal}`,
		cost: (cost) => meanings.cost[cost],
		weight: (weight) => `权重 ${exactly(weight)}`,
		beamWidth: (width) => `束宽 ${number(width)}`,
		climb: (climb) => meanings.climb[climb],
		sideways: (moves) => `侧向移动 ${number(moves)} 次`,
		restarts: (restarts) => `重启 ${number(restarts)} 次`,
		seed: (seed) => `种子 ${seed}`,
		moveOrder: (order) => `移动顺序 ${order}`,
		tieBreak: (rule) => `平局：${meanings.tieBreak[rule]}`,
		goalTest: (when) => `${when === 'expansion' ? '取出' : '生成'}时测试目标`,
		duplicates: (rule) => REPEATS[rule],
		depthLimit: (limit) => (limit === Infinity ? '不限深度' : `深度限制 ${number(limit)}`)
	}
};
