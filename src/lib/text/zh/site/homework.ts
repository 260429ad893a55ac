import type { homework as en } from '../../en/site/homework.ts';
import { number } from '../formats.ts';

export const homework: typeof en = {
	title: '全班题组',
	intro: '每位学生一道不同的 A* 练习，长度大致相同：可以发链接，也可以连同答案打印。',
	students: '学生人数',
	roster: '学生姓名（可选）',
	rosterHelp: '每行一个。姓名只保存在此浏览器中。',
	rosterMissing: '此题组的姓名只保存在输入它们的浏览器中。',
	level: '长度',
	levels: ['短', '中', '长'],
	summary: (count, least, most) =>
		`${number(count)} 道${count > 1 ? '不同的' : ''}练习，每道 ${least === most ? '' : `${least} 到 `}${most} 问。`,
	longer: '靠近目标的棋盘不多，所以班级越大，练习越长。',
	onlyPractice: '这些题仅供练习。静态页面无法防止作弊：实验室能解出其中任何一题。',
	csv: '下载链接（CSV）',
	print: { sheets: '打印练习卷', keys: '打印答案' },
	preview: '第一份练习卷及其答案',
	student: (place) => `学生 ${place}`,
	sheet: (seed, place) => `手算 A*：第 ${seed} 组，第 ${place} 题`,
	name: '姓名',
	key: '答案',
	task: '用 A* 从初始状态搜索到目标，f = g + h。g 是已走的步数，h 是曼哈顿距离（不计空格）。画出搜索树，在每个棋盘下写出 g + h = f，并填写表格。',
	rules:
		'按上、下、左、右的顺序移动空格。按生成顺序把节点命名为 n0、n1……已有的棋盘不再加入，除非这次的 g 更小。先取 f 最小的，再取 h 最小的，再取最早的。取出目标时停止。',
	columns: ['步', '取出的节点', '其子节点及 g + h = f'],
	solution: '空格的走法',
	goalTaken: '目标'
};
