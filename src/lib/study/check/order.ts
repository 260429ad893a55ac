import { min } from 'd3';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import { afterMoves } from '../../puzzle/moves.ts';
import { readBoardList, type Listed } from '../../puzzle/read/list.ts';
import { Cost } from '../../search/cost.ts';
import { createSearch } from '../../search/index.ts';
import { listenTo } from '../../search/listen-to.ts';
import { Order } from '../../search/order.ts';
import { NO_NODE } from '../../search/recorder.ts';
import { duplicateRulesFor, type DuplicateRule, type Task } from '../../search/task.ts';

export type OrderFault = Listed & { node: number } & (
		| { code: 'not-start' | 'not-generated' | 'after-goal' }
		| { code: 'expanded-before'; step: number }
		| { code: 'not-next'; f: number; better: Board; betterF: number }
	);

export interface OrderCheck {
	listed: number;
	/** The nodes expanded before the fault, or all of them. */
	script: number[];
	fault: OrderFault | null;
	/** Whether the goal is listed, or could be taken next. */
	complete: boolean;
	/** A duplicate rule under which the list has no fault, if the one given finds one. */
	passesWith?: DuplicateRule;
}

/** Makes the engine expand the listed boards, for as long as each is among the best waiting. */
function followTaking(pick: 'find' | 'findLast', task: Task, list: Listed[]): OrderCheck {
	const [order, cost] = [new Order(task), new Cost(task)];
	const nodes: { board: Board; rank: number; f: number }[] = [];
	const byBoard = new Map<string, number[]>();
	const waitingByRank = new Map<number, Set<number>>();
	function leave(node: number) {
		const alike = waitingByRank.get(nodes[node].rank);
		if (alike?.delete(node) && alike.size === 0) waitingByRank.delete(nodes[node].rank);
	}
	const recorder = listenTo({
		node(parent, move, _tile, g, h) {
			const board = parent === NO_NODE ? task.start : afterMoves(nodes[parent].board, [move]);
			const [node, rank, key] = [nodes.length, order.rank(g, h), String(board.cells)];
			nodes.push({ board, rank, f: cost.f(g, h) });
			byBoard.set(key, [...(byBoard.get(key) ?? []), node]);
			waitingByRank.set(rank, (waitingByRank.get(rank) ?? new Set<number>()).add(node));
		},
		expansion: leave,
		supersede: leave
	});
	const script: number[] = [];
	const search = createSearch({ ...task, goalTest: 'expansion', script }, recorder);
	const copiesOf = (board: Board) => byBoard.get(String(board.cells)) ?? [];
	const bestWaiting = () =>
		waitingByRank.get(min(waitingByRank.keys()) ?? NaN) ?? new Set<number>();
	const ending = (fault: OrderFault | null, complete = false) => ({
		listed: list.length,
		script,
		fault,
		complete
	});

	for (const [index, entry] of list.entries()) {
		const [copies, best] = [copiesOf(entry.board), bestWaiting()];
		const taken = copies[pick]((copy) => best.has(copy));
		if (taken === undefined) {
			const node = copies.at(-1) ?? NO_NODE;
			if (node === NO_NODE)
				return ending({ ...entry, node, code: index === 0 ? 'not-start' : 'not-generated' });
			if (script.includes(node))
				return ending({ ...entry, node, code: 'expanded-before', step: script.indexOf(node) + 1 });
			const [better] = best;
			return ending({
				...entry,
				node,
				code: 'not-next',
				f: nodes[node].f,
				better: nodes[better].board,
				betterF: nodes[better].f
			});
		}
		if (sameBoard(entry.board, task.goal))
			return ending(
				index + 1 < list.length ? { ...list[index + 1], node: NO_NODE, code: 'after-goal' } : null,
				true
			);
		script.push(taken);
		search?.advance(Infinity, 1);
	}
	return ending(
		null,
		copiesOf(task.goal).some((copy) => bestWaiting().has(copy))
	);
}

/** A tree search may have tied copies of a board, and their children depend on their paths. */
function follow(task: Task, list: Listed[]): OrderCheck {
	const oldest = followTaking('find', task, list);
	if (!oldest.fault) return oldest;
	const newest = followTaking('findLast', task, list);
	return !newest.fault || newest.script.length > oldest.script.length ? newest : oldest;
}

/** Finds the first expansion in a list that no tie rule or move order could justify. */
export function checkOrder(text: string, task: Task): OrderCheck {
	const list = readBoardList(text, task.start);
	const check = follow(task, list);
	if (!check.fault) return check;
	const others = duplicateRulesFor(task.algorithm).filter((rule) => rule !== task.duplicates);
	return {
		...check,
		passesWith: others.find((duplicates) => !follow({ ...task, duplicates }, list).fault)
	};
}
