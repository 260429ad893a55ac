import type { Dictionary } from '../index.ts';
import { allOf, exactly, moves, nodes, number, shareOfRival, spaced } from './formats.ts';

export const verdict: Dictionary['verdict'] = {
	searching: (count) => (count === 1 ? '怎样走才能到达目标？' : '谁能以最少的扩展次数到达目标？'),
	unsolvable: '此初始状态无法到达目标。',
	partial: (finished, expanded, running) =>
		spaced(
			`${allOf(finished)}已在 ${number(expanded)} 次扩展${finished.length > 1 ? '内' : '后'}完成；${allOf(running)}仍在搜索。`
		),
	alone: (name, expanded, length) =>
		spaced(`${name}扩展了 ${nodes(expanded)}，找到 ${moves(length)}的解`),
	equal: (names, expanded) => spaced(`${allOf(names)}各扩展了 ${nodes(expanded)}`),
	timesFewer: (ratio) => `仅为对方的 ${shareOfRival(ratio)}`,
	fewer: (count) => `比对方少 ${number(count)} 个`,
	won: (winners, margin, loser) =>
		spaced(`${loser ? `与${loser}相比，` : ''}${allOf(winners)}扩展的节点${margin}`),
	sameLength: (count, length) => `${count === 2 ? '两' : '各'}解均为 ${moves(length)}`,
	lengths: (groups) =>
		groups.map(([length, names]) => spaced(`${allOf(names)}的解为 ${moves(length)}`)).join('，'),
	costs: (groups) =>
		groups.length === 1
			? `代价为 ${number(groups[0][0])}`
			: groups.map(([cost, names]) => spaced(`${allOf(names)}的代价为 ${number(cost)}`)).join('，'),
	stopped: (names, why) =>
		spaced(
			allOf(names) +
				{
					depth: '在深度限制内未找到解',
					nodes: '因达到节点上限而停止',
					time: '已超时',
					stuck: '陷入停滞',
					stopped: '已被停止',
					unsolvable: '无法到达目标',
					failed: '未能完成'
				}[why]
		)
};

export const panel: Dictionary['panel'] = {
	algorithm: (index) => `面板 ${index + 1} 的算法`,
	heuristic: (index) => `面板 ${index + 1} 的启发函数`,
	remove: (name) => spaced(`移除${name}`),
	expanded: '次扩展',
	length: moves,
	cost: (cost) => `代价 ${number(cost)}`,
	guarantee: (optimal, costed) => `${optimal ? '' : '不'}保证${costed ? '代价最低' : '最短'}`,
	estimate: (meaning, h) => `${meaning}：初始值为 ${number(h)}`,
	meaningOfH: {
		misplaced: 'h 是未归位的滑块数',
		manhattan: 'h 是各滑块到目标位置的距离之和',
		euclidean: 'h 是各滑块到目标位置的直线距离之和',
		'linear-conflict': 'h 是曼哈顿距离，每个须让路的滑块再加 2',
		pdb: 'h 是各组滑块所需步数之和',
		gaschnig: 'h 是任何滑块都能跳入空格时的最少步数',
		nilsson: 'h 是曼哈顿距离加 3 × 顺序分，可能高估',
		perfect: 'h 是真实的剩余步数',
		'misplaced-with-blank': 'h 把空格也算在内，可能高估',
		'manhattan-with-blank': 'h 把空格也算在内，可能高估',
		'pairwise-conflict': 'h 对每对颠倒的滑块加 2，可能高估'
	},
	fIsH: '此处 f = h',
	fIsG: '此处 f = g',
	fIsWeighted: (weight) => `此处 f = g + ${exactly(weight)}·h`,
	twin: (h, when) => `此处的同一棋局：${h === null ? '' : `h = ${number(h)}，`}${when}`,
	generatedAt: (step) => `生成于第 ${number(step)} 步`,
	noTwin: (certain) => (certain ? '此搜索从未到达所选棋局' : '所选棋局不在已记录的部分中'),
	skipped: (settings) => `不使用 ${allOf(settings)}`,
	stuck: {
		node: (h) => `停在 h = ${number(h)}：没有 h 更低的子节点。`,
		cooled: (h) => `停在 h = ${number(h)}：温度已降到底。`,
		layer: '陷入停滞：最后一层没有新的子节点。'
	},
	details: (name) => spaced(`${name}的详情`),
	others: '更多…',
	notLoaded: '无法加载此部分。请重新联网并刷新页面。',
	why: '为什么？',
	highlight: (count, rival, partly) =>
		spaced(`彩色部分：${rival}${partly ? '在已画出的部分中未' : '从未'}扩展的 ${nodes(count)}`)
};

export const legend: Dictionary['legend'] = {
	label: '图例',
	scale: (letter, least, most) => `颜色表示 ${letter}，从 ${number(least)} 到 ${number(most)}`,
	meaning: {
		f: (costed) => `f = ${costed ? '已付代价' : '已走步数'} + 剩余估计`,
		g: (costed) => `g = ${costed ? '已付代价' : '已走步数'}`,
		h: () => 'h = 剩余估计'
	},
	meaningVaries: 'f = g 或 h，见各面板',
	meaningInFull: (costed) =>
		`f = g + h：${costed ? '已付代价加上剩余代价' : '已走步数加上剩余步数'}的估计`,
	ghost: (panels) => `仅${panels > 2 ? '其他面板' : '另一方'}搜索过`,
	current: '当前',
	solution: '解路径'
};

export const timeline: Dictionary['timeline'] = {
	label: '时间轴',
	play: '播放',
	pause: '暂停',
	back: '后退一步（←）',
	forward: '前进一步（→）',
	position: '步骤',
	step: (step) => `第 ${number(step)} 步`,
	stepOf: (step, total) => `第 ${number(step)} / ${number(total)} 步`,
	finishOf: (name) => spaced(`跳到${name}结束处`),
	toStart: '回到开头',
	toEnd: '跳到结尾',
	finishAt: (step) => `跳到第 ${number(step)} 步，有一个搜索在此结束`,
	more: '更多',
	present: '放映',
	stopPresenting: '结束放映（Esc）',
	unprinted: '此实验室尚未启动。请滚动到这里后重新打印，即可得到搜索树。'
};

export const solution: Dictionary['solution'] = {
	open: '演示解法',
	short: '解法'
};
