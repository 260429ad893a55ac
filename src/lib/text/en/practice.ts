import type { Wordings } from '../../puzzle/input-error.ts';
import type { Slip } from '../../study/marking.ts';
import { counted, number } from './formats.ts';
import { names } from './names.ts';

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
	reminder: 'f = g + h, where g is the number of moves from the start',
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
	slips: {
		'counted-blank': () => 'You counted the blank. It is not a tile, so leave it out of h.',
		'counted-pairs': () =>
			'You added 2 for every reversed pair. Add 2 only for each tile that must leave its line.',
		'counted-placed': () => 'You counted the tiles that are in place. h counts those that are not.',
		'other-heuristic': ({ heuristic }) =>
			`That is the value of another heuristic: ${names.heuristic[heuristic]}.`,
		'too-high': () =>
			'Your h is too high. Go tile by tile against the goal: a tile that is home adds nothing.',
		'too-low': () =>
			'Your h is too low. Go tile by tile against the goal: each tile away from home adds to it.',
		'forgot-g': () => 'h is right, but f leaves out g, the moves made so far.',
		'parents-g': () => 'h is right, but you used the parent’s g. A child is one move deeper.',
		'bad-sum': ({ g }) =>
			`h is right, but f is not. This node is ${counted(g, 'move')} from the start.`
	} as Wordings<Slip>,
	soFar: (right: number, asked: number) =>
		`${number(right)} of ${number(asked)} right at the first try so far`,
	score: (right: number, asked: number) => `Your score: ${number(right)} of ${number(asked)}`,
	solved: (moves: number, expanded: number) =>
		`You reached the goal in ${counted(moves, 'move')}, after ${counted(expanded, 'expansion')}.`,
	stopped: (expanded: number) =>
		`The exercise ends here, after ${counted(expanded, 'expansion')}, short of the goal.`
};
