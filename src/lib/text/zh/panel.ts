import type { Dictionary } from '../index.ts';
import {
	allOf,
	briefly,
	exactly,
	moves,
	nodes,
	number,
	percent,
	shareOfRival,
	spaced
} from './formats.ts';

const allowNodes = (limit: number) => `允许 ${nodes(limit)}`;

export const verdict: Dictionary['verdict'] = {
	searching: (count) => (count === 1 ? '正在搜索目标…' : '谁能以最少的扩展次数到达目标？'),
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
	generated: (count, exact) => `生成${exact ? '' : '超过'} ${number(count)} 个`,
	maxFrontier: (count) => `边界峰值 ${number(count)}`,
	maxDepth: (depth) => `最大深度 ${number(depth)}`,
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
	preparing: (share) => `正在为启发函数建表：${percent(share)}`,
	working: (generated, perSecond, bound) =>
		`搜索中：${bound === null ? '' : `阈值 ${number(bound)}，`}${nodes(generated)}，每秒 ${briefly(perSecond)}`,
	stop: '停止',
	twin: (h, when) => `此处的同一棋局：${h === null ? '' : `h = ${number(h)}，`}${when}`,
	generatedAt: (step) => `生成于第 ${number(step)} 步`,
	noTwin: (certain) => (certain ? '此搜索从未到达所选棋局' : '所选棋局不在已记录的部分中'),
	skipped: (settings) => `不使用 ${allOf(settings)}`,
	options: (name) => spaced(`${name}的选项`),
	onFrontier: (count) => `边界上 ${number(count)} 个`,
	onPath: (count) => `路径上 ${number(count)} 个`,
	limit: {
		depth: () => '深度限制内没有解。',
		untried: (limit) => `在 ${moves(limit)}内未找到解，但解可能存在：此搜索不会尝试所有路径。`,
		missed: (limit) =>
			`在 ${moves(limit)}内未找到解，但解可能存在：此搜索可能丢弃先在较长路径上遇到的棋局，从而错过经过它的较短路径。`,
		nodes: (limit) => `已达到 ${nodes(limit)}的上限，未找到目标。`,
		time: (limit) => `已达到 ${number(limit)} 秒的上限，未找到目标。`
	},
	stuck: {
		node: (h) => `停在 h = ${number(h)}：没有 h 更低的子节点。`,
		cooled: (h) => `停在 h = ${number(h)}：温度已降到底。`,
		layer: '陷入停滞：最后一层没有新的子节点。'
	},
	raiseNodes: allowNodes,
	raiseTime: (limit) => `允许 ${number(limit)} 秒`,
	useStronger: '改用 IDA* 加模式数据库',
	useWeighted: (weight) => `改用线性冲突、权重 ${exactly(weight)} 的 A*（不保证最短）`,
	changeLimit: '修改上限',
	truncated: (kept, step, iteration) =>
		`图只画到第 ${number(step)} 步（第 ${number(iteration + 1)} 轮迭代），共 ${nodes(kept)}。`,
	goesOn: '搜索仍在继续，最终计数是精确的。',
	wentOn: (expanded) => `搜索已在第 ${number(expanded)} 步结束，计数是精确的。`,
	details: (name) => spaced(`${name}的详情`),
	counts: '计数',
	conventions: '约定',
	others: '更多…',
	cards: {
		label: '本步',
		start: '起点',
		expanding: '扩展',
		fate: {
			added: '加入',
			entered: '进入',
			replaces: '更优',
			reopens: '重开',
			discarded: '重复',
			'over-bound': '截断',
			'at-limit': '截断',
			meets: '相遇',
			'moved-to': '选中',
			outdone: '未选',
			'no-better': '无改善',
			sideways: '平移',
			restart: '重启',
			wander: '随机',
			risked: '接受',
			rejected: '拒绝',
			goal: '目标'
		}
	},
	notLoaded: '无法加载此部分。请重新联网并刷新页面。',
	retry: '重试',
	unsolvable: '未搜索：初始状态无法到达此目标。',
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
	speed: '速度',
	auto: '自动',
	toStart: '回到开头',
	toEnd: '跳到结尾',
	finishAt: (step) => `跳到第 ${number(step)} 步，有一个搜索在此结束`,
	more: '更多',
	layout: '布局',
	layouts: { auto: '自动', shared: '共用地图', rings: '同心环', separate: '各自独立' },
	present: '放映',
	stopPresenting: '结束放映（Esc）',
	fullScreen: '全屏',
	openInLab: '在实验室中打开',
	unprinted: '此实验室尚未启动。请滚动到这里后重新打印，即可得到搜索树。',
	perSecond: (speed) => `每秒 ${number(speed)} 步`
};

export const solution: Dictionary['solution'] = {
	open: '演示解法',
	short: '解法'
};
