import type { Task } from '../task.ts';
import type { AlgorithmFacts } from './facts.ts';
import { never } from './guarantees.ts';

/** Simulated annealing. */
export const annealing: AlgorithmFacts = {
	group: 'local',
	takes: ['heuristic', 'seed'],
	duplicateRules: ['parent', 'none'],
	usualDuplicates: () => 'none',
	ranksBy: 'h',
	keeps: 'node',
	picks: 'random-move',
	loop: 'annealing',
	isOptimal: never,
	isComplete: never
};

const FIRST_TEMPERATURE = 1.5;
const LAST_TEMPERATURE = 0.5;
/** How many moves it tries before it has cooled. */
export const ANNEALING_STEPS = 20_000;

/** Falls by the same factor at each step, from 1. It is in units of the mean cost of a move. */
export function temperatureAt({ cost, goal }: Task, step: number) {
	const unit = cost === 'tile' ? goal.cells.length / 2 : 1;
	const cooled = (step - 1) / (ANNEALING_STEPS - 1);
	return unit * FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** cooled;
}

/** The probability of making a move that adds `deltaH` to h. */
export const acceptance = (deltaH: number, temperature: number) =>
	Math.min(Math.exp(-deltaH / temperature), 1);
