import type { GoalName } from '../../puzzle/goals.ts';
import type { Meanings } from '../en/options.ts';
import type { Dictionary } from '../index.ts';
import { allOf, exactly, number, spaced } from './formats.ts';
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
	scope: '应用于',
	allPanels: '所有面板',
	inherit: (value) => `同所有面板（${value}）`,
	byAlgorithm: '算法的常规做法',
	none: '无',
	overridden: (panels) => spaced(`已为${allOf(panels)}单独设置。`),
	done: '完成',
	fields: {
		heuristic: {
			label: '启发函数',
			help: '名称或公式，如 max(misplaced, 2*manhattan) 或 sum(dx*dx + dy*dy)。'
		},
		goal: { label: '目标', help: '此面板可以有自己的目标。' },
		moveOrder: { label: '移动顺序', help: '空格尝试上、下、左、右的顺序。' },
		tieBreak: { label: '平局规则', help: 'f 相同时先取哪个节点。' },
		goalTest: { label: '目标测试', help: '在节点离开边界时测试，还是一生成就测试。' },
		duplicates: {
			label: '重复状态',
			help: '何时把节点当作重复而丢弃。并非每种算法都能用每种规则。'
		},
		weight: {
			label: '权重',
			help: 'f = g + 权重·h，用于 A* 和 IDA*。大于 1 时更快，但可能错过最短解。'
		},
		cost: { label: '移动代价', help: '每一步给 g 加多少。代价不等时，代价最低的解未必最短。' },
		climb: { label: '爬山方式', help: '爬山法移到哪个子节点。' },
		sideways: { label: '侧向移动', help: '爬山法最多可连续几次移到 h 相等的子节点。' },
		restarts: { label: '重启次数', help: '卡住后最多可随机游走再重新爬山几次。' },
		beamWidth: { label: '束宽', help: '束搜索每层保留的节点数。' },
		seed: { label: '随机种子', help: '同一个数在模拟退火和重启时给出同样的随机移动。' },
		depthLimit: { label: '深度限制', help: '此深度的节点只测试，不扩展。' },
		maxNodes: {
			label: '节点上限',
			help: `一次搜索最多保存的节点数，不超过 ${number(20_000_000)}。`
		},
		maxSeconds: { label: '时间上限', help: '一次搜索最多可计算的秒数。' }
	},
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
