import { range, sort } from 'd3';
import type { Board } from '../puzzle/board.ts';
import { distancesTo } from '../puzzle/distances.ts';
import { namedGoal } from '../puzzle/goals.ts';
import { finish } from '../puzzle/job.ts';
import { scrambleBits } from '../puzzle/scramble-bits.ts';
import { createSearch } from '../search/index.ts';
import type { HomeworkPlan } from '../settings/homework.ts';
import { SEARCH_SETTINGS, withDefaults } from '../settings/schema.ts';
import { toTask } from '../settings/to-task.ts';
import { MOST_STEPS } from './exercise.ts';

/** One student's exercise: A* with Manhattan distance. */
export interface Assignment {
	start: Board;
	/** An h and f for each node, and a pick for each expansion and for the goal. */
	questions: number;
	expanded: number;
	length: number;
}

const FEWEST_QUESTIONS = [12, 24, 36];
/** The longest exercise of a set may have this many times the questions of the shortest. */
const SPREAD = 1.15;
/** This far from each standard goal there are enough boards for the largest class. */
const FARTHEST = 15;

export const taskOf = (start: Board, goal: HomeworkPlan['goal']) =>
	toTask(
		withDefaults(SEARCH_SETTINGS, { start, goal, heuristic: 'manhattan', maxNodes: MOST_STEPS * 5 })
	);

function playable(goal: HomeworkPlan['goal']): Assignment[] {
	const distances = finish(distancesTo(namedGoal(goal, { rows: 3, cols: 3 })));
	return range(1, distances.layerStarts[FARTHEST + 1]).flatMap((index) => {
		const start = distances.boardAt(index);
		const result = createSearch(taskOf(start, goal))?.advance();
		if (!result?.length || result.expanded > MOST_STEPS) return [];
		const { generated, expanded, length } = result;
		return { start, questions: generated + expanded + 1, expanded, length };
	});
}

/** A different board for each student. Few boards are near the goal, so a larger class gets longer exercises. */
export function classSet({
	students,
	level,
	goal,
	seed
}: Omit<HomeworkPlan, 'names'>): Assignment[] {
	const boards = playable(goal);
	for (let fewest = FEWEST_QUESTIONS[level - 1]; fewest < MOST_STEPS * 5; fewest++) {
		const alike = boards.filter(
			({ questions }) => questions >= fewest && questions <= fewest * SPREAD
		);
		if (alike.length < students) continue;
		const order = sort(alike.keys(), (index) => scrambleBits(scrambleBits(seed) ^ index));
		return order.slice(0, students).map((index) => alike[index]);
	}
	throw new Error('Too few boards for this class');
}
