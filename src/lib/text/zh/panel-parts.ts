import type { PanelParts } from '../panel-parts.ts';
import { briefly, exactly, moves, nodes, number, percent, spaced } from './formats.ts';

const allowNodes = (limit: number) => `允许 ${nodes(limit)}`;

export const parts: PanelParts = {
	generated: (count, exact) => `生成${exact ? '' : '超过'} ${number(count)} 个`,
	maxFrontier: (count) => `边界峰值 ${number(count)}`,
	maxDepth: (depth) => `最大深度 ${number(depth)}`,
	preparing: (share) => `正在为启发函数建表：${percent(share)}`,
	working: (generated, perSecond, bound) =>
		`搜索中：${bound === null ? '' : `阈值 ${number(bound)}，`}${nodes(generated)}，每秒 ${briefly(perSecond)}`,
	stop: '停止',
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
	raiseNodes: allowNodes,
	raiseTime: (limit) => `允许 ${number(limit)} 秒`,
	useStronger: '改用 IDA* 加模式数据库',
	useWeighted: (weight) => `改用线性冲突、权重 ${exactly(weight)} 的 A*（不保证最短）`,
	changeLimit: '修改上限',
	truncated: (kept, step, iteration) =>
		`图只画到第 ${number(step)} 步（第 ${number(iteration + 1)} 轮迭代），共 ${nodes(kept)}。`,
	goesOn: '搜索仍在继续，最终计数是精确的。',
	wentOn: (expanded) => `搜索已在第 ${number(expanded)} 步结束，计数是精确的。`,
	counts: '计数',
	conventions: '约定',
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
	retry: '重试',
	unsolvable: '未搜索：初始状态无法到达此目标。',
	speed: '速度',
	auto: '自动',
	layout: '布局',
	layouts: { auto: '自动', shared: '共用地图', rings: '同心环', separate: '各自独立' },
	fullScreen: '全屏',
	openInLab: '在实验室中打开',
	perSecond: (speed) => `每秒 ${number(speed)} 步`
};
