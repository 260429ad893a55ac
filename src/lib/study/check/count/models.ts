import { cross } from 'd3';
import { heuristicFacts } from '../../../heuristics/named.ts';
import { MOVE_ORDERS } from '../../../puzzle/move-orders.ts';
import { factsOf } from '../../../search/algorithms/index.ts';
import type { Cause } from '../mistakes.ts';
import { needsCheapest, type Theory } from '../theories.ts';

/** How nodes of equal f are ordered: by g or by the move's name first, and then by one more thing. */
export interface TieRule {
	/** 1 for the lowest g first, −1 for the highest, which is the lowest h. */
	g: -1 | 0 | 1;
	move?: true;
	then: 'oldest' | 'newest' | 'board' | 'path' | 'heap' | 'java-heap';
}

/** What comes of putting tuples or objects in a priority queue. Nearest to the lab's rules first. */
export const TIE_RULES: TieRule[] = [
	{ g: -1, then: 'oldest' },
	{ g: 0, then: 'oldest' },
	{ g: 0, then: 'newest' },
	{ g: 0, then: 'heap' },
	{ g: 0, then: 'java-heap' },
	{ g: 0, then: 'board' },
	{ g: 1, then: 'oldest' },
	{ g: 1, then: 'board' },
	{ g: -1, then: 'board' },
	{ g: -1, then: 'heap' },
	{ g: -1, then: 'java-heap' },
	{ g: 0, then: 'path' },
	{ g: 0, move: true, then: 'oldest' },
	{ g: 0, move: true, then: 'board' }
];

/** The lab's duplicate rules, and `cheapest` with a closed list that is never reopened. */
export const KEEPING_RULES = [
	'cheapest',
	'first',
	'closed',
	'closed-children',
	'closed-taken',
	'closed-cheapest',
	'parent',
	'none'
] as const;

export type KeepingRule = (typeof KEEPING_RULES)[number];

/** A program that a student might have written. */
export interface Model {
	theory: Theory;
	ties: TieRule;
	duplicates: KeepingRule;
	moveOrder: string;
}

/** What a program's figure may be a count of. Those with “1” are one more or less than the one before. */
export const COUNTINGS = [
	'expanded',
	'with-goal',
	'generated',
	'generated-1',
	'taken',
	'taken-1',
	'children',
	'children+1',
	'onward',
	'onward+1',
	'reached'
] as const;

export type Counting = (typeof COUNTINGS)[number];

export function causesOf({ theory, duplicates }: Model): Cause[] {
	const drops =
		duplicates === 'first' &&
		needsCheapest(theory) &&
		factsOf(theory.algorithm).keeps === 'frontier';
	return [
		...(theory.cause ? [theory.cause] : []),
		...(drops ? ['cheaper-path-dropped' as const] : [])
	];
}

/** Every convention that could change what a search under this theory counts. */
export function modelsOf(theory: Theory): Model[] {
	const { picks, keeps } = factsOf(theory.algorithm);
	const [oldest, newest] = [TIE_RULES[1], TIE_RULES[2]];
	const tieRules =
		picks === 'lowest'
			? TIE_RULES.filter(({ g }) => g === 0 || theory.hWeight > 0)
			: [picks === 'deepest' ? newest : oldest];
	const reopens = theory.hWeight > theory.gWeight || !heuristicFacts(theory.heuristic).consistent;
	const rules = KEEPING_RULES.filter((rule) => {
		const isTree = rule === 'parent' || rule === 'none';
		if (keeps === 'path') return isTree;
		// Where h outweighs g, a tree search goes round in circles.
		if (isTree) return theory.gWeight >= theory.hWeight && picks !== 'deepest';
		if (rule === 'cheapest') return theory.hWeight > 0;
		return rule !== 'closed-cheapest' || reopens;
	});
	return cross(rules, tieRules).flatMap(([duplicates, ties]) =>
		MOVE_ORDERS.map((moveOrder) => ({ theory, ties, duplicates, moveOrder }))
	);
}

/** Where no two nodes tie, the move order decides only which siblings come before the goal. */
export const searchAlike = (a: Model, b: Model) =>
	a.theory === b.theory &&
	a.ties === b.ties &&
	a.duplicates === b.duplicates &&
	(a.ties.then === 'board' || a.ties.then === 'path');

/** Leaves out the rarer mistakes in the rarer heuristics, since each theory has some 2,000 models. */
export function isCommon({ cause, heuristic, aim }: Theory, first: string): boolean {
	if (aim === 'spiral') return false;
	if (cause === 'h-too-high') return heuristic === first;
	return !(aim || cause === 'g-left-out') || heuristic === first || heuristic === 'misplaced';
}
