import type { Board } from '../../puzzle/board.ts';
import type { Shuffle } from '../../puzzle/shuffle.ts';
import type { DuplicateRule, GoalTest, TieBreak } from '../../search/task.ts';
import { allOf, counted, number } from './formats.ts';

const parityOf = (count: number) => (count % 2 === 0 ? 'even' : 'odd');

export const setup = {
	label: 'Boards',
	start: 'Start',
	goal: 'Goal',
	size: 'Size',
	custom: 'Custom',
	otherSize: 'Other…',
	shuffle: 'Shuffle',
	edit: 'Edit boards',
	spoken({ cells, cols }: Board) {
		const words = cells.map((tile, cell) => (tile || 'blank') + ((cell + 1) % cols ? ' ' : '; '));
		return words.join('').slice(0, -2);
	},
	tile: (tile: number, row: number, col: number) =>
		`${tile || 'Blank'}, row ${row + 1}, column ${col + 1}`,
	editing: 'Board to edit',
	clickTo: 'What a click on a tile does',
	slide: 'Slide tiles',
	swap: 'Swap two tiles',
	rows: 'Rows',
	cols: 'Columns',
	type: (role: string) => `Type, paste or drop the ${role.toLowerCase()} board`,
	typeHelp:
		'Any usual notation: 724/506/831, rows on lines, a list from code or cells from a spreadsheet.',
	openFile: 'Open a file',
	unreadableFile: 'That file could not be opened.',
	read: (shape: string) => `Read as a ${shape} board.`,
	solvable: 'The start can reach the goal.',
	unsolvable: 'The start cannot reach the goal. Use it to see why.',
	apply: 'Use these boards',
	cancel: 'Cancel',
	random: 'Random start',
	methods: {
		uniform: 'Any solvable board',
		walk: 'Random walk from the goal',
		exact: 'Exact distance (up to 10 cells)'
	} satisfies Record<Shuffle['method'], string>,
	moves: 'Moves',
	seed: 'Seed',
	anySeed: 'any',
	usedSeed: (seed: number) => `Drawn with seed ${seed}.`
};

export const unsolvable = {
	title: 'No sequence of moves turns this start into this goal',
	rule: (evenWidth: boolean) =>
		'Read the tiles row by row. An inversion is a pair that stands in the opposite order to the goal’s. ' +
		(evenWidth
			? 'On an even width, each move up or down changes their number by an odd amount and the blank’s row by one, so the sum of the two stays odd or stays even.'
			: 'On an odd width, every move changes their number by an even amount.'),
	caption: 'Each tile of the start, over the later tiles that should come before it',
	before: (tile: number, others: number[]) =>
		`${tile} stands before ${others.join(', ') || 'none'}`,
	blankRow: (row: number, goalRow: number) =>
		`The blank is in row ${row + 1}; the goal has it in row ${goalRow + 1}.`,
	sum: (inverted: number, blankRows: number | null) =>
		blankRows === null
			? `${counted(inverted, 'inversion')}: ${parityOf(inverted)}. The goal has 0, which is even.`
			: `${counted(inverted, 'inversion')} + ${counted(blankRows, 'row')} = ${number(inverted + blankRows)}: ${parityOf(inverted + blankRows)}. The goal has 0, which is even.`,
	reaches: 'Perhaps your course uses another goal. This start does reach:',
	reachesNone: 'It reaches none of the three standard goals.',
	useGoal: (name: string) => `Use the ${name.toLowerCase()} goal`,
	orSwap: 'Or it may be a typo. Swapping any two tiles makes it solvable:',
	swap: (a: number, b: number) => `Swap ${a} and ${b}`
};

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
