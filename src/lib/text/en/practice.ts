import type { HeuristicName } from '../../heuristics/named.ts';
import type { Wordings } from '../../puzzle/input-error.ts';
import type { Guess, Slip } from '../../study/marking.ts';
import { counted, number } from './formats.ts';

const values = (withF: boolean) => (withF ? 'h and f' : 'h');

export const practice = {
	title: (search: string) => `You are the algorithm: ${search}`,
	number: (level: number, seed: number) => `Level ${level}, exercise ${seed}`,
	level: 'Level',
	levels: ['Easy', 'Medium', 'Hard'],
	another: 'New exercise',
	copyLink: 'Copy link for a class',
	again: 'Do it again',
	watch: 'Watch it in the lab',
	tree: 'The search tree so far. Nodes with a dashed border are on the frontier.',
	estimateStart: (node: string, withF: boolean) =>
		`Work out ${values(withF)} for the start, ${node}`,
	estimateChild: (node: string, parent: string, withF: boolean) =>
		`Work out ${values(withF)} for ${node}, a child of ${parent}`,
	check: 'Check',
	reminder: (h: string) => `f = g + ${h}, where g is the number of moves from the start`,
	typeNumbers: 'Type a number in each box.',
	pick: 'Which node is taken from the frontier next?',
	estimated: (node: string, sum: string) => `Right: ${node} has ${sum}.`,
	picked: (node: string, measure: string, value: number) =>
		`Right: ${node} has the lowest ${measure}, ${number(value)}.`,
	tied: (picked: string, next: string, measure: string, value: number, rule: string) =>
		`No mistake: ${picked} and ${next} both have ${measure} = ${number(value)}, and only the tie rule separates them. This exercise’s rule (${rule}) takes ${next}, so it goes on from there.`,
	notLowest: (node: string, measure: string, value: number, least: number) =>
		`Not ${node}: its ${measure} is ${number(value)}; another node has ${number(least)}.`,
	oldest: (node: string) => `Right: ${node} has waited longest.`,
	notOldest: (node: string) =>
		`Not ${node}: another node has waited longer, and BFS takes the oldest.`,
	wrong: 'Wrong',
	slip: (fact: string, more: string) => `${fact} ${more}`,
	slips: {
		'too-high': () => 'Your h is too high.',
		'too-low': () => 'Your h is too low.',
		'wrong-f': ({ g }) =>
			`h is right, but f is not: this node is ${counted(g, 'move')} from the start.`
	} as Wordings<Slip>,
	hints: {
		'too-high': 'Go tile by tile against the goal: a tile that is home adds nothing.',
		'too-low': 'Go tile by tile against the goal: each tile away from home adds to it.',
		'wrong-f': 'Work out f again.'
	},
	guesses: (names: Record<HeuristicName, string>): Wordings<Guess> => ({
		'blank-counted': () => 'Did you count the blank? It is not a tile.',
		'pairwise-conflict': () =>
			'Did you add 2 for every reversed pair? Add 2 only for each tile that must leave its line.',
		'counted-placed': () =>
			'Did you count the tiles that are in place? h counts those that are not.',
		'other-heuristic': ({ heuristic }) =>
			`Did you work out another heuristic? ${names[heuristic]} gives your value.`,
		'forgot-g': () => 'Did you leave out g?',
		'parents-g': () => 'Did you use the parent’s g?'
	}),
	moveOrder: (order: string) => `move order ${order}`,
	classSet: 'Make a class set',
	handIn: 'Copy link to hand in',
	onlyPractice:
		'The link replays every answer. It is for practice: a static page cannot stop cheating.',
	mistakes: (count: number) => `${counted(count, 'mistake')} to look at again`,
	gaveValues: (node: string, answer: string) => `For ${node} you gave ${answer}.`,
	gavePick: (turn: number, picked: string, next: string) =>
		`At pick ${number(turn)} you took ${picked}; ${next} was next.`,
	replay: 'Replay the answers',
	previousAnswer: 'Previous answer',
	nextAnswer: 'Next answer',
	answerOf: (place: number, count: number, answer: string) =>
		`Answer ${number(place)} of ${number(count)}: ${answer}`,
	soFar: (right: number, asked: number) =>
		`${number(right)} of ${number(asked)} right at the first try so far`,
	score: (right: number, asked: number) => `Your score: ${number(right)} of ${number(asked)}`,
	solved: (moves: number, expanded: number) =>
		`The search reached the goal in ${counted(moves, 'move')}, after ${counted(expanded, 'expansion')}.`,
	stopped: (expanded: number) =>
		`The exercise ends here, after ${counted(expanded, 'expansion')}, short of the goal.`
};
