import { FAULTS, isNamed } from '../heuristics/named.ts';
import type { Board } from '../puzzle/board.ts';

export const ALGORITHMS = ['bfs', 'ucs', 'dfs', 'ids', 'greedy', 'astar', 'idastar'] as const;
export const TIE_BREAKS = ['low-h', 'fifo', 'lifo'] as const;
export const GOAL_TESTS = ['expansion', 'generation'] as const;
export const DUPLICATE_RULES = ['cheapest', 'first', 'path', 'parent', 'none'] as const;

export type Algorithm = (typeof ALGORITHMS)[number];
export type TieBreak = (typeof TIE_BREAKS)[number];
export type GoalTest = (typeof GOAL_TESTS)[number];
export type DuplicateRule = (typeof DUPLICATE_RULES)[number];

/** One search, with every default filled in. */
export interface Task {
	start: Board;
	goal: Board;
	algorithm: Algorithm;
	/** A name or a formula; null for an algorithm that has no h. */
	heuristic: string | null;
	weight: number;
	moveOrder: string;
	tieBreak: TieBreak;
	goalTest: GoalTest;
	duplicates: DuplicateRule;
	/** Infinity when there is none. */
	depthLimit: number;
	maxNodes: number;
	maxSeconds: number;
	/** The nodes that a search with a frontier is to expand first, whatever their rank. */
	script?: readonly number[];
}

export const deepens = (algorithm: Algorithm): algorithm is 'ids' | 'idastar' =>
	algorithm === 'ids' || algorithm === 'idastar';
export const addsGAndH = (algorithm: Algorithm) => algorithm === 'astar' || algorithm === 'idastar';
export const isInformed = (algorithm: Algorithm) => algorithm === 'greedy' || addsGAndH(algorithm);
export const breaksTies = (algorithm: Algorithm) =>
	algorithm === 'ucs' || algorithm === 'greedy' || algorithm === 'astar';

/** A deepening search remembers only its path, so it cannot know what it generated before. */
export const duplicateRulesFor = (algorithm: Algorithm): readonly DuplicateRule[] =>
	deepens(algorithm) ? DUPLICATE_RULES.slice(2) : DUPLICATE_RULES;

export function defaultDuplicates(algorithm: Algorithm, depthLimit: number): DuplicateRule {
	if (deepens(algorithm)) return 'parent';
	// Under a depth limit, `first` would hide short routes to boards first met on long ones.
	const limited = depthLimit !== Infinity;
	if (algorithm === 'dfs') return limited ? 'path' : 'first';
	if (algorithm === 'greedy') return limited ? 'cheapest' : 'first';
	return algorithm === 'bfs' ? 'first' : 'cheapest';
}

export const isKnownAdmissible = (heuristic: string) =>
	isNamed(heuristic) && !FAULTS.includes(heuristic);

export function guaranteesShortest({ algorithm, heuristic, weight, duplicates }: Task): boolean {
	if (heuristic !== null && !isKnownAdmissible(heuristic)) return false;
	if (addsGAndH(algorithm)) return weight <= 1 && duplicates !== 'first';
	return algorithm !== 'dfs' && algorithm !== 'greedy';
}
