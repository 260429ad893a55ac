import type { experiment as english } from '../../en/site/experiment.ts';
import type { Translation } from '../../index.ts';
import { heuristicName } from '../../heuristic-name.ts';
import {
	allOf,
	duration,
	number,
	quoted,
	roughly,
	share,
	shareOfRival,
	spaced
} from '../formats.ts';
import { names } from '../names.ts';

const starts = (count: number) => `${number(count)} 个初始状态`;

const heuristic = (name: string) => heuristicName(name, names.shortHeuristic);
const among = (ofAll: boolean) => (ofAll ? '' : '在全部解出的求解器中，');
const judgedOn = (count: number, of: number) =>
	count === of ? '' : `在已解出且已知最优解的 ${starts(count)}上，`;
const alike = (count: number) => (count > 1 ? `另有 ${number(count - 1)} 处相同情况。` : '');

export const experiment: Translation<typeof english> = {
	intro: '在大量初始状态上运行多个求解器，得到实验报告所需的表格、图表和结论。',
	presets: '预设',
	presetNames: {
		classic: '经典五种',
		textbook: '教材中的表',
		everything: '全部八数码',
		local: '局部搜索',
		fifteen: '十五数码'
	},
	solvers: '求解器',
	addSolver: '添加求解器',
	asText: '以文本编辑求解器',
	asTextHelp: '在这里，求解器可以使用公式或自己的设置，如 astar:manhattan:weight=2。',
	starts: '初始状态',
	startKinds: {
		walk: '从目标随机游走',
		uniform: '从有解棋局中均匀抽取',
		depth: '每个精确深度各取若干',
		list: '我自己的列表',
		all: '全部有解棋局'
	},
	count: '数量',
	perDepth: '每个深度的数量',
	depths: '深度',
	boards: '粘贴或拖入棋局，每行一个',
	inSeconds: (label) => `${label}（秒）`,
	more: '上限与约定',
	run: '运行',
	runs: (count, solvers) => `${starts(count)} × ${number(solvers)} 个求解器`,
	empty: '点击“运行”，结果会陆续显示在这里。',
	progress: (done, total) => `已运行 ${number(done)} / ${number(total)} 次`,
	timeLeft: (ms) => `约剩 ${duration(Math.ceil(ms / 1000) * 1000)}`,
	waitingFor: (solvers, seconds) =>
		spaced(`正在等待${allOf(solvers)}；每次搜索最多 ${number(seconds)} 秒`),
	finished: (ms) => `用时 ${duration(ms)}`,
	cancelled: '已取消',
	outdated: '得到这些结果后设置已有改动。请重新运行。',

	pairs: '成对读取：每个初始状态之后是它的目标',
	reading: '正在读取…',
	listGoal: '取自列表',
	listGone: '这个长列表只保存在粘贴它的浏览器中。请重新粘贴。',
	notKept: '此浏览器不允许页面存储数据，刷新后结果和长列表会丢失。',
	seekingOptimum: '正在寻找用于比较的最短解',
	skipped: (setting, solvers) => spaced(`${allOf(solvers)}用不到${setting}，已跳过该设置。`),
	listNotes: {
		'number-dropped': ({ line, text, count }) =>
			`第 ${number(line)} 行的${quoted(text, 24)}未视为滑块。${alike(count)}`,
		'line-skipped': ({ line, text, count }) =>
			`第 ${number(line)} 行${quoted(text, 24)}不含棋局，已跳过。${alike(count)}`,
		'blank-guessed': ({ line, text, count }) =>
			`第 ${number(line)} 行${quoted(text, 40)}中没有滑块的位置视为空格。${alike(count)}`,
		'maybe-pairs': () => '两个棋局都视为初始状态。如果第二个是目标，请开启“成对读取”。',
		'goals-skipped': () => '已设置目标，因此跳过了列表中的目标。'
	},

	soFar: ({ done, total }) => `目前包含 ${starts(total)}中的 ${number(done)} 个。`,
	findingsTitle: '结论',
	findings: {
		cut: ({ done, total }) =>
			`运行中途停止：这里只包含 ${starts(total)}中所有求解器都已完成的 ${number(done)} 个。`,
		starts: ({ count, meanDepth, of }) =>
			count === of
				? `这 ${starts(count)}平均距目标 ${roughly(meanDepth)} 步。`
				: `${starts(of)}中有 ${number(count)} 个已知最短解，平均 ${roughly(meanDepth)} 步。`,
		fastest: ({ solver, ms, optimal, ofAll }) =>
			spaced(
				`${among(ofAll)}${solver}最快，每个棋局用时 ${roughly(ms)} ms${optimal ? '' : '，但它的解并非总是最优'}。`
			),
		'equally-fast': ({ solvers, ms, ofAll }) =>
			spaced(
				`${among(ofAll)}没有明显最快的求解器：${allOf(solvers)}用时相近，每个棋局最少 ${roughly(ms)} ms。`
			),
		'heuristic-gain': ({ algorithm, strong, weak, nodes, time }) =>
			spaced(
				`同用${names.algorithm[algorithm]}算法，${heuristic(strong)}扩展的节点数${nodes === null ? `与${heuristic(weak)}相近` : `是${heuristic(weak)}的 ${shareOfRival(nodes)}`}，用时${time === null ? '相近' : `是其 ${shareOfRival(time)}`}。`
			),
		longer: ({ solver, found, best, count, of }) =>
			spaced(
				`${judgedOn(count, of)}${solver}的解${found < 2 * best ? `比最短解长 ${share(found - best, best)}` : `的长度是最短解的 ${roughly(found / best)} 倍`}：${roughly(found)} 步对 ${roughly(best)} 步。`
			),
		dearer: ({ solver, found, best, count, of }) =>
			spaced(
				`${judgedOn(count, of)}${solver}的解的代价${found < 2 * best ? `比最小代价高 ${share(found - best, best)}` : `是最小代价的 ${roughly(found / best)} 倍`}：${roughly(found)} 对 ${roughly(best)}。`
			),
		lucky: ({ solver, cheapest }) =>
			spaced(
				`${solver}每次都找到了${cheapest ? '代价最小的解' : '最短解'}，但这不能证明它总是如此。`
			),
		stuck: ({ solver, solved, stuck, of }) =>
			spaced(
				`${solver}解出了 ${share(solved, of)} 的初始状态（${number(solved)} / ${number(of)}），有 ${number(stuck)} 次陷入停滞。`
			),
		growth: ({ solver, factor }) =>
			spaced(`深度每增加一步，${solver}的节点数约变为原来的 ${number(factor)} 倍。`),
		limited: ({ solver, count }) =>
			spaced(
				`${solver}有 ${number(count)} 次运行因达到上限而停止。停止前的开销已计入其数据，并标有 ≥；解的长度只统计解出的运行。`
			),
		unsolvable: ({ count, firstPlaces }) =>
			`有 ${starts(count)}无法到达目标（列表中第 ${firstPlaces.join('、')} 个${count > firstPlaces.length ? '等' : ''}），未计入任何数据。`
	},

	summary: '汇总',
	solver: '求解器',
	statistic: '统计量',
	statistics: { mean: '均值', median: '中位数', spread: '标准差' },
	measures: {
		ms: '用时（ms）',
		expanded: '扩展数',
		generated: '生成数',
		maxFrontier: '边界峰值',
		length: '解长度',
		cost: '代价',
		excess: '超出最优',
		branching: '分支因子'
	},
	solvedOf: (solved, runs) => `解出 ${number(solved)} / ${number(runs)}`,
	atLimit: (count) => `${number(count)} 次达到上限`,
	stuck: (count) => `${number(count)} 次停滞`,
	notes: {
		atLeast: '包含因达到上限而停止的运行，因此只是下界。',
		solvedOnly: '只统计该求解器解出的初始状态，不能与其他求解器比较。',
		knownOnly: '“超出最优”只统计已知最优解的初始状态。'
	},
	method: '用时取多轮中的最小值：预热后各求解器轮流运行，不记录搜索过程。分支因子指有效分支因子。',
	sampled: (interval) => `每 ${starts(interval)}中取一个计时。`,
	byDepth: '各解深度的均值',
	depth: '深度',
	startCount: '棋局数',
	raw: '全部运行（CSV）',

	charts: {
		cost: '各解深度的开销',
		time: '各求解器的用时',
		versus: '求解器两两对比',
		depths: '初始状态到目标的距离'
	},
	measure: '指标',
	boxHelp: '每个箱体涵盖居中的一半运行，箱内的线是中位数。',
	lowerBound: '达到上限而停止：仅为下界',
	across: '横轴',
	up: '纵轴',
	depthAxis: '最短解的步数',
	pointHelp: '点击数据点即可在实验室中打开对应棋局。在图表中，方向键选择数据点，Enter 打开。',
	point: (solver, board, values) => `${solver}，棋局 ${board}：${values}`
};
