import type { tourEditor as english } from '../../en/site/tour-editor.ts';
import type { Translation } from '../../index.ts';
import { number } from '../formats.ts';

export const tourEditor: Translation<typeof english> = {
	title: '你的导览',
	name: '标题',
	empty: '把实验室调成你想展示的样子，再添加这一幕。也可以打开导览文件。',
	add: '添加这一幕',
	moment: (place) => `第 ${place} 幕`,
	atStep: (step) => (step === Infinity ? '结束时' : `第 ${number(step)} 步`),
	playing: '播放中',
	caption: '解说词',
	question: '问题',
	asks: { none: '无', next: '选出下一个节点', h: '计算节点的 h', choice: '选择题' },
	choice: (place) => `选项 ${place}`,
	isRight: (place) => `选项 ${place} 正确`,
	choicesHelp: '请勾选正确的选项。',
	because: '作答后的解说',
	then: '作答之后',
	thens: { stay: '保持不动', play: '继续播放', end: '跳到结尾' },
	show: '在实验室中显示',
	update: '换成实验室当前的画面',
	up: '上移',
	down: '下移',
	remove: '删除',
	undo: '撤销',
	play: '播放',
	share: '分享',
	save: '存为文本',
	open: '打开文件',
	copyPlaying: '编辑正在播放的导览',
	clear: '新建导览',
	asText: '以文本编辑',
	text: '导览的文本',
	kept: '草稿保存在此浏览器中。',
	notKept: '页面关闭后草稿就会丢失，请存为文本。'
};
