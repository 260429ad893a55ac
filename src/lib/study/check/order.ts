import { greatest } from 'd3';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import { follow, type Followed, type Habits, type OrderFault } from './follow.ts';
import type { Graph } from './graph.ts';
import type { Cause, Finding } from './mistakes.ts';
import type { Listed } from './read/boards.ts';
import { expansionsIn } from './read/logs.ts';
import { needsCheapest, type Theory } from './theories.ts';
import { wrappedFrom } from './wrap.ts';

export interface OrderCheck {
	/** What it is sound under, or else what it was held to. */
	theory: Theory;
	expansions: number;
	fault: OrderFault | null;
	/** The goal is listed, or has been generated. */
	complete: boolean;
	/** The indices of the expanded boards among all that were found; −1 for an unprinted start. */
	expanded: number[];
	/** The mistakes that would each justify the whole list. */
	fits: Cause[];
	findings: Finding[];
}

export interface OrderRules {
	goal: Board;
	/** Right ones first, and of those the likeliest. */
	theories: Theory[];
	/** The program's algorithm and heuristic are known, so it cannot have others of its own. */
	isKnown: boolean;
	expandsCopies: boolean;
}

/** A wrong rule that justifies this many expansions does not do so by chance. */
const TELLING_LENGTH = 10;
/** How much further a less likely theory must get to be the one that a fault is reported under. */
const CLEAR_LEAD = 5;

/** Finds the first expansion in a log that no correct program could have made. */
export function checkOrder(log: Listed[], graph: Graph, rules: OrderRules): OrderCheck {
	const { goal, theories } = rules;
	const { ways, sure } = expansionsIn(log, graph);
	const furthest = (list: Listed[], theory: Theory, keepsFirst: boolean): Followed => {
		const habits: Habits = { keepsFirst, expandsCopies: rules.expandsCopies };
		const first = follow(list, graph, goal, theory, habits);
		if (!first.fault || keepsFirst) return first;
		const other = follow(list, graph, goal, theory, {
			...habits,
			expandsCopies: !habits.expandsCopies
		});
		return other.reach > first.reach ? other : first;
	};
	const report = (theory: Theory, { expanded, fault, complete }: Followed) => ({
		theory,
		expansions: expanded.length,
		fault,
		complete,
		expanded: expanded.map(({ index }) => index)
	});

	const right = theories.filter(({ cause }) => !cause);
	const tried: { theory: Theory; followed: Followed }[] = [];
	for (const list of ways)
		for (const theory of right)
			for (const keepsFirst of isStack(theory) ? [false, true] : [false]) {
				const followed = furthest(list, theory, keepsFirst);
				if (!followed.fault) return { ...report(theory, followed), fits: [], findings: [] };
				if (list === ways[0]) tried.push({ theory, followed });
			}

	const justifies = (theory: Theory, keepsFirst: boolean) =>
		ways.some(
			(list) =>
				list.length >= Math.min(ways[0].length, TELLING_LENGTH) &&
				!furthest(list, theory, keepsFirst).fault
		);
	const fits = theories.flatMap((theory): Cause[] => {
		if (theory.cause)
			return justifies(theory, false) || justifies(theory, true) ? [theory.cause] : [];
		return needsCheapest(theory) && justifies(theory, true) ? ['cheaper-path-dropped'] : [];
	});
	const lead = (at: number) => tried[at].followed.reach + (at === 0 ? CLEAR_LEAD : 0);
	const { theory, followed } = tried[greatest(tried.keys(), lead) as number];
	const fault = followed.fault as OrderFault;
	const wraps =
		fault.code === 'not-generated' &&
		followed.expanded.some(({ id }) =>
			wrappedFrom(graph.boardOf(id)).some((board) => sameBoard(board, fault.board))
		);

	const causes = [...new Set(fits)];
	const isTelling = sure && causes.length === 1 && ways[0].length >= TELLING_LENGTH;
	// A heuristic of its own, or a depth limit, could justify any order of boards that were generated.
	const isFixed = rules.isKnown && !right.some(isStack);
	const isCertain = sure && (isFixed || fault.code === 'not-generated');
	const findings: Finding[] = causes.map((mistake) => ({ mistake, proven: isTelling }));
	if (wraps) findings.push({ mistake: 'row-wrap', proven: sure });
	else if (!isTelling) findings.unshift({ mistake: 'wrong-order', proven: isCertain });
	return { ...report(theory, followed), fits: causes, findings };
}

const isStack = ({ algorithm }: Theory) => factsOf(algorithm).picks === 'deepest';
