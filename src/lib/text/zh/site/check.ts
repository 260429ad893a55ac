import { formatBoard } from '../../../puzzle/board.ts';
import type { CheckWords } from '../../check-report.ts';
import { allOf, anyOf, moves, nodes, number, quoted, spaced } from '../formats.ts';
import { names } from '../names.ts';

export const check: CheckWords = {
	intro: '粘贴你的程序的全部输出。所有内容都不会离开你的浏览器。',
	output: '你的程序的输出',
	outputHelp: '解、扩展过的棋局、它们的 g、h 和 f、节点数：有哪些就贴哪些。',
	startHelp: '如果输出中已有，可以留空。',
	algorithm: '算法',
	unstated: '自动判断',
	check: '检查',
	sample: '填入示例',
	empty: '请先粘贴你的程序的输出。',
	missing: '此链接的文本是在别的浏览器中粘贴的，或者时间太久了。请重新粘贴。',
	unsaved: '此浏览器无法保存文本，刷新页面后它会丢失。',

	headings: {
		mistake: (name) => `错误：${name}`,
		suspicion: '可能有问题，但尚未证实',
		none: '没有发现错误',
		nothing: '这里没有可检查的内容'
	},
	suspected: (names) => spaced(`可能是${anyOf(names)}。`),
	mistakes: {
		'illegal-move': '有一步不合法',
		'row-wrap': '空格越过边界绕到了另一侧',
		'goal-not-reached': '解没有到达目标',
		'not-shortest': '解不是最短的',
		'blank-counted': 'h 计入了空格',
		'pairwise-conflict': 'h 按对统计冲突',
		'h-for-another-goal': 'h 是按另一个目标算的',
		'h-too-high': 'h 的权重过大',
		'g-left-out': 'f 中漏掉了 g',
		'cheaper-path-dropped': '代价更低的路径被丢弃',
		'wrong-order': '节点的扩展顺序不对',
		'wrong-g': '有一个 g 不对',
		'wrong-h': '有一个 h 不对',
		'wrong-f': '有一个 f 不对',
		'no-answer': '对有解的棋局没有给出答案'
	},
	advice: {
		'row-wrap': '空格从一边移出后又从另一边进来了。移动前请检查空格的行和列，而不只是下标。',
		'blank-counted': '空格不是滑块。计入它会使 h 高估，求和时请跳过它。',
		'pairwise-conflict': '每一对逆序都加 2 可能高估。应对每个必须离开所在行或列的滑块加 2。',
		'h-for-another-goal':
			'搜索在一个目标处停止，h 量的却是到另一个目标的距离。请在目标本身中查找每个滑块的位置。',
		'h-too-high': '搜索的表现如同 f = g + 2·h：更快，但可能错过最短解。',
		'g-left-out': '边界只按 h 排序，这是贪心搜索。A* 按 g + h 排序。',
		'cheaper-path-dropped':
			'见过的棋局即使新路径代价更低也被丢弃了。请比较两个 g 值，或只在扩展时才标记棋局。'
	},

	puzzle: (start, goal) => `从 ${start} 到 ${goal}。`,
	goalGuessed: '输出中没有目标，所以这个目标只是猜测。',
	unsolvable: '此初始状态无法到达此目标，任何程序都解不出来。这是你的课程所用的目标吗？',
	rightlyNone: '此初始状态无法到达此目标，你的程序说得对。',
	wronglyNone: (length) => `你的程序没有找到解，但存在 ${moves(length)}的解。`,
	claimed: (claimed, shortest) => `给出的长度是 ${number(claimed)}，最短解为 ${moves(shortest)}。`,
	unread: {
		'no-start': () => '输出中看不出初始状态，请给出它。',
		'other-start': ({ board }) => `输出从 ${formatBoard(board)} 开始，与给出的初始状态不同。`,
		unplaced: ({ line }) =>
			`从第 ${number(line)} 行起的棋局既不是从初始状态出发的路径，也不是扩展顺序，因此未作判断。`,
		spoilt: ({ line }) => `第 ${number(line)} 行无法读取或有省略，因此依赖它的内容未作判断。`,
		partial: ({ length, claimed }) =>
			`输出给出的长度是 ${number(claimed)}，却只列出了 ${moves(length)}，因此未作判断。`,
		stray: ({ line, text }) =>
			`第 ${number(line)} 行的${quoted(text)}不是一步移动，因此这些移动未作判断。`,
		'no-order-rule': ({ algorithm }) => spaced(`不检查${names.algorithm[algorithm]}的扩展顺序。`),
		'tile-costs': () => '按滑块计代价时只检查移动，不检查代价、顺序和节点数。'
	},
	nothing: '输出中没有找到解、扩展顺序或节点数。',

	solution: {
		readAs: {
			blank: '空格的移动',
			'tile-moves': '滑块的移动',
			tiles: '所移滑块的编号',
			cells: '空格的位置',
			boards: '一串棋局'
		},
		solves: (count, reading) => `解合法且到达目标：${moves(count)}，按${reading}解读。`,
		transposed: '只有把行和列对调，这些方向才成立，因此按对调后解读。',
		misses: (count, reading) => `按${reading}解读，${moves(count)}全都合法，但没有到达目标。`,
		illegalAt: (move, reading, why) => `按${reading}解读，第 ${moves(move)}不合法：${why}`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `没有滑块能${names.move[move]}到空格处。`
					: `空格已在边上，不能${names.move[move]}。`,
			'not-beside-blank': ({ tile }) => `滑块 ${tile} 与空格不相邻。`,
			'not-one-move': ({ board }) => `${formatBoard(board)} 无法由前一个棋局走一步得到。`
		},
		otherGoal: (goal) => `它停在另一个标准目标“${goal}”上。你的课程用的是这个目标吗？`,
		useGoal: '按该目标检查',
		shortest: '它是最短解。',
		longer: (length, shortest) =>
			`它不是最短解：用了 ${moves(length)}，而 ${moves(shortest)}就够了。`,
		backwards: '从最后一步倒着走就能解开。请在输出前把列表反转。',
		allowed: '这种搜索不保证最短。',
		unlessOther: '这对 A* 或 BFS 是错误，对贪心或 DFS 则不是，所以请说明你用的算法。',
		unknown: '未能及时求出最短长度。',
		detour: (move) => `第 ${moves(move)}是第一次远离目标。`,
		before: (move) => `第 ${moves(move)}之前`,
		end: '最终棋局'
	},

	order: {
		search: (algorithm, heuristic) => `${algorithm}（${heuristic}）`,
		sound: (count, search) => spaced(`全部 ${number(count)} 次扩展都符合${search}可能的顺序。`),
		incomplete: '列表在找到目标之前就结束了。',
		faultAt: (expansion, line, search) =>
			spaced(`第 ${number(line)} 行的第 ${number(expansion)} 次扩展不可能出自${search}。`),
		faults: {
			'not-generated': ({ board }) => `${formatBoard(board)} 不在边界上：之前的扩展都没有生成它。`,
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} 已在第 ${moves(step)}扩展过，它的副本也都还轮不到。`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} 的 f = ${number(f)}，而 ${formatBoard(better)} 正以 f = ${number(betterF)} 等待。`,
			'not-oldest': ({ board, better }) =>
				`${formatBoard(better)} 比 ${formatBoard(board)} 先入队，必须先出队。`,
			'not-newest': ({ board, better }) =>
				`${formatBoard(better)} 比 ${formatBoard(board)} 后入栈，应当先出栈。`
		},
		unlessOwn: '换一种算法、启发函数或深度限制，它可能是对的；列表中也可能混有别的棋局。',
		taken: '你取出的',
		due: '应当取出的',
		yours: '你的程序',
		beside: (whole) =>
			whole ? '你的搜索与正确的搜索并排' : '你的搜索（到出错之前）与正确的搜索并排'
	},

	values: {
		right: (names) => `输出的 ${allOf(names)} 值都正确。`,
		heuristic: (name) => spaced(`它的 h 是${name}。`),
		zero: '它的 h 始终为 0。',
		own: '它的 h 不是任何常见的启发函数，因此未作判断。',
		unjudged: (names) => `输出的 ${allOf(names)} 值未作判断：输出中的信息不足。`,
		greedy: '每个 f 都等于 h，如同贪心搜索。',
		wrong: (name, line, board, printed, expected) =>
			`第 ${number(line)} 行给出 ${board} 的 ${name} = ${number(printed)}，应为 ${number(expected)}。`
	},

	count: {
		read: (count) => `程序统计了 ${nodes(count)}。`,
		bounds: (least, most, heuristic) =>
			spaced(
				`使用${heuristic}时，不重复扩展棋局的正确 A* 在这里会扩展 ${number(least)} 到 ${nodes(most)}。`
			),
		within: '所以正确的 A* 有可能得到这个数。',
		outside: '这个数在此范围之外；换一种启发函数或计数方式就可能如此。',
		tracing: {
			correct: (runs) =>
				`有正确的程序恰好给出${runs === 1 ? '这个' : '这些'}数，而常见的错误都不会。`,
			open: (runs) =>
				`有正确的程序恰好给出${runs === 1 ? '这个' : '这些'}数。一些有错的程序也是如此，这可能只是巧合。`,
			suspect: () => '在试过的程序中，只有有错的程序输出相同。这可能是巧合。',
			proven: (runs) =>
				`在试过的程序中，只有带这个错误的程序在全部 ${number(runs)} 次运行中输出都相同。`,
			unknown: () =>
				'没有哪个模型恰好给出相同的节点数和移动，所以无法判断你的程序采用了哪些约定。仅凭这一点不算错误。',
			'too-large': () => '这次搜索太大，无法追查它的约定。'
		},
		matches: '输出相同的程序',
		ties: {
			by: (rules) => spaced(`平局时依次看${rules.join('、')}`),
			'-1': 'h 最小',
			'1': 'g 最小',
			move: '移动的名称',
			oldest: '最早生成',
			newest: '最晚生成',
			board: '棋局较小',
			path: '已走的移动',
			heap: 'Python 或 C++ 的堆',
			'java-heap': 'Java 的堆'
		},
		earlyTest: '生成时就检测目标',
		duplicates: {
			cheapest: '见过的棋局若代价更低则保留',
			first: '丢弃所有见过的棋局',
			closed: '丢弃已扩展的棋局，取出时也跳过',
			'closed-children': '丢弃棋局已扩展的子节点',
			'closed-taken': '取出时跳过已扩展的棋局',
			'closed-cheapest': '等待中的棋局若代价更低则替换',
			parent: '只丢弃回退的一步',
			none: '不丢弃重复'
		},
		counting: {
			expanded: '统计扩展次数',
			'with-goal': '统计扩展次数并计入目标',
			generated: '统计放入边界的节点',
			'generated-1': '统计放入边界的节点，再减一',
			taken: '统计所有取出的节点',
			'taken-1': '统计所有取出的节点，再减一',
			children: '统计所有子节点',
			'children+1': '统计所有子节点和初始节点',
			onward: '统计不回退的子节点',
			'onward+1': '统计初始节点和不回退的子节点',
			reached: '统计见过的棋局'
		},
		anyOrder: '任意移动顺序',
		orders: (orders) =>
			`移动顺序 ${orders.slice(0, 3).join('、')}${orders.length > 3 ? ` 等 ${orders.length} 种` : ''}`,
		combined: (parts) => parts.join('；')
	},

	next: {
		title: (run) => `第 ${number(run)} 次运行`,
		settle: '再运行一次就可能分辨清楚。请不作任何修改，用同一个程序求解这个棋局。',
		probe: '有些错误只在某些棋局上显现。要检验它们，请用同一个程序求解这个棋局。',
		output: '它对该棋局的输出',
		copy: '复制棋局',
		add: '一并检查这次运行',
		remove: '移除这次运行'
	},

	reading: {
		title: '输出是如何解读的',
		kinds: {
			start: '初始状态',
			goal: '目标',
			solution: '解',
			order: '已扩展',
			value: 'g、h、f',
			count: '节点数',
			fault: '出错处',
			unread: '未读取'
		},
		skipped: (lines) => `省略 ${number(lines)} 行`,
		directions: { label: '方向指的是', blank: '空格', tiles: '滑块' },
		cells: { label: '棋局的打印方式', rows: '逐行', columns: '逐列' },
		boards: { label: '这些棋局是', path: '解', order: '扩展顺序', neither: '都不是' },
		count: '节点数是',
		noCount: '都不是',
		onLine: (value, line) => `${number(value)}（第 ${number(line)} 行）`
	}
};
