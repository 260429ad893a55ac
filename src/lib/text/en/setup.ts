import type { Board } from '../../puzzle/board.ts';
import type { Shuffle } from '../../puzzle/shuffle.ts';
import { counted, number } from './formats.ts';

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
	read: (shape: string) => `Read as a ${shape} board.`,
	solvable: 'The start can reach the goal.',
	unsolvable: 'The start cannot reach the goal. Use it to see why.',
	rareOptions: 'Limits and more',
	rareValues: 'Rules of real programs',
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
