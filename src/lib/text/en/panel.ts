import type { HeuristicName } from '../../heuristics/named.ts';
import type { Limit } from '../../search/search.ts';
import { allOf, counted, exactly, number, times } from './formats.ts';

const moves = (count: number) => counted(count, 'move');
const nodes = (count: number) => counted(count, 'node');

export const verdict = {
	searching: (count: number) =>
		count === 1
			? 'Which moves lead to the goal?'
			: `Which reaches the goal with ${count > 2 ? 'the fewest' : 'fewer'} expansions?`,
	unsolvable: 'This start cannot reach the goal.',
	partial: (finished: string[], expanded: number, running: string[]) =>
		`${allOf(finished)} finished ${finished.length > 1 ? 'within' : 'after'} ${counted(expanded, 'expansion')}; ${allOf(running)} ${running.length > 1 ? 'are' : 'is'} still searching.`,
	alone: (name: string, expanded: number, length: number) =>
		`${name} expanded ${nodes(expanded)} and found ${moves(length)}`,
	equal: (names: string[], expanded: number) => `${allOf(names)} each expanded ${nodes(expanded)}`,
	timesFewer: (ratio: number) => `${times(ratio)} fewer nodes`,
	fewer: (count: number) => counted(count, 'fewer node'),
	won: (winners: string[], margin: string, loser: string | null) =>
		`${allOf(winners)} expanded ${margin}${loser ? ` than ${loser}` : ''}`,
	sameLength: (count: number, length: number) =>
		`${count === 2 ? 'both' : 'all'} found ${moves(length)}`,
	lengths: (groups: [length: number, names: string[]][]) =>
		groups
			.map(
				([length, names], index) =>
					`${allOf(names)} found ${index ? number(length) : moves(length)}`
			)
			.join(', '),
	costs: (groups: [cost: number, names: string[]][]) =>
		groups.length === 1
			? `the cost is ${number(groups[0][0])}`
			: `the cost is ${allOf(groups.map(([cost, names]) => `${number(cost)} for ${allOf(names)}`))}`,
	stopped: (names: string[], why: Limit | 'stuck' | 'stopped' | 'unsolvable' | 'failed') =>
		`${allOf(names)} ${
			{
				depth: 'found nothing within the depth limit',
				nodes: 'stopped at the node limit',
				time: 'ran out of time',
				stuck: 'got stuck',
				stopped: `${names.length > 1 ? 'were' : 'was'} stopped`,
				unsolvable: 'cannot reach the goal',
				failed: 'could not finish'
			}[why]
		}`
};

export const panel = {
	algorithm: (index: number) => `Algorithm of panel ${index + 1}`,
	heuristic: (index: number) => `Heuristic of panel ${index + 1}`,
	remove: (name: string) => `Remove ${name}`,
	expanded: 'expanded',
	length: moves,
	cost: (cost: number) => `cost ${number(cost)}`,
	guarantee: (optimal: boolean, costed: boolean) =>
		`${optimal ? '' : 'not '}guaranteed ${costed ? 'cheapest' : 'shortest'}`,
	estimate: (meaning: string, h: number) => `${meaning}: ${number(h)} at the start`,
	meaningOfH: {
		misplaced: 'h counts the tiles out of place',
		manhattan: 'h adds up how far each tile is from home',
		euclidean: 'h adds up each tile’s straight line home',
		'linear-conflict': 'h is Manhattan plus 2 for each tile that must step aside',
		pdb: 'h adds up the moves that groups of tiles need',
		gaschnig: 'h is the fewest moves if any tile could jump into the blank',
		nilsson: 'h is Manhattan plus 3 × the sequence score, and can overestimate',
		perfect: 'h is the true number of moves left',
		'misplaced-with-blank': 'h counts the blank too, and can overestimate',
		'manhattan-with-blank': 'h counts the blank too, and can overestimate',
		'pairwise-conflict': 'h adds 2 per reversed pair, and can overestimate'
	} satisfies Record<HeuristicName, string>,
	fIsH: 'Here f = h alone',
	fIsG: 'Here f = g alone',
	fIsWeighted: (weight: number) => `Here f = g + ${exactly(weight)}·h`,
	twin: (h: number | null, when: string) =>
		`Same board here: ${h === null ? '' : `h = ${number(h)}, `}${when}`,
	generatedAt: (step: number) => `generated at step ${number(step)}`,
	noTwin: (certain: boolean) =>
		certain
			? 'This search never reaches the selected board'
			: 'The selected board is not in the part recorded',
	skipped: (settings: string[]) => `does not use ${allOf(settings)}`,
	stuck: {
		node: (h: number) => `Stuck at h = ${number(h)}: no child has a lower h.`,
		cooled: (h: number) => `Stuck at h = ${number(h)}: the temperature has run out.`,
		layer: 'Stuck: the last layer has no new children.'
	},
	details: (name: string) => `More about ${name}`,
	others: 'More…',
	notLoaded: 'Could not load this part. Reconnect, and reload the page.',
	why: 'Why?',
	highlight: (count: number, rival: string, partly: boolean) =>
		`In colour: ${nodes(count)} that ${rival} ${partly ? 'does not expand in the part drawn' : 'never expands'}`
};

export const legend = {
	label: 'Legend',
	scale: (letter: string, least: number, most: number) =>
		`Colour shows ${letter}, from ${number(least)} to ${number(most)}`,
	meaning: {
		f: (costed: boolean) => `f = ${costed ? 'cost so far' : 'moves made'} + estimate left`,
		g: (costed: boolean) => `g = ${costed ? 'cost so far' : 'moves made'}`,
		h: () => 'h = estimate left'
	},
	meaningVaries: 'f = g or h, as each panel says',
	meaningInFull: (costed: boolean) =>
		`f = g + h: ${costed ? 'the cost so far' : 'moves made'} plus an estimate of ${costed ? 'the rest' : 'those left'}`,
	ghost: (panels: number) => `only ${panels > 2 ? 'others' : 'the other'} searched`,
	current: 'current',
	solution: 'solution'
};

export const timeline = {
	label: 'Timeline',
	play: 'Play',
	pause: 'Pause',
	back: 'Step back (←)',
	forward: 'Step forward (→)',
	position: 'Step',
	step: (step: number) => `Step ${number(step)}`,
	stepOf: (step: number, total: number) => `Step ${number(step)} of ${number(total)}`,
	finishOf: (name: string) => `Go to where ${name} finishes`,
	toStart: 'Go to the start',
	toEnd: 'Jump to the end',
	finishAt: (step: number) => `Go to step ${number(step)}, where a search ends`,
	more: 'More',
	present: 'Present',
	stopPresenting: 'Stop presenting (Esc)',
	unprinted: 'This lab had not started. Scroll to it, and print again to get its trees.'
};

export const solution = {
	open: 'Play solution',
	short: 'Solution'
};
