import type { GoalName } from '../../puzzle/goals.ts';
import type { Dictionary } from '../index.ts';
import { allOf, number, spaced } from './formats.ts';
import { names } from './names.ts';

const BRIEFLY: Record<string, string> = {
	'low-h': '最小 h',
	fifo: '最早',
	lifo: '最新',
	expansion: '扩展',
	generation: '生成',
	cheapest: '留最优',
	first: '留最早',
	path: '查路径',
	parent: '查父节点',
	none: '无'
} satisfies Record<keyof Dictionary['options']['values'], string>;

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
			help: '名称，或用 + - * / max min 写成的公式，如 max(misplaced, 2*manhattan)。'
		},
		goal: { label: '目标', help: '此面板可以有自己的目标。' },
		moveOrder: { label: '移动顺序', help: '空格尝试上、下、左、右的顺序。' },
		tieBreak: { label: '平局规则', help: 'f 相同时先取哪个节点。用于一致代价、贪心和 A*。' },
		goalTest: { label: '目标测试', help: '在节点离开边界时测试，还是一生成就测试。' },
		duplicates: {
			label: '重复状态',
			help: '何时把子节点当作重复而丢弃。IDS 和 IDA* 只能用后三种。'
		},
		weight: {
			label: '权重',
			help: 'f = g + 权重·h，用于 A* 和 IDA*。大于 1 时更快，但可能错过最短解。'
		},
		depthLimit: { label: '深度限制', help: '此深度的节点只测试，不扩展。' },
		maxNodes: {
			label: '节点上限',
			help: `一次搜索最多保存的节点数，不超过 ${number(20_000_000)}。`
		},
		maxSeconds: { label: '时间上限', help: '一次搜索最多可计算的秒数。' }
	},
	values: {
		'low-h': 'h 最小者优先，其次最早者',
		fifo: '最早者优先',
		lifo: '最新者优先',
		expansion: '从边界取出时',
		generation: '一生成就测试',
		cheapest: '出现过，且代价没有更低',
		first: '出现过',
		path: '已在自身路径上',
		parent: '撤销了上一步',
		none: '从不丢弃'
	},
	brief: {
		start: (board) => `初始 ${board}`,
		goal: (goal) => `目标 ${names.goal[goal as GoalName] ?? goal}`,
		weight: (weight) => `权重 ${weight}`,
		moveOrder: (order) => `顺序 ${order}`,
		tieBreak: (rule) => `平局取${BRIEFLY[rule]}`,
		goalTest: (when) => `${BRIEFLY[when]}时测试目标`,
		duplicates: (rule) => `判重：${BRIEFLY[rule]}`,
		depthLimit: (limit) => (limit === 'Infinity' ? '不限深度' : `深度限制 ${limit}`)
	}
};
