import type { audit as original } from '../../en/site/audit.ts';
import type { Translation } from '../../index.ts';
import { moves, number, percent, spaced } from '../formats.ts';

const boards = (count: number) => `${number(count)} 个棋局`;

export const audit: Translation<typeof original> = {
	intro: '在所有有解的八数码棋局上检验一个启发函数，或你自己写的公式。每个结论都是精确的。',
	heuristic: '启发函数或公式',
	against: '对比对象',
	check: '检验',
	tryThese: '试试',

	unchecked: '点击“检验”查看结果。',
	checked: (count, ms) => `已检验 ${boards(count)}，用时 ${ms}。`,
	admissible: {
		yes: '可采纳',
		no: '不可采纳',
		holds: '它从不高估剩余步数，因此 A* 返回最短解。',
		fails: (count) => `它在 ${boards(count)}上高估。最简单的一例：`,
		example: (h, distance) => `h = ${number(h)}，但 ${moves(distance)}就够了`
	},
	misled: {
		searching: '正在寻找会误导 A* 的棋局…',
		found: (found, shortest) =>
			`A* 在此确实返回了 ${moves(found)}的解，而 ${moves(shortest)}就够了`,
		never: '尽管如此，采用默认设置的 A* 在每个棋局上仍返回最短解。',
		unknown: (untried) =>
			`在离目标最近的棋局上 A* 未被误导；另有 ${number(untried)} 个可能误导它的棋局未作尝试。`
	},
	consistent: {
		yes: '一致',
		no: '不一致',
		holds: '每次移动它的变化都不超过 1，因此 A* 不会重复扩展同一棋局。',
		fails: (count, pairs) =>
			`在 ${number(pairs)} 对相差一步的棋局中，有 ${number(count)} 对的变化超过 1。最简单的一例：`,
		atGoal: (h) => `它在目标处为 ${number(h)}，但应为 0。`,
		example: (h, next) => `移动一步，h 就从 ${number(h)} 降到 ${number(next)}`
	},
	dominance: {
		dominates: (rival) => spaced(`比${rival}占优`),
		dominated: (rival) => spaced(`${rival}比它占优`),
		equal: (rival) => spaced(`与${rival}相等`),
		neither: (rival) => spaced(`与${rival}互不占优`),
		counts: (above, below) => `它在 ${boards(above)}上更大，在 ${boards(below)}上更小。`,
		onlyIfAdmissible: '只有在保持可采纳的前提下，估计值才是越大越好。',
		lower: '它更小的最简单一例：',
		example: (h, rival) => `h = ${number(h)}，对方为 ${number(rival)}`
	},
	heat: 'h 与真实距离',
	means: (mean, distance, rival, rivalMean) =>
		spaced(
			`它的均值为 ${number(mean)}，是平均真实距离 ${number(distance)} 的 ${percent(mean / distance)}。${rival}的均值为 ${number(rivalMean)}。`
		),
	heatHelp: '完美的启发函数恰好落在直线上。直线上方的都是高估。',
	distance: '真实距离',
	boards: '棋局数',
	cell: (count, distance, h) => `距离为 ${number(distance)} 且 h = ${h}：${boards(count)}`
};
