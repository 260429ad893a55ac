import { MAX_ESTIMATE } from '../../heuristics/expression.ts';
import { HEURISTIC_NAMES } from '../../heuristics/named.ts';
import { MAX_LISTED_CELLS } from '../../puzzle/limits.ts';
import { shapeOf } from '../notation.ts';
import type { ProblemWords } from '../problem.ts';
import { boardProblems } from './board-problems.ts';
import { anyOf, moves, number, quoted, roughly } from './formats.ts';

const FORMULA = 'max(misplaced, 2*manhattan)';
const orElse = (values: string, word?: string) => (word ? `${values}，或 ${word}` : values);

export const problems: ProblemWords = {
	...boardProblems,
	takes: {
		'one-of': ({ values }) => anyOf(values),
		number: ({ whole, min, max, or }) =>
			orElse(
				`${max === Infinity ? `不小于 ${number(min)}` : `${number(min)} 到 ${number(max)}`} 的${whole ? '整' : ''}数`,
				or
			),
		positive: ({ or }) => orElse('大于 0 的数', or),
		board: ({ or }) => anyOf(['棋局（如 724/506/831）', ...or]),
		heuristic: ({ names }) => `${names.join('、')}，或 ${FORMULA} 这样的公式`,
		'move-order': () => '字母 U、D、L、R 各一次，顺序不限',
		panels: ({ max }) => `1 到 ${max} 项“算法[:启发函数][:设置=值…]”，用“;”连接`,
		text: () => '非空文本',
		node: () => '用走法或名称表示的节点，如 ULD 或 n4；第二个面板在前面加 2:',
		zoom: () => '节点、0 到 1 的缩放程度及其在面板中的位置，如 ULD,1,0.5,0.5',
		answers: () => '练习记录的答案，如 4:4,n0,3:4',
		size: () => '2 到 16 的行数和列数，如 3x3',
		solution: () => '方向（如 LURD 或“left, up”）、滑块编号（如 5 2 7）或一串棋局',
		depths: () => '整数和范围，如 6,8,10 或 2-24'
	},
	badValue: (setting, given, takes) => `${setting} 不能是${quoted(given)}。可取：${takes}。`,
	badBoard: (setting, cause) => `${setting} 不是有效的棋局。${cause}`,
	badFormula: (setting, cause) => `${setting} 无法使用。${cause}`,
	badListEntry: (line, cause) => `第 ${number(line)} 行的棋局无法使用。${cause}`,
	inPanel: (panel, problem) => `面板 ${panel}：${problem}`,

	'formula-too-long': ({ length, limit }) =>
		`公式有 ${number(length)} 个字符，上限为 ${number(limit)} 个。`,
	'formula-syntax': ({ formula }) =>
		`${quoted(formula)}不是完整的公式。请参照 ${FORMULA} 检查运算符和括号。`,
	'formula-unknown': ({ part }) =>
		`公式中不能使用${quoted(part)}。可以使用数字、+ - * /、max、min，以及名称 ${HEURISTIC_NAMES.join('、')}。在 sum(…) 内则用 dx、dy、tile、sqrt 和 abs 代替这些名称。`,
	'formula-value': ({ formula, value, board }) =>
		`${quoted(formula)}在${board ? `棋局 ${board} 上` : '目标状态（此时各内置启发函数均为 0）'}的值${Number.isFinite(value) ? `为 ${roughly(value)}` : '不是有限数'}。估计值须在 0 到 ${number(MAX_ESTIMATE)} 之间。`,

	'too-large-for-exact': () =>
		`只有不超过 ${MAX_LISTED_CELLS} 格的棋局才有已知的精确距离。请选择更小的棋局，或改用随机游走。`,
	'no-board-that-far': ({ moves: asked, farthest }) =>
		`没有距此目标 ${moves(asked)}的棋局。最远为 ${moves(farthest)}。`,

	'board-too-large': ({ heuristic, mostCells, shape }) =>
		`启发函数 ${heuristic} 最多支持 ${mostCells} 格，而此棋局是 ${shapeOf(shape)}。linear-conflict 适用于任何尺寸。`,
	'needs-centre-blank': ({ heuristic }) =>
		`启发函数 ${heuristic} 只适用于空格在正中的 3×3 目标，例如 spiral。`,
	'not-for-solver': ({ setting }) => `实验中所有求解器共用 ${setting}，不能单独设置。`,
	'too-large-to-check': () => '最大只能对 3×3 检查全部棋局。请选择更小的目标。',
	'missing-setting': ({ setting }) => `缺少 ${setting}。`,
	'unknown-setting': ({ setting, known }) =>
		`没有名为${quoted(setting)}的设置。请使用 ${anyOf(known)}。`,
	'misspelt-setting': ({ setting, likely }) =>
		`没有名为${quoted(setting)}的设置。你是指 ${likely} 吗？`,
	'not-for-algorithm': ({ setting, algorithm, given, takes }) =>
		takes.length > 0
			? `对于 ${algorithm}，${setting} 不能是${quoted(given)}。可取：${anyOf(takes)}。`
			: `${algorithm} 不接受 ${setting}，但收到了${quoted(given)}。`,
	'not-for-practice': ({ setting, given, takes }) =>
		`手算练习中，${setting} 不能是${quoted(given)}。可取：${anyOf(takes)}。`,
	'shapes-differ': ({ start, goal }) =>
		`start 是 ${shapeOf(start)}，而 goal 是 ${shapeOf(goal)}。两者尺寸必须相同。`,
	'starts-differ': ({ start, goal }) =>
		`初始状态是 ${shapeOf(start)}，而目标是 ${shapeOf(goal)}。两者尺寸必须相同。`,
	'not-options': ({ given }) =>
		`选项须放在对象中，如 solve({ start: '724/506/831' })，而不是${quoted(given)}。`,
	'number-for-board': ({ setting, given }) =>
		`${setting} 不能是数字 ${given}。请把棋局写成字符串，如 '724506831'。`,
	'too-many-runs': ({ runs, limit }) =>
		`这样共需运行 ${number(runs)} 次，上限为 ${number(limit)} 次。请减少初始状态或求解器。`
};
