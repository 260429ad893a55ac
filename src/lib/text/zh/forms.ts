import type { FormWords } from '../forms.ts';
import { allOf, number, spaced } from './formats.ts';

export const forms: FormWords = {
	editor: {
		editing: '要编辑的棋局',
		clickTo: '点击滑块时的操作',
		slide: '滑动',
		swap: '交换两块',
		rows: '行数',
		cols: '列数',
		type: (role) => `输入、粘贴或拖入${role}棋局`,
		typeHelp: '常见写法均可：724/506/831、分行书写、代码中的列表或电子表格中的单元格。',
		openFile: '打开文件',
		read: (shape) => `已识别为 ${shape} 棋局。`,
		solvable: '初始状态可以到达目标。',
		unsolvable: '初始状态无法到达目标。应用后可查看原因。',
		apply: '应用',
		cancel: '取消',
		random: '随机初始状态',
		methods: {
			uniform: '任意有解棋局',
			walk: '从目标随机游走',
			exact: '精确距离（至多 10 格）'
		},
		moves: '步数',
		seed: '种子',
		anySeed: '任意',
		usedSeed: (seed) => `由种子 ${seed} 生成。`
	},
	options: {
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
		rareOptions: '上限及其他',
		rareValues: '实际程序的规则'
	},
	unsolvable: {
		title: '无论怎样移动，都无法从此初始状态到达此目标',
		rule: (evenWidth) =>
			'逐行读出各滑块。先后次序与目标相反的一对滑块称为一个逆序。' +
			(evenWidth
				? '列数为偶数时，每次上下移动使逆序数改变奇数，同时使空格的行号改变 1，因此两者之和的奇偶性不变。'
				: '列数为奇数时，任何移动都不改变逆序数的奇偶性。'),
		caption: '初始状态的每个滑块，其下方是排在它之后、却本应在它之前的滑块',
		before: (tile, others) =>
			others.length > 0 ? `${tile} 排在 ${others.join('、')} 之前` : `${tile} 与其后的滑块没有逆序`,
		blankRow: (row, goalRow) => `空格在第 ${row + 1} 行，在目标中则在第 ${goalRow + 1} 行。`,
		sum(inverted, blankRows) {
			const total = inverted + (blankRows ?? 0);
			return `逆序数 ${number(inverted)}${blankRows === null ? '' : ` + 行差 ${number(blankRows)} = ${number(total)}`}，是${total % 2 ? '奇' : '偶'}数。目标为 0，是偶数。`;
		},
		reaches: '也许你的课程使用另一种目标。此初始状态可以到达：',
		reachesNone: '三种标准目标它都无法到达。',
		useGoal: (name) => `改用“${name}”目标`,
		orSwap: '也可能是输错了。交换任意两个滑块即可有解：',
		swap: (a, b) => `交换 ${a} 和 ${b}`
	}
};
