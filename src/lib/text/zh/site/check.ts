import { formatBoard } from '../../../puzzle/board.ts';
import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number } from '../formats.ts';
import { names } from '../names.ts';

export const check: SiteDictionary['check'] = {
	intro: '给出作业中的棋局和你的程序的输出。所有内容都不会离开你的浏览器。',
	what: '检查什么',
	tabs: { solution: '解法', count: '计数为何不同？', order: '扩展顺序' },
	algorithm: '算法',
	check: '检查',
	sample: '填入示例',
	unsolvable: '此初始状态无法到达此目标，任何程序都解不出来。这是你的课程所用的目标吗？',

	solution: {
		label: '你的解',
		help: '空格或滑块的移动方向（LURD 或“left, up”）、所移滑块的编号，或沿途的各个棋局。',
		readAs: {
			blank: '按空格的移动解读。',
			'tile-moves': '按滑块的移动解读，因为这样比按空格的移动走得更远。',
			tiles: '按所移滑块的编号解读。',
			boards: '按一串棋局解读。'
		},
		legal: (count) => `合法：${count === 1 ? '这一步' : `${moves(count)}全都`}可以走。`,
		illegalAt: (move) => `第 ${moves(move)}不合法。`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `没有滑块能${names.move[move]}到空格处。`
					: `空格已在边上，不能${names.move[move]}。`,
			'not-beside-blank': ({ tile }) => `滑块 ${tile} 与空格不相邻。`,
			'no-such-tile': ({ tile }) => `此棋局中没有滑块 ${tile}。`,
			'not-one-move': ({ board }) => `${formatBoard(board)} 无法由前一个棋局走一步得到。`
		},
		reaches: '它到达了目标。',
		missesGoal: '它没有到达目标。',
		otherGoal: (goal) => `它停在另一个标准目标“${goal}”上。你的课程用的是这个目标吗？`,
		useGoal: '按该目标检查',
		shortest: (length) => `它是最短解：${moves(length)}。`,
		longer: (length, shortest) =>
			`它不是最短解：用了 ${moves(length)}，而 ${moves(shortest)}就够了。`,
		unknown: '未能在时限内求出最短解的长度。',
		detour: (move) => `第 ${moves(move)}是首次远离目标的一步。`,
		before: (move) => `第 ${moves(move)}之前`,
		end: '最终棋局'
	},

	count: {
		label: '你的程序扩展的节点数',
		progress: (done, total) => `已尝试 ${number(done)} / ${number(total)} 种组合`,
		ours: (count) => `按默认约定，Slidestar 扩展 ${nodes(count)}。`,
		bounds: (least, most, cost) =>
			`任何正确的、在扩展时做目标测试的 A* 图搜索，在此都会扩展 ${number(least)} 到 ${nodes(most)}：至少是 f 小于 C* = ${number(cost)} 的全部节点，至多是 f ≤ C* 的全部节点（不含目标）。`,
		within: '你的计数在此范围内。',
		below: '你的计数低于下界：h 是否高估了？搜索是否提前停止了？',
		above: '你的计数高于上界：是否把目标也算上了？是否重复扩展了棋局？',
		found: (count, ways) => `有 ${number(ways)} 种做法得到 ${number(count)}`,
		none: (count) => `常见的约定和错误都得不到 ${number(count)}`,
		onlyMistakes: (count) => `找到的能得出 ${number(count)} 的做法都含有错误`,
		mistakes: {
			blank: '错误：空格不是滑块，计入它会使 h 可能高估。',
			pairs: '错误：对每对颠倒的滑块都加 2，会使 h 可能高估。',
			dropped: '错误：丢弃代价更低的路径，可能使 A* 错过最短解。'
		},
		causes: {
			heap: '普通二叉堆在平局时有自己的取出顺序，这里的规则都无法重现。',
			seenLate:
				'有一个常见原因这里没有尝试：棋局从边界中取出时才标记为出现过，于是仍在边界上的副本被再次扩展。检查扩展顺序即可知道是这个原因，还是搜索本身正确。',
			rounds: 'Slidestar 累计所有轮次，且不把在限制处被截断的节点计为已扩展。你的程序也是这样吗？'
		},
		lead: '数字吻合只是线索，不是证明：不同的程序可能得到相同的数。',
		usual: '默认约定',
		ties: {
			'low-h': '平局时 h 最小者优先',
			fifo: '平局时最早者优先',
			lifo: '平局时最新者优先'
		},
		earlyTest: '一生成就做目标测试',
		duplicates: {
			cheapest: '出现过的棋局若代价更低则保留',
			first: '丢弃所有出现过的棋局，因而错过代价更低的路径',
			path: '只丢弃同一路径上的棋局',
			parent: '只丢弃撤销上一步的移动',
			none: '不丢弃重复状态'
		},
		blankCounted: '把空格计入 h',
		pairsCounted: '逐对计算冲突',
		counting: {
			'with-goal': '把目标计为已扩展',
			generated: '统计的是生成的节点，而非扩展的节点'
		},
		anyOrder: '任意移动顺序',
		orders: (orders) => `移动顺序 ${orders.join('、')}`,
		combined: (parts) => parts.join('；')
	},

	order: {
		label: '你的程序依次扩展的棋局',
		help: '每行一个棋局，从初始状态开始。',
		sound: (count) => `${number(count)} 次扩展全部合理`,
		complete: '每个节点被扩展时都是边界上的最优者之一，且搜索到达了目标。',
		incomplete: '每个节点被扩展时都是边界上的最优者之一，但还没轮到目标，列表就结束了。',
		goalListed: '最后一个棋局是目标。它被取出但未被扩展，因此不计入。',
		faultAt: (expansion, line) => `第 ${number(expansion)} 次扩展（第 ${number(line)} 行）不合理`,
		faults: {
			'not-start': ({ board }) => `列表以 ${formatBoard(board)} 开头，但它不是初始状态。`,
			'not-generated': ({ board }) => `${formatBoard(board)} 不在边界上：之前的扩展都没有生成它。`,
			'after-goal': () => '上一步已经取出目标，搜索本应就此停止。',
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} 已在第 ${number(step)} 步扩展过，此后并未找到通往它的代价更低的路径。`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} 的 f = ${number(f)}，但待扩展的 ${formatBoard(better)} 的 f = ${number(betterF)}，按任何平局规则都应先取后者。`
		},
		passesWith: (rule) => `如果你的程序的做法是“${rule}”，则整个列表都合理。`,
		tree: '你的搜索中合理的部分'
	}
};
