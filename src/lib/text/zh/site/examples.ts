import type { SiteDictionary } from '../../site.ts';
import { moves, nodes, number, percent } from '../formats.ts';

type Entry = SiteDictionary['examples']['entries']['classic'];

const EIGHT_PUZZLES = 181_440;

const entry = (title: string, notice: Entry['notice']) => ({ title, notice });

export const examples: SiteDictionary['examples'] = {
	intro: '每个示例都是指向实验室的普通链接，可以复制到你自己的讲义里。',
	groups: {
		classics: '经典棋局',
		algorithms: '算法之间的差别',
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
