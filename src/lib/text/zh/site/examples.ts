import type { examples as original } from '../../en/site/examples.ts';
import type { Translation } from '../../index.ts';
import { moves, nodes, number, percent } from '../formats.ts';

type Entry = Translation<typeof original>['entries']['classic'];

const EIGHT_PUZZLES = 181_440;

const entry = (title: string, notice: Entry['notice']) => ({ title, notice });

export const examples: Translation<typeof original> = {
	intro: '每个示例都是指向实验室的普通链接，可以复制到你自己的讲义里。',
	groups: {
		classics: '经典棋局',
		algorithms: '算法之间的差别',
		local: '局部搜索',
		heuristics: '其他启发函数',
		details: '影响计数的细节',
		courses: '各课程的约定'
	},
	entries: {
		classic: entry(
			'经典搜索树：283/164/705',
			([misplaced, manhattan]) =>
				`教材上画的那棵树，小到可以手算验证：错位数扩展 ${nodes(misplaced.expanded)}，曼哈顿距离只扩展 ${number(manhattan.expanded)} 个就直达目标。`
		),
		textbook: entry(
			'724/506/831',
			([misplaced, manhattan]) =>
				`Russell 和 Norvig 书中的棋局需要 ${moves(manhattan.length)}；曼哈顿距离扩展 ${number(manhattan.expanded)} 次即可解出，错位数则需要 ${number(misplaced.expanded)} 次。`
		),
		handout: entry(
			'157/236/408',
			([misplaced, manhattan]) =>
				`两种搜索的解都是 ${moves(manhattan.length)}，但较弱的估计从 f = ${number(misplaced.h)} 而非 ${number(manhattan.h)} 起步，要搜索更多层。`
		),
		hardest: entry(
			'最难的棋局：867/254/301',
			([misplaced]) =>
				`它需要 ${moves(misplaced.length)}，没有哪个八数码棋局需要更多；错位数在此扩展了全部有解棋局的 ${percent(misplaced.expanded / EIGHT_PUZZLES)}。`
		),
		otherHardest: entry(
			'最难的棋局：647/850/321',
			([{ length }]) =>
				`需要 ${moves(length)}的棋局此外仅此一个：把前一个沿对角线翻转，再给滑块相应地重新编号即得。`
		),
		fifteen: entry(
			'十五数码',
			([manhattan, pdb]) =>
				`同样是 ${moves(pdb.length)}的解，IDA* 用曼哈顿距离生成 ${nodes(manhattan.generated)}，用模式数据库生成 ${number(pdb.generated)} 个。`
		),
		greedy: entry(
			'贪心搜索：快，但绕远',
			([greedy, astar]) =>
				`贪心搜索不考虑 g，率先完成，但要走 ${moves(greedy.length)}，而 A* 只要 ${moves(astar.length)}。`
		),
		dfs: entry(
			'DFS 迷路了',
			([dfs, bfs]) =>
				`目标就在 ${moves(bfs.length)}之外，DFS 却扩展了 ${number(dfs.expanded)} 次、深入 ${number(dfs.maxDepth)} 层才回头找到它；BFS 只扩展 ${number(bfs.expanded)} 次。`
		),
		ids: entry(
			'IDS 的重复劳动',
			([ids, bfs]) =>
				`每轮迭代都从头重建搜索树，因此 IDS 生成 ${nodes(ids.generated)}，BFS 生成 ${number(bfs.generated)} 个；但 IDS 同时保存的从不超过 ${number(ids.maxFrontier)} 个。`
		),
		bidirectional: entry(
			'在中间相遇',
			([bfs, both]) =>
				`两棵浅树比一棵深树小：同样是 ${moves(both.length)}，BFS 扩展 ${number(bfs.expanded)} 个节点，双向搜索只扩展 ${number(both.expanded)} 个。`
		),
		costs: entry(
			'最短不等于最省',
			([bfs, ucs]) =>
				`若每步的代价是滑块上的数字，BFS 返回 ${moves(bfs.length)}，代价为 ${bfs.cost}；一致代价搜索返回 ${moves(ucs.length)}，代价为 ${ucs.cost}。`
		),
		stuck: entry(
			'爬山法受困',
			([climb]) => `扩展 ${climb.expanded} 次后，每个邻居的 h 都更高，而目标还很远。`
		),
		escapes: entry(
			'随机重启与模拟退火',
			([restarts, annealing]) =>
				`两者都接受更差的棋局，因而得以脱困，但路很长：随机重启用了 ${moves(restarts.length)}，模拟退火用了 ${moves(annealing.length)}。`
		),
		beam: entry(
			'束该多宽？',
			([narrow, usual, wide]) =>
				`在这里束越宽，找到的路越短：分别为 ${narrow.length}、${usual.length} 和 ${moves(wide.length)}。只有不舍弃任何节点的束才保证最短。`
		),
		gaschnig: entry(
			'Gaschnig 启发函数',
			([misplaced, gaschnig, manhattan]) =>
				`允许任何滑块直接跳入空格，估计值略好于错位数：扩展次数从 ${misplaced.expanded} 降到 ${gaschnig.expanded}，而曼哈顿距离只需 ${manhattan.expanded} 次。`
		),
		nilsson: entry(
			'Nilsson 顺序得分',
			([manhattan, nilsson]) =>
				`它把扩展次数从 ${manhattan.expanded} 降到 ${nilsson.expanded}，但没有任何保证：它把此棋局估为 ${nilsson.h}，而 ${moves(manhattan.length)}就够了。`
		),
		invented: entry(
			'你自己的启发函数',
			([manhattan, squared]) =>
				`把每个滑块的距离平方，扩展次数从 ${manhattan.expanded} 降到 ${squared.expanded}。它可能高估，因此在别的棋局上会错过最短解。`
		),
		heaps: entry(
			'Python 的堆与 Java 的堆',
			([python, java]) =>
				`只比较 f 的堆按自身的形状打破平局，因此同样的 A* 在 Python 中扩展 ${number(python.expanded)} 个节点，在 Java 中扩展 ${number(java.expanded)} 个。`
		),
		closed: entry(
			'在何处检查 CLOSED 表',
			([both, children]) =>
				`对子节点和取出的节点都检查，需要扩展 ${number(both.expanded)} 次。只检查子节点，等待中的副本会被再次扩展，共 ${number(children.expanded)} 次。`
		),
		ties: entry(
			'平局规则对比',
			([lowH, fifo, lifo]) =>
				`同一个启发函数，三种计数（${number(lowH.expanded)}、${number(fifo.expanded)}、${number(lifo.expanded)}），差别全在 f = ${number(lowH.length)} 的最后一层。`
		),
		dropped: entry(
			'丢掉了更短的路径',
			([dropping, keeping]) =>
				`如果不管新路径是否更短，一律丢弃出现过的棋局，A* 返回的解就是 ${moves(dropping.length)}，而不是 ${moves(keeping.length)}。`
		),
		goals: entry(
			'一个初始状态，三种目标',
			([last, first]) =>
				`同一个棋局距一种标准目标 ${moves(last.length)}，距另一种 ${moves(first.length)}，第三种则根本无法到达。`
		),
		princeton: entry(
			'普林斯顿大学 COS 226',
			([, manhattan]) =>
				`空格在后，只丢弃撤销上一步的移动：扩展 ${number(manhattan.expanded)} 次，生成 ${nodes(manhattan.generated)}，与作业相符。`
		),
		columbia: entry(
			'哥伦比亚大学 CSMM.101x',
			([bfs, dfs, astar]) =>
				`空格在前，最早者优先，棋局不重复：BFS、DFS 和 A* 分别扩展 ${number(bfs.expanded)}、${number(dfs.expanded)} 和 ${nodes(astar.expanded)}，与课程相符。`
		),
		ecole42: entry(
			'École 42',
			() => '目标是螺旋形，因此在 3×3 上，能到达它的棋局都无法到达另外两种标准目标。'
		)
	}
};
