import type { Fate } from '../../trace/step-facts.ts';
import { phrase, type Phrase } from '../phrase.ts';
import { counted, number } from './formats.ts';

const tiedFor = (tied: number, f: string) =>
	`because ${number(tied)} nodes tied for the lowest ${f}`;
const byAge = (age: string) => (tied: number, f: string, h: string | null) =>
	`${tiedFor(tied, f)}${h ? `, all with ${h},` : ''} and it was the ${age}`;

/** The parts of a step's sentence. `f` and `h` come written out, such as “f = 7”. */
export const story = {
	begins: (start: Phrase) => phrase`The search begins with the start, ${start}`,
	beginsAtGoal: (start: Phrase) =>
		phrase`The search begins with the start, ${start}, which is already the goal.`,
	expands: (step: number, node: Phrase, why: string) =>
		phrase`Step ${number(step)} expands ${node} ${why}`,
	why: {
		only: () => 'because it was the only node waiting',
		given: () => 'because your list has it next',
		'longest-waiting': () => 'because it had waited longest',
		deepest: () => 'because it was the deepest node waiting, and the first of those in move order',
		'lowest-f': (f: string) => `because it alone had the lowest ${f}`,
		'low-h': (tied: number, f: string, h: string) =>
			`${tiedFor(tied, f)} and it had the lowest ${h} among them`,
		'low-h-then-oldest': (tied: number, f: string, tiedOnH: number, h: string) =>
			`${tiedFor(tied, f)}, ${number(tiedOnH)} of them for the lowest ${h}, and it was the oldest of those`,
		oldest: byAge('oldest'),
		newest: byAge('newest'),
		ids: {
			'new-iteration': (limit: number) => `to begin an iteration with depth limit ${number(limit)}`,
			'within-bound': (limit: number, depth: number) =>
				`because it was next in depth-first order and its depth ${number(depth)} is within the limit ${number(limit)}`
		},
		idastar: {
			'new-iteration': (bound: number) => `to begin an iteration with bound ${number(bound)}`,
			'within-bound': (bound: number, f: string) =>
				`because it was next in depth-first order and its ${f} is within the bound ${number(bound)}`
		}
	},
	fate: {
		discarded: (move, _, twin) => phrase`${move} is discarded as a duplicate of ${twin}`,
		added: (move, child) => phrase`${move} adds ${child}`,
		replaces: (move, child, twin) => phrase`${move} adds ${child}, replacing the costlier ${twin}`,
		reopens: (move, child, twin) =>
			phrase`${move} adds ${child}, a cheaper way to the board of ${twin}`,
		entered: (move, child) => phrase`${move} gives ${child}, which is next`,
		'over-bound': (move, child) => phrase`${move} gives ${child}, over the bound`,
		'at-limit': (move, child) => phrase`${move} gives ${child}, at the depth limit`,
		goal: (move, child) => phrase`${move} gives ${child}, the goal`
	} as Record<Fate, (move: string, child: Phrase, twin: Phrase) => Phrase>,
	backAt: (parent: Phrase, clause: Phrase) => phrase`back at ${parent}, ${clause}`,
	moreMoves: (count: number) => `${counted(count, 'more move is', 'more moves are')} tried`,
	passedOver: (count: number) =>
		`then it tests and drops ${counted(count, 'node')} at the depth limit`,
	goalIsNext: (goal: Phrase) => phrase`next comes ${goal}, the goal`,
	endsIteration: 'that ends the iteration',

	/** What became of a child, on a card or in a table. */
	outcome: {
		discarded: (twin) => `duplicate of ${twin}`,
		added: () => 'added',
		replaces: (twin) => `replaces ${twin}`,
		reopens: (twin) => `reopens ${twin}`,
		entered: () => 'next',
		'over-bound': () => 'over the bound',
		'at-limit': () => 'at the limit',
		goal: () => 'goal'
	} as Record<Fate, (twin: string) => string>,
	iteration: {
		depth: (count: number, limit: number) =>
			`Iteration ${number(count)}: depth limit ${number(limit)}`,
		f: (count: number, bound: number) => `Iteration ${number(count)}: bound f ≤ ${number(bound)}`
	},
	namesRestart: 'Each iteration names its nodes from n0 again.',
	lists: {
		frontier: { open: 'OPEN', openOrder: 'next first', closed: 'CLOSED' },
		path: { open: 'Path held', openOrder: 'deepest first', closed: 'Expanded' }
	},
	closedOrder: 'latest first'
};

/** The lines of the pseudocode. */
export const code = {
	open: 'OPEN ← [start]',
	whileOpen: 'while OPEN is not empty:',
	take: {
		bfs: 'n ← take the oldest from OPEN',
		dfs: 'n ← take the deepest from OPEN',
		ucs: 'n ← take the lowest g from OPEN',
		greedy: 'n ← take the lowest h from OPEN',
		astar: 'n ← take the lowest f from OPEN'
	},
	ifGoal: 'if n is the goal: stop',
	skipAtLimit: 'if n is at the depth limit: skip it',
	close: 'add n to CLOSED',
	forEachChild: (order: string) => `for each child of n, in order ${order}:`,
	discard: {
		cheapest: 'if seen before with g no larger: discard it',
		first: 'if seen before: discard it',
		path: 'if on its own path: discard it',
		parent: 'if it undoes the last move: discard it'
	},
	dropCostlier: 'drop a costlier copy from OPEN',
	ifChildIsGoal: 'if it is the goal: stop',
	add: 'add it to OPEN',
	firstBound: { ids: 'limit ← 0', idastar: 'bound ← f(start)' },
	repeat: 'repeat:',
	visitStart: 'visit(start)',
	nextBound: { ids: 'limit ← limit + 1', idastar: 'bound ← least f that exceeded it' },
	visit: 'visit(n):',
	ifOverBound: 'if f(n) > bound: return',
	returnAtLimit: 'if n is at the depth limit: return',
	visitChild: 'visit(child)'
};
