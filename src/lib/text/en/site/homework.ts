import { counted, number } from '../formats.ts';

export const homework = {
	title: 'A class set',
	intro:
		'A different A* exercise for each student, all of about the same length: as links, or on paper with keys.',
	students: 'Students',
	roster: 'Their names, if you like',
	rosterHelp: 'One on each line. The names stay in this browser.',
	rosterMissing: 'The names of this set are kept only in the browser where they were typed.',
	level: 'Length',
	levels: ['Short', 'Medium', 'Long'],
	summary: (count: number, least: number, most: number) =>
		`${count === 1 ? 'One exercise' : `${number(count)} different exercises`} of ${least === most ? '' : `${least} to `}${counted(most, 'question')}.`,
	longer: 'Few boards are near the goal, so a larger class gets longer exercises.',
	onlyPractice:
		'These are for practice. A static page cannot stop cheating: the lab will solve any of them.',
	csv: 'Download the links (CSV)',
	print: { sheets: 'Print worksheets', keys: 'Print keys' },
	preview: 'The first worksheet and its key',
	student: (place: number) => `Student ${place}`,
	sheet: (seed: number, place: number) => `A* by hand: set ${seed}, exercise ${place}`,
	name: 'Name',
	key: 'Key',
	task: 'Run A* from the start to the goal, with f = g + h. g counts the moves made, and h is the Manhattan distance, without the blank. Draw the tree, with g + h = f under each board, and fill in the table.',
	rules:
		'Move the blank up, down, left, right, in that order. Name the nodes n0, n1, … as you make them. Leave out a board that you already have, unless its g is now lower. Take the lowest f, then the lowest h, then the oldest. Stop when you take the goal.',
	columns: ['Step', 'Node taken', 'Its children, with g + h = f'],
	solution: 'The blank’s moves',
	goalTaken: 'the goal'
};
