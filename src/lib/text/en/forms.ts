import type { Shuffle } from '../../puzzle/shuffle.ts';
import { allOf, counted, number } from './formats.ts';

const parityOf = (count: number) => (count % 2 === 0 ? 'even' : 'odd');

export const forms = {
	editor: {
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
	},
	options: {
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
				help: 'A name, or a formula such as max(misplaced, 2*manhattan) or sum(dx*dx + dy*dy).'
			},
			goal: { label: 'Goal', help: 'This panel can head for a goal of its own.' },
			moveOrder: {
				label: 'Move order',
				help: 'The order in which the blank tries up, down, left and right.'
			},
			tieBreak: { label: 'Tie-break', help: 'Which node goes first among those with equal f.' },
			goalTest: {
				label: 'Goal test',
				help: 'Whether a node is checked when it leaves the frontier or as soon as it is made.'
			},
			duplicates: {
				label: 'Duplicates',
				help: 'When a node is thrown away as a repeat. Not every algorithm takes every rule.'
			},
			weight: {
				label: 'Weight',
				help: 'f = g + weight·h, for A* and IDA*. Above 1 is faster, but may miss the shortest solution.'
			},
			cost: {
				label: 'Move cost',
				help: 'What one move adds to g. With unequal costs, the cheapest solution may not be the shortest.'
			},
			climb: { label: 'Climb', help: 'Which child hill climbing moves to.' },
			sideways: {
				label: 'Sideways moves',
				help: 'How many times in a row hill climbing may move to a child of equal h.'
			},
			restarts: {
				label: 'Restarts',
				help: 'How many times a stuck climb may take a random walk and climb again.'
			},
			beamWidth: { label: 'Beam width', help: 'How many nodes of each layer beam search keeps.' },
			seed: {
				label: 'Seed',
				help: 'The same number gives the same random moves, in annealing and in restarts.'
			},
			depthLimit: {
				label: 'Depth limit',
				help: 'Nodes at this depth are tested but not expanded.'
			},
			maxNodes: {
				label: 'Node limit',
				help: 'The most nodes that one search keeps, up to 20,000,000.'
			},
			maxSeconds: { label: 'Time limit', help: 'The most seconds that one search may compute for.' }
		},
		rareOptions: 'Limits and more',
		rareValues: 'Rules of real programs'
	},
	unsolvable: {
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
	}
};
