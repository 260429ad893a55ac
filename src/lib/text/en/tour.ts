import type { Wordings } from '../../puzzle/input-error.ts';
import type { MomentProblem, TourProblem } from '../../tour/problems.ts';
import { allOf, counted, number, quoted } from './formats.ts';

export const tour = {
	label: 'Tour',
	loading: 'Loading the tour…',
	retry: 'Try again',
	previous: 'Back',
	next: 'Next',
	showAnswer: 'Show the answer',
	again: 'Start again',
	leave: 'Leave the tour',
	place: (place: number, count: number) => `Moment ${place} of ${count}`,
	badMoment: (place: number, cause: string) => `Moment ${place} cannot be shown. ${cause}`,
	badMoments: (places: string[]) =>
		places.length === 1
			? `Moment ${places[0]} has a fault. The others play as usual.`
			: `Moments ${allOf(places)} have faults. The others play as usual.`,
	witness: (f: number, cost: number) => `n has f = ${number(f)} ≤ C* = ${number(cost)}.`,
	witnessDone: (cost: number) => `n is now the goal itself, taken with f = C* = ${number(cost)}.`,
	question: {
		asks: { next: 'Which node is taken next?', h: 'What is h for this board?', choice: '' },
		answers: 'Answers',
		board: 'This board',
		goal: 'Goal',
		check: 'Check',
		typeNumber: 'Type a number.',
		notWaiting: 'That node is not on the frontier.',
		verdicts: {
			right: 'Right.',
			tied: 'No mistake: only the tie rule puts another first.',
			wrong: 'Not quite.',
			high: 'Too high.',
			low: 'Too low.'
		},
		rightAnswer: 'the right answer',
		yourAnswer: 'your answer'
	},
	menu: { take: 'Take the tour', add: 'Add this moment', edit: 'Edit your tour' },
	problems: {
		'not-a-tour': () => 'This is not a tour. A tour’s first line is “slidestar tour 1”.',
		'no-moments': () => 'This tour has no moments.',
		'damaged-link': () => 'The tour in this link is damaged. Perhaps the link was cut short.',
		'newer-version': ({ version }) =>
			`This tour is in version ${quoted(version)} of the format, and this Slidestar reads version 1.`,
		'too-large': ({ mostBytes, mostMoments }) =>
			`A tour may hold ${number(mostBytes / 1000)} kB and ${counted(mostMoments, 'moment')}, and this is more.`,
		'other-origin': ({ address }) =>
			`${quoted(address)} is not on this page’s site. Put the file there, or share the tour as a link.`,
		unreachable: ({ address }) =>
			`${quoted(address)} could not be loaded. Check the address and the connection.`,
		'not-served': ({ address, status }) =>
			`The server has no tour to give at ${quoted(address)} (HTTP ${status}).`,
		'unread-line': ({ line }) =>
			`${quoted(line)} was not understood. A line is “ask: next”, “ask: h” or “mark: n”, or begins with view, change, caption, right, wrong, reveal or because, and a colon. Indent a line that continues another.`,
		'repeated-line': ({ line }) =>
			`${quoted(line)} is the second such line. Is a “---” missing between two moments?`,
		'not-a-view': ({ given }) => `${quoted(given)} holds no setting of the lab.`,
		'few-choices': () => 'A choice needs at least two answers.',
		'no-right-choice': () => 'None of its answers is marked as right.',
		'stray-choices': () => 'It lists answers, but asks for a node or for h.',
		'no-question': () => 'It says what follows an answer, but asks no question.',
		'no-heuristic': () => 'It asks for h, but this search uses no heuristic.',
		'nothing-next': () => 'It asks for the next node, but at this step there is none to pick.',
		'no-such-node': () => 'The node that it asks about is not in the tree at this step.'
	} as Wordings<TourProblem | MomentProblem>
};
