import type { lines as original } from '../en/lines.ts';
import type { Translation } from '../index.ts';
import { phrase } from '../phrase.ts';
import { number } from './formats.ts';

export const lines: Translation<typeof original> = {
	lineByLine: '逐行执行',
	byTile: '逐个滑块计算 h',
	asks: '先问下一个是谁',
	place: (line, count) => `${number(line)}/${number(count)}`,
	question: '下一个是哪个节点？点击你的选择，或继续查看答案。',
	right: (picked) => phrase`对，是 ${picked}`,
	wrong: (picked) => phrase`不是 ${picked}`,
	makes: (move, tile) => `${move}：滑块 ${tile} 滑入空格`,
	soFar: (term, sum) => `${term}：目前为 ${sum}`,
	evaluates: (child, working) => phrase`${child} 的 ${working}`,
	replaces: (twin) => phrase`${twin} 是同一棋局但代价更高，移出 OPEN`,
	passes: {
		goal: (node) => phrase`${node} 不是目标`,
		bound: (node) => phrase`${node} 未超过阈值`,
		limit: (node) => phrase`${node} 未达深度限制`,
		unclosed: (node) => phrase`${node} 的棋局不在 CLOSED 中`,
		close: (node) => phrase`${node} 加入 CLOSED`,
		kept: (node) => phrase`按此规则不丢弃，它成为 ${node}`,
		unmet: (node) => phrase`另一侧尚未到达 ${node} 的棋局`,
		worse: (node) => phrase`${node} 的 h 更高`,
		visit: (node) => phrase`搜索访问 ${node}`
	},

	until: {
		title: '运行直到…',
		event: '运行直到',
		events: {
			generated: '生成此棋局',
			expanded: '扩展此棋局',
			'f-rises': 'f 上升',
			replaced: '有节点被替换',
			reopened: '有节点被重开'
		},
		board: '棋局',
		run: '运行',
		close: '关闭“运行直到”',
		found: {
			generated: (step, node) => phrase`第 ${number(step)} 步生成 ${node}。`,
			expanded: (step, node) => phrase`第 ${number(step)} 步扩展 ${node}。`,
			'f-rises': (step, node) => phrase`f 在第 ${number(step)} 步随 ${node} 上升。`,
			replaced: (step, node) => phrase`第 ${number(step)} 步替换 ${node}。`,
			reopened: (step, node) => phrase`第 ${number(step)} 步重开 ${node} 的棋局。`
		},
		never: (step) => `第 ${number(step)} 步之后不会发生此事。`,
		notRecorded: (step) => `在已记录的部分中，第 ${number(step)} 步之后没有发生此事。`
	}
};
