import type { Dictionary } from '../index.ts';
import { number } from './formats.ts';

export const setup: Dictionary['setup'] = {
	label: '棋局',
	start: '初始',
	goal: '目标',
	size: '尺寸',
	custom: '自定义',
	otherSize: '其他…',
	shuffle: '打乱',
	edit: '编辑棋局',
	spoken: ({ cells, cols }) =>
		cells
			.map((tile, cell) => (tile || '空格') + ((cell + 1) % cols ? ' ' : '；'))
			.join('')
			.slice(0, -1),
	tile: (tile, row, col) => `${tile || '空格'}，第 ${row + 1} 行第 ${col + 1} 列`,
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
	rareOptions: '上限及其他',
	rareValues: '实际程序的规则',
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
};

export const unsolvable: Dictionary['unsolvable'] = {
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
};
