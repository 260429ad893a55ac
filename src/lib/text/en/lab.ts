import type { HeuristicName } from '../../heuristics/index.ts';
import type { Limit } from '../../search/search.ts';
import { addsGAndH, deepens, type Algorithm } from '../../search/task.ts';
import { names } from './names.ts';
import { counted, listOf, number } from './numbers.ts';

const moves = (count: number) => counted(count, 'move');
const nodes = (count: number) => counted(count, 'node');
const all = (items: string[]) => listOf(items, 'conjunction');

export const lab = {
	label: 'Search lab',
	close: 'Close',
	addPanel: 'Add panel',
	explain: 'Explain',
	fixValue: (setting: string) => `New value for ${setting}`,
	fix: 'Use this value',
	useDefault: 'Use the default',
	largeLimit: (asked: number, allowed: number) =>
		`This link asks to keep ${nodes(asked)} per search, which can take gigabytes of memory. It is running with ${number(allowed)}.`,
	allowLarge: (asked: number) => `Allow ${nodes(asked)}`,
	idea: {
		astar:
			'A* expands the node with the lowest f = g + h: moves made plus an estimate of the moves left. The closer the estimate, the fewer nodes it needs.',
		other:
			'Colour shows f = g + h: moves made plus an estimate of the moves left. Uninformed searches have only g, and greedy uses only h.'
	}
};

export const verdict = {
	searching: (count: number) =>
		count === 1
			? 'Searching for the goal…'
			: 'Which will reach the goal with the fewest expansions?',
	unsolvable: 'This start cannot reach the goal.',
	partial: (finished: string[], expanded: number, running: string[]) =>
		`${all(finished)} finished ${finished.length > 1 ? 'within' : 'after'} ${counted(expanded, 'expansion')}; ${all(running)} ${running.length > 1 ? 'are' : 'is'} still searching.`,
	alone: (name: string, expanded: number, length: number) =>
		`${name} expanded ${nodes(expanded)} and found ${moves(length)}`,
	equal: (names: string[], expanded: number) => `${all(names)} each expanded ${nodes(expanded)}`,
	fewer(winners: string[], least: number, most: number, loser: string | null) {
		const ratio = most / least;
		const margin =
			ratio >= 1.1 && least > 0 && most > 20
				? `${number(Number(ratio.toFixed(ratio < 10 ? 1 : 0)))}× fewer nodes`
				: counted(most - least, 'fewer node');
		return `${all(winners)} expanded ${margin}${loser ? ` than ${loser}` : ''}`;
	},
	sameLength: (count: number, length: number) =>
		`${count === 2 ? 'both' : 'all'} found ${moves(length)}`,
	lengths: (groups: [length: number, names: string[]][]) =>
		groups
			.map(
				([length, names], index) => `${all(names)} found ${index ? number(length) : moves(length)}`
			)
			.join(', '),
	stopped: (names: string[], why: Limit | 'unsolvable' | 'failed') =>
		`${all(names)} ${
			{
				depth: 'found nothing within the depth limit',
				nodes: 'stopped at the node limit',
				time: 'ran out of time',
				unsolvable: 'cannot reach the goal',
				failed: 'could not finish'
			}[why]
		}`,
	sentence: (clauses: string[]) => `${clauses.join('; ')}.`
};

