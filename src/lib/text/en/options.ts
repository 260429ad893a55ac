import type { GoalName } from '../../puzzle/goals.ts';
import type { Task } from '../../search/task.ts';
import { counted, exactly, number } from './formats.ts';
import { names } from './names.ts';

type Chosen = 'cost' | 'tieBreak' | 'goalTest' | 'duplicates' | 'climb';
export type Meanings = { [Setting in Chosen]: Record<Task[Setting], string> };

/** What each choice means, as it follows the setting's label. */
const meanings: Meanings = {
	cost: { unit: 'every move costs 1', tile: 'a move costs its tile’s number' },
	tieBreak: {
		'low-h': 'lowest h, then oldest',
		fifo: 'oldest first',
		lifo: 'newest first',
		'low-g': 'lowest g, then oldest',
		board: 'smallest list of tiles',
		heap: 'as a Python or C++ heap',
		'java-heap': 'as Java’s PriorityQueue'
	},
	goalTest: { expansion: 'when taken from the frontier', generation: 'as soon as it is made' },
	duplicates: {
		cheapest: 'seen before, unless now cheaper',
		first: 'seen before',
		closed: 'already expanded',
		'closed-children': 'already expanded when it is made',
		'closed-taken': 'already expanded when it is taken',
		path: 'already on its own path',
		parent: 'undoes the last move',
		none: 'never discard'
	},
	climb: { steepest: 'to the lowest child', first: 'to the first lower child' }
};

const REPEATS: Meanings['duplicates'] = {
	cheapest: 'drops repeats unless cheaper',
	first: 'drops all repeats',
	closed: 'closed list',
	'closed-children': 'closed list for children only',
	'closed-taken': 'closed list on taking only',
	path: 'drops repeats on its path',
	parent: 'never undoes a move',
	none: 'keeps all repeats'
};

export const options = {
	title: 'Options',
	meanings,
	/** The conventions in force, as they stand beside the counts. */
	brief: {
		start: (board: string) => `start ${board}`,
		goal: (goal: string) => `goal ${names.goal[goal as GoalName]?.toLowerCase() ?? goal}`,
		cost: (cost: Task['cost']) => meanings.cost[cost],
		weight: (weight: number) => `weight ${exactly(weight)}`,
		beamWidth: (width: number) => `width ${number(width)}`,
		climb: (climb: Task['climb']) => `moves ${meanings.climb[climb]}`,
		sideways: (moves: number) => counted(moves, 'sideways move'),
		restarts: (restarts: number) => counted(restarts, 'restart'),
		seed: (seed: number) => `seed ${seed}`,
		moveOrder: (order: string) => `move order ${order}`,
		tieBreak: (rule: Task['tieBreak']) => `ties: ${meanings.tieBreak[rule]}`,
		goalTest: (when: Task['goalTest']) =>
			`goal tested when ${when === 'expansion' ? 'taken' : 'generated'}`,
		duplicates: (rule: Task['duplicates']) => REPEATS[rule],
		depthLimit: (limit: number) =>
			limit === Infinity ? 'no depth limit' : `depth limit ${number(limit)}`
	}
};
