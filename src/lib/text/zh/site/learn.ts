import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number, shareOfRival } from '../formats.ts';

export const learn: SiteDictionary['learn'] = {
	title: '启发式搜索七讲',
	intro: '这里的每幅图都是可操作的实验室。可以点击“播放”，用箭头单步执行，或点击任意节点。',
	contents: '目录',
	titles: {
		states: '状态与移动',
		blind: '盲目搜索：BFS、DFS 和 IDS',
		greedy: '贪心搜索',
		astar: 'A* 与 OPEN 表、CLOSED 表',
		race: '错位数与曼哈顿距离',
		proof: 'A* 为何能找到最短解',
		fifteen: 'IDA* 与模式数据库'
	},
	witness: (f, cost) =>
		`圈出的节点就是 n：它既在最短路径上，又在边界上，且 f = ${number(f)} ≤ C* = ${number(cost)}。`,
	witnessDone: (cost) => `n 已是目标本身，取出时 f = C* = ${number(cost)}。`,
	next: '现在自己动手试试',
	labs: {
		moves: ([bfs]) => ({
			before: [
				'八数码问题有八个滑块和一个空格。它们的一种排列就是一个状态；一次移动是把相邻的滑块滑入空格。我们按空格的去向给移动命名：上移、下移、左移、右移。',
				'搜索从一个状态出发并扩展它，即生成走一步可到达的所有状态。再依次扩展这些状态，就长出一棵树，节点的深度 g 就是已走的步数。已生成但尚未扩展的节点构成边界。单步前进，看这棵树如何生长。'
			],
			after: [
				`此初始状态距目标 ${moves(bfs.length)}。各种搜索算法的区别只在于一个选择：接下来扩展边界上的哪个节点。`
			]
		}),
		swapped: () => ({
			before: [
				'并非每个初始状态都有解。逐行读出各滑块，数一数次序颠倒的有多少对，这就是逆序数。左右移动不改变次序。上下移动使一个滑块越过另外两个，逆序数要么改变 2，要么不变。所以逆序数若是奇数就永远是奇数，而目标的逆序数是 0。'
			],
			after: [
				`交换两个滑块会改变奇偶性，这使无解棋局与有解棋局一一对应。因此 ${number(362_880)} 种排列中恰有一半，即 ${number(181_440)} 种有解。`
			]
		}),
		blind: ([bfs, dfs, ids]) => ({
			before: [
				'广度优先搜索（BFS）扩展边界上最早生成的节点，因此搜完一层才进入下一层。深度优先搜索（DFS）扩展最深的节点。迭代加深搜索（IDS）依次以 0、1、2… 为深度限制运行 DFS，每次都从头开始。'
			],
			after: [
				`BFS 找到 ${moves(bfs.length)}的最短解，但要保存生成的全部 ${nodes(bfs.generated)}。DFS 则越走越远：它扩展了 ${nodes(dfs.expanded)}，返回的解有 ${moves(dfs.length)}。`,
				`IDS 的解也是 ${moves(ids.length)}，而且只需保存一条至多 ${nodes(ids.maxFrontier)}的路径。从头再来的代价没有看上去那么大，因为树逐层变宽，前几轮的规模都很小。`
			]
		}),
		greedy: ([greedy, astar]) => ({
			before: [
				'启发函数 h 估计从某个状态起还要走多少步。曼哈顿距离就是一例：数出每个滑块与其目标位置相差的行数和列数，再全部加起来。',
				'贪心搜索总是扩展 h 最小的节点，也就是看起来离目标最近的那个。'
			],
			after: [
				`贪心搜索不考虑已走的步数，因此难免绕远路。这里它返回的解有 ${moves(greedy.length)}，而 ${moves(astar.length)}就够了。`
			]
		}),
		astar: ([astar]) => ({
			before: [
				'A* 扩展 f = g + h 最小的节点：已走步数加上剩余步数的估计。它把边界存放在 OPEN 表中，把已扩展的节点存放在 CLOSED 表中。',
				'子节点的棋局若已出现过就被丢弃，除非新路径更短。搜索在目标从 OPEN 表中取出时结束，而不是在它首次生成时。请单步执行，把每句讲解与这两张表对照。如果它们没有显示（例如在手机上），请点击“讲解”。'
			],
			after: [
				`这里 h 是错位数，初始值为 ${number(astar.h)}。A* 扩展 ${nodes(astar.expanded)}，找到 ${moves(astar.length)}的解。多个节点的 f 并列最小时，选哪个都对；平局规则只影响计数。`
			]
		}),
		race: ([misplaced, manhattan]) => ({
			before: [
				`错位的滑块距目标位置至少一步，所以曼哈顿距离从不小于错位数，我们说它比错位数占优。在此棋局上两者分别为 ${number(manhattan.h)} 和 ${number(misplaced.h)}，真实距离为 ${number(manhattan.length)}。`,
				'无论用哪一个，A* 都必须扩展 f 小于解代价的所有节点。h 越大，被抬到这条线以上的节点就越多。'
			],
			after: [
				`两者的解都是 ${moves(manhattan.length)}，但错位数扩展了 ${nodes(misplaced.expanded)}，曼哈顿距离扩展了 ${number(manhattan.expanded)} 个，仅为前者的 ${shareOfRival(misplaced.expanded / manhattan.expanded)}。`
			]
		}),
		proof: () => ({
			before: [
				'从不高估剩余步数的启发函数称为可采纳的。上述两个都可采纳：一次移动只把一个滑块挪动一格，至多使它们减少 1。',
				'设 C* 为最短解的长度，并取定一条最短路径。在 A* 结束之前，这条路径上总有某个节点 n 位于边界上，且是沿最短路线到达的：起初是初始节点，每当 n 被扩展，就换成路径上的下一个节点。由于 h 不高估，f(n) = g(n) + h(n) ≤ C*。'
			],
			after: [
				'现在假设边界上还有一个沿更长路径到达的目标节点。它的 h 为 0，所以 f 等于路径长度，大于 C*。A* 总取 f 最小的节点，因此每次都先取 n。较长的解永远不会被返回。'
			]
		}),
		misled: ([sound, faulty]) => ({
			before: [
				'这个证明离不开可采纳性。线性冲突在曼哈顿距离的基础上，对每个必须离开本行或本列给其他滑块让路的滑块加 2。改为对每对颠倒的滑块加 2，看起来差不多，却可能高估。'
			],
			after: [
				`在此棋局上，有误的版本使 A* 返回 ${moves(faulty.length)}的解，而 ${moves(sound.length)}就够了。`
			]
		}),
		fifteen: ([astar, idastar, pdb]) => ({
			before: [
				'A* 保存所有节点，到了十五数码，耐心还没耗尽，内存就先耗尽了。IDA* 按深度优先搜索，f 一超过阈值就回溯。若没找到解，就把阈值提高到超过它的最小 f，再从头开始。',
				'模式数据库能给出更强的 h。把滑块分成若干组，对每组的每种摆法，存下本组滑块归位所需的移动次数。没有哪一步被重复计算，所以各组之和是可采纳的。'
			],
			after: [
				`这是一个简单的十五数码棋局，需要 ${moves(astar.length)}。A* 保存了 ${nodes(astar.generated)}。IDA* 生成了 ${number(idastar.generated)} 个，但同时至多保存 ${number(idastar.maxFrontier)} 个。用上模式数据库后，它只生成 ${number(pdb.generated)} 个。`
			]
		})
	}
};
