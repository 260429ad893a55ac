import type { sentence as original } from '../en/sentence.ts';
import type { Translation } from '../index.ts';
import { phrase } from '../phrase.ts';
import { nodes, number, percent } from './formats.ts';

const tiedFor = (tied: number, f: string) => `因为 ${nodes(tied)}并列最小（${f}）`;
const byAge = (age: string) => (tied: number, f: string, key: string | null) =>
	`${tiedFor(tied, f)}${key ? `，且都有 ${key}` : ''}，而它${age}生成`;

export const sentence: Translation<typeof original> = {
	aside: (sum) => `（${sum}）`,
	begins: (start) => phrase`搜索从初始节点 ${start}开始`,
	beginsAtBothEnds: (start, goal) => phrase`搜索从两端同时开始，即初始节点 ${start}和目标 ${goal}`,
	beginsAtGoal: (start) => phrase`搜索从初始节点 ${start}开始，它已经是目标。`,
	expands: (step, node, why) => phrase`第 ${number(step)} 步扩展 ${node}，${why}`,
	justExpands: (step, node) => phrase`第 ${number(step)} 步扩展 ${node}`,
	why: {
		only: () => '因为只有它在等待扩展',
		given: () => '因为它是你的列表中的下一个',
		'longest-waiting': () => '因为它等待得最久',
		deepest: () => '因为它在待扩展节点中最深，且在同深度中按移动顺序排第一',
		'lowest-f': (f) => `因为它的 ${f} 是唯一的最小值`,
		side: (backward) => `因为轮到${backward ? '目标' : '起点'}一侧，而它在这一侧等待得最久`,
		'in-beam': (h) => `因为它是束中的下一个，其 ${h}`,
		current: (h) => `因为搜索正停在这里，其 ${h}`,
		'random-move': (h, temperature) => `在温度 ${number(temperature)} 下从 ${h} 随机走一步`,
		depth: {
			'new-iteration': (limit) => `开始深度限制为 ${number(limit)} 的一轮迭代`,
			'within-bound': (limit, depth) =>
				`因为按深度优先顺序轮到它，且其深度 ${number(depth)} 小于深度限制 ${number(limit)}`
		},
		f: {
			'new-iteration': (bound) => `开始阈值为 ${number(bound)} 的一轮迭代`,
			'within-bound': (bound, f) =>
				`因为按深度优先顺序轮到它，且其 ${f} 未超过阈值 ${number(bound)}`
		}
	},
	tie: {
		lowKey: (tied, f, key) => `${tiedFor(tied, f)}，而其中它的 ${key} 最小`,
		lowKeyThenOldest: (tied, f, tiedOnKey, key) =>
			`${tiedFor(tied, f)}，其中 ${number(tiedOnKey)} 个又以 ${key} 并列最小，而它最早生成`,
		oldest: byAge('最早'),
		newest: byAge('最晚'),
		board: (tied, f) => `${tiedFor(tied, f)}，而它的棋局按字典序排在最前`,
		heap: (tied, f) => `${tiedFor(tied, f)}，而它位于堆顶`
	},
	fate: {
		discarded: (move, _, twin) => phrase`${move}与 ${twin} 重复，丢弃`,
		added: (move, child) => phrase`${move}加入 ${child}`,
		replaces: (move, child, twin) => phrase`${move}加入 ${child}，替换代价更高的 ${twin}`,
		reopens: (move, child, twin) => phrase`${move}加入 ${child}，以更低代价到达 ${twin} 的棋局`,
		entered: (move, child) => phrase`${move}得到 ${child}，接着访问它`,
		'over-bound': (move, child) => phrase`${move}得到 ${child}，超过阈值`,
		'at-limit': (move, child) => phrase`${move}得到 ${child}，已达深度限制`,
		goal: (move, child) => phrase`${move}得到 ${child}，即目标`,
		meets: (move, child, twin) => phrase`${move}得到 ${child}，即另一侧的 ${twin}，两侧相遇`,
		'moved-to': (move, child) => phrase`${move}得到 ${child}，更低，于是移到那里`,
		outdone: (move, child) => phrase`${move}得到 ${child}，更低但未被选中`,
		'no-better': (move, child) => phrase`${move}得到 ${child}，没有更好`,
		sideways: (move, child) => phrase`${move}得到 ${child}，持平，于是平移到那里`,
		restart: (move, child) => phrase`${move}得到 ${child}，重启的随机游走由此开始`,
		wander: (move, child) => phrase`${move}继续随机游走到 ${child}`,
		risked: (move, child) => phrase`${move}得到 ${child}，更差但被接受`,
		rejected: (move, child) => phrase`${move}得到 ${child}，更差，被拒绝`
	},
	backAt: (parent, clause) => phrase`回溯到 ${parent}，${clause}`,
	moreMoves: (count) => `又尝试了 ${number(count)} 次移动`,
	passedOver: (count) => `随后舍弃已达深度限制的 ${nodes(count)}`,
	skips: (node, twin) => phrase`随后跳过 ${node}，其棋局已作为 ${twin} 扩展过`,
	skipsMany: (count) => `随后跳过棋局已扩展过的 ${nodes(count)}`,
	narrows: (width, dropped) =>
		`本层结束，束保留最好的 ${number(width)} 个，舍弃 ${number(dropped)} 个`,
	chance: (chance) => `其被接受的概率${chance < 0.005 ? '不足 1%' : `为 ${percent(chance)}`}`,
	stuck: {
		climbing: (h) => `没有子节点低于 ${h}，搜索受困`,
		beam: () => '没有新棋局可组成下一层，搜索受困',
		annealing: () => '降温结束，搜索受困而止'
	},
	goalIsNext: (goal) => phrase`下一个是 ${goal}，即目标`,
	endsIteration: '本轮迭代结束'
};
