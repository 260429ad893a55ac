import type { practice as en } from '../en/practice.ts';
import { moves, number } from './formats.ts';

const values = (withF: boolean) => (withF ? 'h 和 f' : 'h');

export const practice: typeof en = {
	title: (search) => `你来当算法：${search}`,
	number: (level, seed) => `难度 ${level}，第 ${seed} 题`,
	level: '难度',
	levels: ['简单', '中等', '困难'],
	another: '换一题',
	copyLink: '复制课堂链接',
	again: '再做一次',
	watch: '在实验室中观看',
	tree: '目前的搜索树。虚线框的节点在边界上。',
	estimateStart: (node, withF) => `计算初始节点 ${node} 的 ${values(withF)}`,
	estimateChild: (node, parent, withF) => `计算 ${parent} 的子节点 ${node} 的 ${values(withF)}`,
	check: '检查',
	reminder: (h) => `f = g + ${h}，其中 g 是从初始状态起已走的步数`,
	typeNumbers: '请在每个框中填入一个数。',
	pick: '接下来从边界中取出哪个节点？',
	estimated: (node, sum) => `正确：${node} 算得 ${sum}。`,
	picked: (node, measure, value) => `正确：${node} 的 ${measure} 最小，为 ${number(value)}。`,
	tied: (picked, next, measure, value, rule) =>
		`不算错：${picked} 和 ${next} 都有 ${measure} = ${number(value)}，只能靠平局规则区分。本题的规则（${rule}）选 ${next}，因此从它继续。`,
	notLowest: (node, measure, value, least) =>
		`不是 ${node}：它的 ${measure} 为 ${number(value)}，而另一个节点为 ${number(least)}。`,
	oldest: (node) => `正确：${node} 等待最久。`,
	notOldest: (node) => `不是 ${node}：另一个节点等待更久，而 BFS 取最早的节点。`,
	wrong: '错误',
	slip: (fact, more) => fact + more,
	slips: {
		'too-high': () => 'h 偏大。',
		'too-low': () => 'h 偏小。',
		'wrong-f': ({ g }) => `h 正确，但 f 不对：此节点距初始状态 ${moves(g)}。`
	},
	hints: {
		'too-high': '请对照目标逐个检查：已归位的滑块不计入。',
		'too-low': '请对照目标逐个检查：每个未归位的滑块都要计入。',
		'wrong-f': '请重新计算 f。'
	},
	guesses: (names) => ({
		'blank-counted': () => '是不是把空格也算上了？空格不是滑块。',
		'pairwise-conflict': () =>
			'是不是对每对颠倒的滑块都加了 2？只应对每个必须离开所在行或列的滑块加 2。',
		'counted-placed': () => '是不是数了已归位的滑块？h 数的是未归位的。',
		'other-heuristic': ({ heuristic }) =>
			`是不是算成了另一个启发函数？${names[heuristic]}正好得出你的值。`,
		'forgot-g': () => '是不是漏了 g？',
		'parents-g': () => '是不是用了父节点的 g？'
	}),
	moveOrder: (order) => `移动顺序 ${order}`,
	classSet: '生成全班题组',
	handIn: '复制提交链接',
	onlyPractice: '此链接会回放每个答案。它仅供练习：静态页面无法防止作弊。',
	mistakes: (count) => `${number(count)} 处错误需要回顾`,
	gaveValues: (node, answer) => `对 ${node}，你的答案是 ${answer}。`,
	gavePick: (turn, picked, next) => `第 ${number(turn)} 次选择时你取了 ${picked}，应取 ${next}。`,
	replay: '回放答案',
	previousAnswer: '上一个答案',
	nextAnswer: '下一个答案',
	answerOf: (place, count, answer) => `第 ${number(place)} / ${number(count)} 个答案：${answer}`,
	soFar: (right, asked) => `已答 ${number(asked)} 问，一次答对 ${number(right)} 问`,
	score: (right, asked) => `得分：${number(right)} / ${number(asked)}`,
	solved: (length, expanded) =>
		`经过 ${number(expanded)} 次扩展，搜索用 ${moves(length)}到达了目标。`,
	stopped: (expanded) => `练习到此结束：共扩展 ${number(expanded)} 次，尚未到达目标。`
};
