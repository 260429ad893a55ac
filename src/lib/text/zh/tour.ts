import type { TourWords } from '../tour.ts';
import { allOf, number, quoted } from './formats.ts';

export const tour: TourWords = {
	label: '导览',
	loading: '正在加载导览…',
	retry: '重试',
	previous: '上一幕',
	next: '下一幕',
	showAnswer: '显示答案',
	again: '从头再看',
	leave: '退出导览',
	place: (place, count) => `第 ${place} 幕，共 ${count} 幕`,
	badMoment: (place, cause) => `第 ${place} 幕无法显示。${cause}`,
	badMoments: (places) => `第 ${allOf(places)} 幕有错误，其余各幕照常播放。`,
	witness: (f, cost) => `n 的 f = ${number(f)} ≤ C* = ${number(cost)}。`,
	witnessDone: (cost) => `n 已是目标本身，取出时 f = C* = ${number(cost)}。`,
	question: {
		asks: { next: '接下来取出哪个节点？', h: '这个棋局的 h 是多少？', choice: '' },
		answers: '选项',
		board: '此棋局',
		goal: '目标',
		check: '检查',
		typeNumber: '请输入一个数。',
		notWaiting: '该节点不在边界上。',
		verdicts: {
			right: '正确。',
			tied: '不算错：只是平局规则先取了另一个。',
			wrong: '不对。',
			high: '偏大。',
			low: '偏小。'
		},
		rightAnswer: '正确答案',
		yourAnswer: '你的答案'
	},
	menu: { take: '观看导览', add: '添加这一幕', edit: '编辑你的导览' },
	problems: {
		'not-a-tour': () => '这不是导览。导览的第一行是“slidestar tour 1”。',
		'no-moments': () => '这个导览一幕也没有。',
		'damaged-link': () => '链接中的导览已损坏，可能是链接被截断了。',
		'newer-version': ({ version }) =>
			`这个导览的格式版本是${quoted(version)}，而此 Slidestar 只能读取版本 1。`,
		'too-large': ({ mostBytes, mostMoments }) =>
			`导览最多 ${number(mostBytes / 1000)} kB、${number(mostMoments)} 幕，这个导览超出了限制。`,
		'other-origin': ({ address }) =>
			`${quoted(address)}不在本页所属的网站上。请把文件放到本站，或用链接分享导览。`,
		unreachable: ({ address }) => `无法加载${quoted(address)}。请检查地址和网络连接。`,
		'not-served': ({ address, status }) =>
			`服务器没有在${quoted(address)}提供导览（HTTP ${status}）。`,
		'unread-line': ({ line }) =>
			`无法理解${quoted(line)}。每行应是“ask: next”“ask: h”或“mark: n”，或以 view、change、caption、right、wrong、reveal、because 加冒号开头。续行需要缩进。`,
		'repeated-line': ({ line }) => `${quoted(line)}是第二个同类的行。两幕之间是否漏了“---”？`,
		'not-a-view': ({ given }) => `${quoted(given)}不含实验室的任何设置。`,
		'few-choices': () => '选择题至少需要两个选项。',
		'no-right-choice': () => '没有选项被标为正确。',
		'stray-choices': () => '这一幕列出了选项，问的却是节点或 h。',
		'no-question': () => '这一幕有作答后的内容，却没有问题。',
		'no-heuristic': () => '这一幕问的是 h，但此搜索不使用启发函数。',
		'nothing-next': () => '这一幕问的是下一个节点，但在这一步没有节点可选。',
		'no-such-node': () => '所问的节点在这一步不在树中。'
	}
};
