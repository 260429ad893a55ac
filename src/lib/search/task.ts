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
}
