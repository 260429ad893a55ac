import type { Heuristic } from '../heuristics/heuristic.ts';
import { prepareHeuristic } from '../heuristics/index.ts';
import { finish } from '../puzzle/job.ts';
import { isSolvable } from '../puzzle/parity.ts';
import { factsOf, type Loop } from './algorithms/index.ts';
import type { Frontier } from './frontier.ts';
import { Annealing } from './loops/annealing.ts';
import { Beam } from './loops/beam.ts';
import { BestFirst } from './loops/best-first.ts';
import { Bidirectional } from './loops/bidirectional.ts';
import { Climbing } from './loops/climbing.ts';
import { Deepening } from './loops/deepening.ts';
import type { Recorder } from './recorder.ts';
import { Search, type SearchLoop } from './search.ts';
import type { Task } from './task.ts';

type Given = [task: Task, heuristic: Heuristic, recorder: Recorder | null, frontier?: Frontier];

const LOOPS: Record<Loop, new (...given: Given) => SearchLoop> = {
	'best-first': BestFirst,
	deepening: Deepening,
	bidirectional: Bidirectional,
	beam: Beam,
	climbing: Climbing,
	annealing: Annealing
};

/** A search of a solvable task, yet to be advanced. A best-first one follows `frontier`, if it is given. */
export function startSearch(...given: Given): Search {
	const [task] = given;
	const Loop = LOOPS[factsOf(task.algorithm).loop];
	return new Search(task, new Loop(...given));
}

export const heuristicOf = ({ heuristic, goal, cost }: Task) =>
	finish(prepareHeuristic(heuristic, goal, cost));

/** A search without a record, or null, with no tables built, if parity rules out any solution. */
export const createSearch = (task: Task, heuristic?: Heuristic): Search | null =>
	isSolvable(task.start, task.goal)
		? startSearch(task, heuristic ?? heuristicOf(task), null)
		: null;