export const panel = {
	algorithm: (index: number) => `Algorithm of panel ${index + 1}`,
	heuristic: (index: number) => `Heuristic of panel ${index + 1}`,
	remove: (name: string) => `Remove ${name}`,
	expanded: 'expanded',
	generated: (count: number, exact: boolean) => `${exact ? '' : 'over '}${number(count)} generated`,
	maxFrontier: (count: number) => `max frontier ${number(count)}`,
	maxDepth: (depth: number) => `max depth ${number(depth)}`,
	length: moves,
	guarantee: (optimal: boolean) => (optimal ? 'guaranteed shortest' : 'not guaranteed shortest'),
	time: (ms: number) =>
		ms < 1000
			? `${number(Number(Math.max(ms, 0.1).toFixed(ms < 10 ? 1 : 0)))} ms`
			: `${(ms / 1000).toFixed(1)} s`,
	estimate: (heuristic: HeuristicName, h: number) =>
		`${{ misplaced: 'h counts the tiles out of place', manhattan: 'h adds up how far each tile is from home' }[heuristic]}: ${number(h)} at the start`,
	meaningOfF: (algorithm: Algorithm, weight: number) => {
		if (algorithm === 'greedy') return 'Here f = h alone';
		if (!addsGAndH(algorithm)) return 'Here f = g, the depth';
		return weight === 1 ? null : `Here f = g + ${weight}·h`;
	},
	iteration: (index: number, bound: number, algorithm: Algorithm) =>
		`Iteration ${number(index + 1)}: ${algorithm === 'ids' ? 'depth limit' : 'bound f ≤'} ${number(bound)}`,
	twin: (h: number | null, when: string) =>
		`Same board here: ${h === null ? '' : `h = ${number(h)}, `}${when}`,
	generatedAt: (step: number) => `generated at step ${number(step)}`,
	noTwin: (certain: boolean) =>
		certain
			? 'This search never reaches the selected board'
			: 'The selected board is not in the part recorded',
	skipped: (settings: string[]) => `does not use ${all(settings)}`,
	options: (name: string) => `Options for ${name}`,
	waiting: (count: number, algorithm: Algorithm) =>
		`${number(count)} ${deepens(algorithm) ? 'on the path' : 'on the frontier'}`,
	limit: {
		depth: () => 'No solution lies within the depth limit.',
		nodes: (limit: number) => `Stopped at the limit of ${nodes(limit)}, before finding the goal.`,
		time: (limit: number) =>
			`Stopped at the limit of ${counted(limit, 'second')}, before finding the goal.`
	},
	raiseNodes: (limit: number) => `Allow ${nodes(limit)}`,
	raiseTime: (limit: number) => `Allow ${counted(limit, 'second')}`,
	changeLimit: 'Change the limit',
	truncated: (kept: number, step: number, iteration: number) =>
		`The drawing stops at step ${number(step)}, in iteration ${number(iteration + 1)}, after ${nodes(kept)}. The search goes on, and its final counts are exact.`,
	failure: {
		memory: 'The browser ran out of memory for this search. A lower node limit may help.',
		worker: 'The background solver stopped unexpectedly. Your settings are unchanged.'
	},
	retry: 'Try again',
	unsolvable: 'Not searched: the start cannot reach this goal.',
	why: 'Why?',
	highlight: (count: number, rival: string, partly: boolean) =>
		`In colour: ${nodes(count)} that ${rival} ${partly ? 'does not expand in the part drawn' : 'never expands'}`
};

export const tree = {
	label: (name: string) => `Search tree of ${name}`,
	help: 'Down arrow selects the start and then a child, up arrow the parent, left and right arrows a sibling. Enter inspects the node, Escape lets go of it. Plus and minus zoom, and Shift with an arrow pans.',
	depth: (depth: number) =>
		depth < 1000 ? `g ${depth}` : depth % 1000 === 0 ? `${depth / 1000}k` : number(depth),
	duplicate: 'dup',
	zoomIn: 'Zoom in (+)',
	zoomOut: 'Zoom out (−)',
	fit: 'Fit the whole tree (0)',
	follow: 'Follow the current node (F)',
	inspect: 'Inspect',
	expandedAt: (step: number) => `expanded at step ${number(step)}`,
	costs: (g: number, h: number | null, f: number) =>
		[`g = ${number(g)}`, h !== null && `h = ${number(h)}`, `f = ${number(f)}`].filter(
			Boolean
		) as string[],
	noRelative: {
		parent: 'The start has no parent.',
		child: 'No children at this step.',
		previous: 'No earlier sibling.',
		next: 'No later sibling.'
	}
};

export const legend = {
	label: 'Legend',
	scale: (least: number, most: number) =>
		`Colour shows f, from ${number(least)} to ${number(most)}`,
	current: 'current',
	solution: 'solution',
	band: (f: number) => (f < 1000 ? number(f) : `${number(f / 1000)}k`)
};

export const timeline = {
	label: 'Timeline',
	play: 'Play',
	pause: 'Pause',
	toStart: 'Go to the start (Home)',
	back: 'Step back (←)',
	forward: 'Step forward (→)',
	toEnd: 'Jump to the end (End)',
	position: 'Step',
	step: (step: number) => `Step ${number(step)}`,
	stepOf: (step: number, total: number) => `Step ${number(step)} of ${number(total)}`,
	finishOf: (name: string) => `Go to where ${name} finishes`,
	speed: 'Speed',
	speedOption: (speed: number | 'auto', short: boolean) =>
		speed === 'auto'
			? short
				? 'Auto'
				: 'Auto speed'
			: `${number(speed)}${short ? '/s' : ' a second'}`
};

export const solution = {
	open: 'Play solution',
	short: 'Solution',
	title: (name: string, length: number) => `${name}: ${moves(length)}`,
	progress: (move: number, length: number) => `Move ${number(move)} of ${number(length)}`,
	move: (tile: number, move: number) =>
		`${tile ? `tile ${tile}` : 'the blank'} goes ${names.move[move].toLowerCase()}`,
	position: 'Move',
	previous: 'Previous move',
	next: 'Next move',
	readAs: 'Read as moves of',
	ofBlank: 'the blank',
	ofTiles: 'the tiles',
	copy: 'Copy moves',
	copied: 'Copied',
	notCopied: 'The browser refused to copy'
};
