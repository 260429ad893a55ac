import { cross, groups, sort } from 'd3';
import { prepareHeuristic } from '../../heuristics/index.ts';
import { FAULT_OF, FAULTS } from '../../heuristics/named.ts';
import { finish } from '../../puzzle/job.ts';
import { MOVE_ORDERS } from '../../puzzle/move-orders.ts';
import { fixingSwap } from '../../puzzle/parity.ts';
import { BestFirst } from '../../search/best-first.ts';
import { Cost } from '../../search/cost.ts';
import { createSearch } from '../../search/index.ts';
import { listenTo } from '../../search/listen-to.ts';
import {
	breaksTies,
	duplicateRulesFor,
	GOAL_TESTS,
	isKnownAdmissible,
	TIE_BREAKS,
	type Task
} from '../../search/task.ts';

export const MOST_COUNTED = 1_000_000;

/** What a program's figure may be a count of. */
export type Counting = 'expanded' | 'with-goal' | 'generated';

export interface Match {
	task: Task;
	counting: Counting;
}

/** Every convention and usual mistake that could change this search's count. */
export function variantsOf(task: Task): Task[] {
	const { algorithm, heuristic } = task;
	const fault = heuristic && FAULT_OF[heuristic];
	// Without h, some rules cannot differ from the usual one.
	const same = { bfs: ['cheapest'], ucs: ['first', 'fifo'] }[algorithm as string] ?? [];
	const distinct = <Rule extends string>(rules: readonly Rule[]) =>
		rules.filter((rule) => !same.includes(rule));
	return (fault ? [heuristic, fault] : [heuristic]).flatMap((heuristic) =>
		distinct(duplicateRulesFor(algorithm)).flatMap((duplicates) =>
			(breaksTies(algorithm) ? distinct(TIE_BREAKS) : [task.tieBreak]).flatMap((tieBreak) =>
				cross(GOAL_TESTS, MOVE_ORDERS, (goalTest, moveOrder) => ({
					...task,
					heuristic,
					duplicates,
					tieBreak,
					goalTest,
					moveOrder
				}))
			)
		)
	);
}

/** Each search is given up as soon as it has expanded more than `count`. */
export function matchesAmong(tasks: Task[], count: number): Match[] {
	return tasks.flatMap((task) => {
		const result = createSearch({ ...task, maxNodes: count * 4 + 9 })?.advance(Infinity, count + 1);
		if (result?.status !== 'solved') return [];
		const counts = {
			expanded: result.expanded,
			'with-goal': result.expanded + 1,
			generated: result.generated
		};
		const counting = (Object.keys(counts) as Counting[]).find(
			(counting) => counts[counting] === count
		);
		return counting ? [{ task, counting }] : [];
	});
}

export type Mistake = 'blank' | 'pairs' | 'dropped';

/** What in a search is no mere convention, since it can cost A* its shortest solution. */
export function mistakesIn({ algorithm, heuristic, duplicates }: Task): Mistake[] {
	const mistakes: Mistake[] = [];
	if (FAULTS.includes(heuristic))
		mistakes.push(heuristic === 'pairwise-conflict' ? 'pairs' : 'blank');
	if (algorithm === 'astar' && duplicates === 'first') mistakes.push('dropped');
	return mistakes;
}

/** Matches that differ only in move order, as one. First those with fewest mistakes, then nearest to `usual`. */
export function explanations(matches: Match[], usual: Task): (Match & { moveOrders: string[] })[] {
	const conventions = ['heuristic', 'duplicates', 'tieBreak', 'goalTest'] as const;
	const inOrder = sort(matches, ({ task }) => MOVE_ORDERS.indexOf(task.moveOrder));
	const merged = groups(inOrder, ({ task, counting }) =>
		[counting, ...conventions.map((name) => task[name])].join()
	).map(([, alike]) => ({
		...alike[0],
		moveOrders: alike.map(({ task }) => task.moveOrder)
	}));
	const departures = ({ task, counting }: Match) =>
		[...conventions, 'moveOrder' as const].filter((name) => task[name] !== usual[name]).length +
		['expanded', 'with-goal', 'generated'].indexOf(counting) * 1.5;
	return sort(
		merged,
		({ task }) => mistakesIn(task).length,
		departures,
		({ task }) => conventions.map((name) => task[name]).join()
	);
}

export interface Bounds {
	cost: number;
	/** Boards with f below the solution's cost, and those with f at most that, less the goal. */
	least: number;
	most: number;
}

/** A pattern database is admissible, but need not be consistent. */
const hasBounds = ({ algorithm, heuristic, weight }: Task) =>
	algorithm === 'astar' &&
	weight === 1 &&
	heuristic !== null &&
	heuristic !== 'pdb' &&
	isKnownAdmissible(heuristic);

/** The count under the task's own conventions, and the bounds where they hold. Null past a limit. */
export function usualCounts(task: Task) {
	const { length = null, expanded = null } = createSearch(task)?.advance() ?? {};
	if (length === null) return { expanded: null, bounds: null };
	return { expanded, bounds: hasBounds(task) ? boundsOf(task, length) : null };
}

/** What any correct graph search expands. */
function boundsOf(task: Task, cost: number): Bounds | null {
	const evaluation = new Cost(task);
	const values: number[] = [];
	const bounds = { cost, least: 0, most: -1 };
	let beyond = false;
	const recorder = listenTo({
		node: (_parent, _move, _tile, g, h) => values.push(evaluation.f(g, h)),
		expansion(node) {
			if (values[node] < cost) bounds.least++;
			if (values[node] <= cost) bounds.most++;
			else beyond = true;
		}
	});
	// Told to stop at a board that it cannot reach, A* goes on past the real goal.
	const endless = { ...task, goal: fixingSwap(task.goal, task.goal).board };
	const search = new BestFirst(
		endless,
		finish(prepareHeuristic(task.heuristic, task.goal)),
		recorder
	);
	let result = null;
	while (!beyond && !result) result = search.advance(Infinity, 256);
	return beyond || result?.limit === 'depth' ? bounds : null;
}
