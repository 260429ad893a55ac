import { bisect } from 'd3';
import type { Board } from '../../puzzle/board.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import { roundOff } from '../../search/evaluation.ts';
import type { Estimate, Graph } from './graph.ts';
import type { Listed } from './read/boards.ts';
import { aimOf, type Theory } from './theories.ts';

export type OrderFault = { board: Board; line: number } & (
	| { code: 'not-generated' }
	| { code: 'expanded-before'; step: number }
	| { code: 'not-next'; f: number; better: Board; betterF: number }
	| { code: 'not-oldest' | 'not-newest'; better: Board }
);

/** What an order does not show by itself. */
export interface Habits {
	/** A board that is listed again was expanded again, and not taken and skipped. */
	expandsCopies: boolean;
	/** A board keeps the place or the cost that it had when it was first generated. */
	keepsFirst: boolean;
}

export interface Followed {
	/** The boards that were expanded before the fault, or all of them. */
	expanded: Listed[];
	/** How many entries of the list were justified. */
	reach: number;
	fault: OrderFault | null;
	/** The goal is listed, or could be taken next. */
	complete: boolean;
}

interface Copy {
	g: number;
	rank: number;
}

/** The boards that any program must still have on its frontier, by rank. */
class Waiting {
	private readonly ranks: number[] = [];
	private readonly byRank = new Map<number, Set<number>>();
	private readonly rankOf = new Map<number, number>();

	offer(board: number, rank: number) {
		if (rank >= (this.rankOf.get(board) ?? Infinity)) return;
		this.remove(board);
		this.rankOf.set(board, rank);
		if (!this.byRank.has(rank)) {
			this.byRank.set(rank, new Set());
			this.ranks.splice(bisect(this.ranks, -rank), 0, -rank);
		}
		this.byRank.get(rank)?.add(board);
	}

	remove(board: number) {
		this.byRank.get(this.rankOf.get(board) ?? NaN)?.delete(board);
		this.rankOf.delete(board);
	}

	get bestRank(): number {
		const { ranks, byRank } = this;
		while (ranks.length > 0 && byRank.get(-ranks[ranks.length - 1])?.size === 0)
			byRank.delete(-(ranks.pop() as number));
		return ranks.length > 0 ? -ranks[ranks.length - 1] : Infinity;
	}

	get best(): number {
		const [board] = this.byRank.get(this.bestRank) ?? [];
		return board;
	}
}

/**
 * Follows a list for as long as some tie rule, move order and duplicate rule could justify it. A
 * program may have kept any copy of a board, but must have kept one of each that it has not expanded.
 */
export function follow(
	list: Listed[],
	graph: Graph,
	goalBoard: Board,
	theory: Theory,
	habits: Habits
): Followed {
	const { picks } = factsOf(theory.algorithm);
	const h: Estimate = graph.estimator(theory.heuristic, aimOf(theory, goalBoard));
	const goal = graph.idOf(goalBoard.cells);
	const copies = new Map<number, Copy[]>();
	const expandedAt = new Map<number, number>();
	const waiting = new Waiting();
	const expanded: Listed[] = [];

	function generate(board: number, g: number) {
		const f = () => roundOff(theory.gWeight * g + theory.hWeight * h(board));
		// A queue and a stack leave only siblings in any order.
		const rank = picks === 'lowest' ? f() : (picks === 'oldest' ? 1 : -1) * expanded.length;
		const own = copies.get(board);
		if (own && habits.keepsFirst) return;
		if (own) own.push({ g, rank });
		else copies.set(board, [{ g, rank }]);
		if (!expandedAt.has(board)) waiting.offer(board, rank);
	}

	function faultAt({ id, line }: Listed, copy?: Copy): OrderFault {
		const at = { board: graph.boardOf(id), line };
		const step = expandedAt.get(id);
		if (step !== undefined) return { ...at, code: 'expanded-before', step };
		if (!copy) return { ...at, code: 'not-generated' };
		const better = graph.boardOf(waiting.best);
		if (picks === 'lowest')
			return { ...at, code: 'not-next', f: copy.rank, better, betterF: waiting.bestRank };
		return { ...at, code: picks === 'oldest' ? 'not-oldest' : 'not-newest', better };
	}

	function takeBestCopy(board: number): Copy | undefined {
		const own = copies.get(board) ?? [];
		let best = 0;
		for (let at = 1; at < own.length; at++)
			if ((own[at].rank - own[best].rank || own[at].g - own[best].g) < 0) best = at;
		return own.splice(best, 1)[0];
	}

	generate(list[0].id, 0);
	for (const [reach, entry] of list.entries()) {
		const copy = takeBestCopy(entry.id);
		if (!copy || copy.rank > waiting.bestRank) {
			if (entry.id === list[reach - 1]?.id) {
				if (copy) copies.get(entry.id)?.push(copy);
				continue;
			}
			// A program that tests each child stops at the goal, whatever its rank.
			const stops =
				entry.id === goal && copy && graph.adjacent(goal, expanded[expanded.length - 1].id);
			if (!stops) return { expanded, reach, fault: faultAt(entry, copy), complete: false };
		}
		if (entry.id === goal) return { expanded, reach: list.length, fault: null, complete: true };
		if (expandedAt.has(entry.id) && !habits.expandsCopies) continue;
		waiting.remove(entry.id);
		expandedAt.set(entry.id, expandedAt.get(entry.id) ?? expanded.length + 1);
		expanded.push(entry);
		for (const child of graph.around(entry.id)) generate(child, (copy as Copy).g + 1);
	}
	return { expanded, reach: list.length, fault: null, complete: copies.has(goal) };
}
