import type { Dictionary } from '../index.ts';
import { number } from './formats.ts';

export const story: Dictionary['story'] = {
	outcome: {
		discarded: (twin) => `与 ${twin} 重复`,
		added: () => '加入',
		replaces: (twin) => `替换 ${twin}`,
		reopens: (twin) => `重开 ${twin}`,
		entered: () => '接着访问',
		'over-bound': () => '超过阈值',
		'at-limit': () => '已达限制',
		goal: () => '目标',
		meets: (twin) => `与 ${twin} 相遇`,
		'moved-to': () => '选中',
		outdone: () => '未选中',
		'no-better': () => '没有更好',
		sideways: () => '平移',
		restart: () => '重启',
		wander: () => '随机一步',
		risked: () => '接受',
		rejected: () => '拒绝'
	},
	iteration: {
		depth: (count, limit) => `第 ${number(count)} 轮：深度限制 ${number(limit)}`,
		f: (count, bound) => `第 ${number(count)} 轮：阈值 f ≤ ${number(bound)}`
	},
	namesRestart: '每轮迭代都从 n0 起重新为节点命名。',
	lists: {
		frontier: { open: 'OPEN 表', openOrder: '按取出顺序', closed: 'CLOSED 表' },
		path: { open: '当前路径', openOrder: '最深的在前', closed: '已扩展' },
		layer: { open: '束', openOrder: '按取出顺序', closed: '已扩展' },
		node: { open: '当前节点', openOrder: '即将扩展', closed: '已扩展' }
	},
	closedOrder: '最新的在前'
};
