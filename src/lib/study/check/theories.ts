import { faultOf, HEURISTICS, heuristicFacts } from '../../heuristics/named.ts';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import { GOAL_NAMES, namedGoal, type GoalName } from '../../puzzle/goals.ts';
import { factsOf, guaranteesOptimal, takes } from '../../search/algorithms/index.ts';
import type { Algorithm, Task } from '../../search/task.ts';
import type { Brief } from '../../settings/check.ts';
import { SEARCH_SETTINGS, withDefaults } from '../../settings/schema.ts';
import { canTake, toTask } from '../../settings/to-task.ts';
import type { Cause } from './mistakes.ts';

/** What a program may rank its nodes by, rightly or through a mistake. */
export interface Theory {
	algorithm: Algorithm;
	heuristic: string | null;
	/** The goal that h aims at, if it is not the puzzle's. */
	aim?: GoalName;
	gWeight: number;
	hWeight: number;
	cause?: Cause;
}

/** The heuristics that courses set, commonest first. */
export const USUAL_HEURISTICS = ['manhattan', 'misplaced', 'linear-conflict', 'euclidean'];
/** What a program is taken to be when nothing says: some search that finds shortest solutions. */
export const USUAL_ALGORITHMS: Algorithm[] = ['astar', 'bfs', 'ucs'];

export const aimOf = ({ aim }: Pick<Theory, 'aim'>, goal: Board) =>
	aim ? namedGoal(aim, goal) : goal;

export function taskFor(brief: Brief, start: Board, goal: Board): Task {
	const { algorithm = USUAL_ALGORITHMS[0], heuristic, weight } = brief;
	const duplicates = canTake(algorithm, 'duplicates', brief.duplicates)
		? brief.duplicates
		: undefined;
	return toTask(
		withDefaults(SEARCH_SETTINGS, { start, goal, algorithm, heuristic, weight, duplicates })
	);
}

export const promisesShortest = (brief: Brief, goal: Board) =>
	brief.cost !== 'tile' && guaranteesOptimal(taskFor(brief, goal, goal));

/** Each pattern database groups the tiles in its own way, so that name gives no values to hold a program to. */
export function knownHeuristic({ heuristic }: Brief): string | undefined {
	const { admissible, consistent } = heuristicFacts(heuristic ?? null);
	return admissible && !consistent ? undefined : heuristic;
}

export type Estimating = Pick<Theory, 'heuristic' | 'aim' | 'cause'>;

/** The usual ways to get a heuristic wrong. */
export function slipsIn(heuristic: string, goal: Board): Estimating[] {
	const faulty = faultOf(heuristic);
	const aims = GOAL_NAMES.filter((name) => !sameBoard(namedGoal(name, goal), goal));
	return [
		...(faulty ? [{ heuristic: faulty, cause: HEURISTICS[faulty].fault?.mistake }] : []),
		...aims.map((aim) => ({ heuristic, aim, cause: 'h-for-another-goal' as const }))
	];
}

/** The right theories for some algorithms and heuristics, and then their usual mistakes. */
export function theoriesFor(
	algorithms: Algorithm[],
	heuristics: string[],
	weight: number,
	goal: Board
): Theory[] {
	const right = algorithms.flatMap((algorithm): Theory[] => {
		const { ranksBy } = factsOf(algorithm);
		const weights = {
			gWeight: ranksBy === 'h' ? 0 : 1,
			hWeight: { f: weight, g: 0, h: 1 }[ranksBy]
		};
		const own = takes(algorithm, 'heuristic') ? heuristics : [null];
		return own.map((heuristic) => ({ algorithm, heuristic, ...weights }));
	});
	const wrong = right.flatMap((theory): Theory[] => {
		if (theory.heuristic === null) return [];
		const slips = slipsIn(theory.heuristic, goal).map((slip) => ({ ...theory, ...slip }));
		if (theory.gWeight === 0) return slips;
		const doubled: Theory = { ...theory, hWeight: 2 * weight, cause: 'h-too-high' };
		const greedy: Theory = { ...theory, gWeight: 0, cause: 'g-left-out' };
		return [...slips, doubled, ...(factsOf(theory.algorithm).keeps === 'frontier' ? [greedy] : [])];
	});
	return [...right, ...wrong];
}

/** Only where both g and h count does it matter which path to a board is kept. */
export const needsCheapest = ({ gWeight, hWeight }: Theory) => gWeight > 0 && hWeight > 0;
