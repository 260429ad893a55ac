import type { Fate } from '../../trace/step-facts.ts';
import { number } from './formats.ts';

/** A step on a card, in a caption or in a table. Its sentence is loaded later. */
export const story = {
	outcome: {
		discarded: (twin) => `duplicate of ${twin}`,
		added: () => 'added',
		replaces: (twin) => `replaces ${twin}`,
		reopens: (twin) => `reopens ${twin}`,
		entered: () => 'next',
		'over-bound': () => 'over the bound',
		'at-limit': () => 'at the limit',
		goal: () => 'goal',
		meets: (twin) => `meets ${twin}`,
		'moved-to': () => 'taken',
		outdone: () => 'not taken',
		'no-better': () => 'no better',
		sideways: () => 'sideways',
		restart: () => 'restart',
		wander: () => 'random move',
		risked: () => 'accepted',
		rejected: () => 'rejected'
	} as Record<Fate, (twin: string) => string>,
	iteration: {
		depth: (count: number, limit: number) =>
			`Iteration ${number(count)}: depth limit ${number(limit)}`,
		f: (count: number, bound: number) => `Iteration ${number(count)}: bound f ≤ ${number(bound)}`
	},
	namesRestart: 'Each iteration names its nodes from n0 again.',
	lists: {
		frontier: { open: 'OPEN', openOrder: 'next first', closed: 'CLOSED' },
		path: { open: 'Path held', openOrder: 'deepest first', closed: 'Expanded' },
		layer: { open: 'Beam', openOrder: 'next first', closed: 'Expanded' },
		node: { open: 'Node held', openOrder: 'next to expand', closed: 'Expanded' }
	},
	closedOrder: 'latest first'
};
