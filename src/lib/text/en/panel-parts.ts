import { briefly, counted, number, percent } from './formats.ts';

const moves = (count: number) => counted(count, 'move');
const nodes = (count: number) => counted(count, 'node');

export const parts = {
	generated: (count: number, exact: boolean) => `${exact ? '' : 'over '}${number(count)} generated`,
	maxFrontier: (count: number) => `max frontier ${number(count)}`,
	maxDepth: (depth: number) => `max depth ${number(depth)}`,
	preparing: (share: number) => `Building the heuristic’s tables: ${percent(share)}`,
	working: (generated: number, perSecond: number, bound: number | null) =>
		`Searching: ${bound === null ? '' : `bound ${number(bound)}, `}${nodes(generated)}, ${briefly(perSecond)} a second`,
	stop: 'Stop',
	options: (name: string) => `Options for ${name}`,
	onFrontier: (count: number) => `${number(count)} on the frontier`,
	onPath: (count: number) => `${number(count)} on the path`,
	limit: {
		depth: () => 'No solution lies within the depth limit.',
		untried: (limit: number) =>
			`Found none within ${moves(limit)}, but one may exist: this search does not try every path.`,
		missed: (limit: number) =>
			`Found none within ${moves(limit)}, but one may exist: this search can discard a board that it has met on a longer path, and lose the short way through it.`,
		nodes: (limit: number) => `Stopped at the limit of ${nodes(limit)}, before finding the goal.`,
		time: (limit: number) =>
			`Stopped at the limit of ${counted(limit, 'second')}, before finding the goal.`
	},
	raiseNodes: (limit: number) => `Allow ${nodes(limit)}`,
	raiseTime: (limit: number) => `Allow ${counted(limit, 'second')}`,
	useStronger: 'Use IDA* with a pattern database',
	useWeighted: (weight: number) => `Use A* with linear conflict at weight ${weight} (not shortest)`,
	changeLimit: 'Change the limit',
	truncated: (kept: number, step: number, iteration: number) =>
		`The drawing stops at step ${number(step)}, in iteration ${number(iteration + 1)}, after ${nodes(kept)}.`,
	goesOn: 'The search goes on, and its final counts will be exact.',
	wentOn: (expanded: number) =>
		`The search ended at step ${number(expanded)}, and its counts are exact.`,
	counts: 'Counts',
	conventions: 'Conventions',
	cards: {
		label: 'This step',
		start: 'start',
		expanding: 'expanded',
		fate: {
			added: 'added',
			entered: 'entered',
			replaces: 'cheaper',
			reopens: 'reopens',
			discarded: 'repeat',
			'over-bound': 'cut off',
			'at-limit': 'cut off',
			meets: 'meets',
			'moved-to': 'taken',
			outdone: 'not taken',
			'no-better': 'no better',
			sideways: 'sideways',
			restart: 'restart',
			wander: 'random',
			risked: 'accepted',
			rejected: 'rejected',
			goal: 'goal'
		} as Record<string, string>
	},
	retry: 'Try again',
	unsolvable: 'Not searched: the start cannot reach this goal.',
	speed: 'Speed',
	auto: 'Auto',
	layout: 'Layout',
	layouts: { auto: 'Auto', shared: 'One map', rings: 'Rings', separate: 'Separate' },
	fullScreen: 'Full screen',
	openInLab: 'Open in the lab',
	perSecond: (speed: number) => `${number(speed)} a second`
};
