import type { DuplicateRule, GoalTest, TieBreak } from '../../search/task.ts';
import { allOf } from './formats.ts';

export const options = {
	title: 'Options',
	scope: 'Set for',
	allPanels: 'All panels',
	inherit: (value: string) => `As all panels (${value})`,
	byAlgorithm: 'the algorithm’s usual rule',
	none: 'none',
	overridden: (panels: string[]) => `Set separately for ${allOf(panels)}.`,
	done: 'Done',
	fields: {
		heuristic: {
			label: 'Heuristic',
			help: 'A name, or a formula with + - * / max min, such as max(misplaced, 2*manhattan).'
		},
		goal: { label: 'Goal', help: 'This panel can head for a goal of its own.' },
		moveOrder: {
			label: 'Move order',
			help: 'The order in which the blank tries up, down, left and right.'
		},
		tieBreak: {
			label: 'Tie-break',
			help: 'Which node goes first among those with equal f. For uniform-cost, greedy and A*.'
		},
		goalTest: {
			label: 'Goal test',
			help: 'Whether a node is checked when it leaves the frontier or as soon as it is made.'
		},
		duplicates: {
			label: 'Duplicates',
			help: 'When a child is thrown away as a repeat. IDS and IDA* take only the last three.'
		},
		weight: {
			label: 'Weight',
			help: 'f = g + weight·h, for A* and IDA*. Above 1 is faster, but may miss the shortest solution.'
		},
		depthLimit: { label: 'Depth limit', help: 'Nodes at this depth are tested but not expanded.' },
		maxNodes: {
			label: 'Node limit',
			help: 'The most nodes that one search keeps, up to 20,000,000.'
		},
		maxSeconds: { label: 'Time limit', help: 'The most seconds that one search may compute for.' }
	},
	values: {
		'low-h': 'lowest h, then oldest',
		fifo: 'oldest first',
		lifo: 'newest first',
		expansion: 'when taken from the frontier',
		generation: 'as soon as it is made',
		cheapest: 'seen before, unless now cheaper',
		first: 'seen before',
		path: 'already on its own path',
		parent: 'undoes the last move',
		none: 'never discard'
	} satisfies Record<TieBreak | GoalTest | DuplicateRule, string>,
	/** The conventions in force, as they stand beside the counts. */
	brief: {
		start: (board: string) => `start ${board}`,
		goal: (goal: string) => `goal ${goal}`,
		weight: (weight: string) => `weight ${weight}`,
		moveOrder: (order: string) => `order ${order}`,
		tieBreak: (rule: string) => `ties ${rule}`,
		goalTest: (when: string) => `test at ${when}`,
		duplicates: (rule: string) => `duplicates ${rule}`,
		depthLimit: (limit: string) =>
			limit === 'Infinity' ? 'no depth limit' : `depth limit ${limit}`
	}
};
