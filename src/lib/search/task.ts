import { heuristicFacts } from '../heuristics/named.ts';
import type { Board } from '../puzzle/board.ts';
import type { MoveCosts } from '../puzzle/move-cost.ts';
import type { Algorithm } from './algorithms/index.ts';

export const TIE_BREAKS = ['low-h', 'fifo', 'lifo', 'low-g', 'board', 'heap', 'java-heap'] as const;
export const GOAL_TESTS = ['expansion', 'generation'] as const;
/** The duplicate rules that need no memory beyond the path. */
export const PATH_RULES = ['path', 'parent', 'none'] as const;
export const CLOSED_RULES = ['closed', 'closed-children', 'closed-taken'] as const;
export const DUPLICATE_RULES = ['cheapest', 'first', ...CLOSED_RULES, ...PATH_RULES] as const;
export const CLIMBS = ['steepest', 'first'] as const;

export type { Algorithm };
export type TieBreak = (typeof TIE_BREAKS)[number];
export type GoalTest = (typeof GOAL_TESTS)[number];
export type DuplicateRule = (typeof DUPLICATE_RULES)[number];
export type Climb = (typeof CLIMBS)[number];

/** What pickers and forms keep out of sight at first. */
export const RARE_SETTINGS: readonly string[] = ['seed', 'maxNodes', 'maxSeconds'];
export const RARE_VALUES: readonly string[] = [
	'low-g',
	'board',
	'heap',
	'java-heap',
	...CLOSED_RULES
];

/** One search, with every default filled in. */
export interface Task {
	start: Board;
	goal: Board;
	algorithm: Algorithm;
	/** A name or a formula; null for an algorithm that has no h. */
	heuristic: string | null;
	cost: MoveCosts;
	weight: number;
	moveOrder: string;
	tieBreak: TieBreak;
	goalTest: GoalTest;
	duplicates: DuplicateRule;
	climb: Climb;
	/** How many moves in a row a climb may make to a child that is no better. */
	sideways: number;
	restarts: number;
	beamWidth: number;
	seed: number;
	/** Infinity when there is none. */
	depthLimit: number;
	maxNodes: number;
	maxSeconds: number;
	// Deprecated: pass a frontier.
	script?: readonly number[];
}

// Deprecated: ask algorithms/index.ts.
export const ALGORITHMS: readonly Algorithm[] = [
	'bfs',
	'ucs',
	'dfs',
	'ids',
	'greedy',
	'astar',
	'idastar'
];
export const deepens = (algorithm: Algorithm): algorithm is 'ids' | 'idastar' =>
	algorithm === 'ids' || algorithm === 'idastar';
export const addsGAndH = (algorithm: Algorithm) => algorithm === 'astar' || algorithm === 'idastar';
export const isInformed = (algorithm: Algorithm) => algorithm === 'greedy' || addsGAndH(algorithm);
export const breaksTies = (algorithm: Algorithm) =>
	algorithm === 'ucs' || algorithm === 'greedy' || algorithm === 'astar';
export const duplicateRulesFor = (algorithm: Algorithm): readonly DuplicateRule[] =>
	deepens(algorithm) ? PATH_RULES : DUPLICATE_RULES;

export function defaultDuplicates(algorithm: Algorithm, depthLimit: number): DuplicateRule {
	if (deepens(algorithm)) return 'parent';
	const limited = depthLimit !== Infinity;
	if (algorithm === 'dfs') return limited ? 'path' : 'first';
	if (algorithm === 'greedy') return limited ? 'cheapest' : 'first';
	return algorithm === 'bfs' ? 'first' : 'cheapest';
}
export const isKnownAdmissible = (heuristic: string) => heuristicFacts(heuristic).admissible;
