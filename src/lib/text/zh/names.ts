import type { Dictionary } from '../index.ts';
import { notationFor } from '../notation.ts';
import { formats } from './formats.ts';

export const names: Dictionary['names'] = {
	...notationFor(formats),
	algorithm: {
		bfs: 'BFS',
		ucs: '一致代价',
		dfs: 'DFS',
		ids: 'IDS',
		bidirectional: '双向搜索',
		greedy: '贪心',
		astar: 'A*',
		idastar: 'IDA*',
		'hill-climbing': '爬山法',
		beam: '束搜索',
		annealing: '模拟退火'
	},
	group: { uninformed: '无信息搜索', informed: '有信息搜索', local: '局部搜索' },
	heuristic: {
		misplaced: '错位数',
		manhattan: '曼哈顿距离',
		euclidean: '欧氏距离',
		'linear-conflict': '线性冲突',
		pdb: '模式数据库',
		perfect: '真实距离',
		gaschnig: 'Gaschnig 跳跃数',
		nilsson: 'Nilsson 顺序分',
		'misplaced-with-blank': '含空格错位数（有误）',
		'manhattan-with-blank': '含空格曼哈顿（有误）',
		'pairwise-conflict': '逐对冲突（有误）'
	},
	shortHeuristic: {
		misplaced: '错位数',
		manhattan: '曼哈顿',
		euclidean: '欧氏距离',
		'linear-conflict': '线性冲突',
		pdb: '模式库',
		perfect: '真实距离',
		gaschnig: 'Gaschnig',
		nilsson: 'Nilsson',
		'misplaced-with-blank': '含空格错位数',
		'manhattan-with-blank': '含空格曼哈顿',
		'pairwise-conflict': '逐对冲突'
	},
	formula: '公式…',
	goal: { 'blank-last': '空格在后', 'blank-first': '空格在前', spiral: '螺旋形' },
	status: {
		waiting: '边界',
		expanded: '已扩展',
		replaced: '已替换',
		cut: '已剪枝',
		goal: '目标',
		dropped: '已舍弃',
		skipped: '已跳过'
	},
	move: ['上移', '下移', '左移', '右移'],
	panel: (index) => `面板 ${index + 1}`
};
