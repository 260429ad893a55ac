import type { Fate } from '../../trace/step-facts.ts';
import { phrase, type Phrase } from '../phrase.ts';
import { counted, number, percent } from './formats.ts';

const tiedFor = (tied: number, f: string) =>
	`because ${number(tied)} nodes tied for the lowest ${f}`;
const byAge = (age: string) => (tied: number, f: string, key: string | null) =>
	`${tiedFor(tied, f)}${key ? `, all with ${key},` : ''} and it was the ${age}`;

/** The parts of a step's sentence. `f`, `h` and `key` come written out, such as “f = 7”. */
export const sentence = {
	aside: (sum: string) => ` (${sum})`,
	begins: (start: Phrase) => phrase`The search begins with the start, ${start}`,
	beginsAtBothEnds: (start: Phrase, goal: Phrase) =>
		phrase`The search begins at both ends, with the start, ${start}, and the goal, ${goal}`,
	beginsAtGoal: (start: Phrase) =>
		phrase`The search begins with the start, ${start}, which is already the goal.`,
	expands: (step: number, node: Phrase, why: string) =>
		phrase`Step ${number(step)} expands ${node} ${why}`,
	justExpands: (step: number, node: Phrase) => phrase`Step ${number(step)} expands ${node}`,
	why: {
		only: () => 'because it was the only node waiting',
		given: () => 'because your list has it next',
		'longest-waiting': () => 'because it had waited longest',
		deepest: () => 'because it was the deepest node waiting, and the first of those in move order',
		'lowest-f': (f: string) => `because it alone had the lowest ${f}`,
		side: (backward: boolean) =>
			`because it had waited longest on the ${backward ? 'goal' : 'start'}’s side, whose turn it is`,
		'in-beam': (h: string) => `because it is next in the beam, with ${h}`,
		current: (h: string) => `because the search stands there, at ${h}`,
		'random-move': (h: string, temperature: number) =>
			`by one random move, from ${h} at temperature ${number(temperature)}`,
		depth: {
			'new-iteration': (limit: number) => `to begin an iteration with depth limit ${number(limit)}`,
			'within-bound': (limit: number, depth: number) =>
				`because it was next in depth-first order and its depth ${number(depth)} is within the limit ${number(limit)}`
		},
		f: {
			'new-iteration': (bound: number) => `to begin an iteration with bound ${number(bound)}`,
			'within-bound': (bound: number, f: string) =>
				`because it was next in depth-first order and its ${f} is within the bound ${number(bound)}`
		}
	},
	tie: {
		lowKey: (tied: number, f: string, key: string) =>
			`${tiedFor(tied, f)} and it had the lowest ${key} among them`,
		lowKeyThenOldest: (tied: number, f: string, tiedOnKey: number, key: string) =>
			`${tiedFor(tied, f)}, ${number(tiedOnKey)} of them for the lowest ${key}, and it was the oldest of those`,
		oldest: byAge('oldest'),
		newest: byAge('newest'),
		board: (tied: number, f: string) =>
			`${tiedFor(tied, f)} and its cells, read as a list, sort first`,
		heap: (tied: number, f: string) => `${tiedFor(tied, f)} and the heap had it on top`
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
		goal: (move, child) => phrase`${move} gives ${child}, the goal`,
		meets: (move, child, twin) =>
			phrase`${move} gives ${child}, which the other side holds as ${twin}, so the two meet`,
		'moved-to': (move, child) => phrase`${move} gives ${child}, which is lower and is taken`,
		outdone: (move, child) => phrase`${move} gives ${child}, lower but not taken`,
		'no-better': (move, child) => phrase`${move} gives ${child}, no better`,
		sideways: (move, child) => phrase`${move} gives ${child}, which is equal and is taken`,
		restart: (move, child) => phrase`${move} gives ${child}, where a restart’s random walk begins`,
		wander: (move, child) => phrase`${move} takes the random walk on to ${child}`,
		risked: (move, child) => phrase`${move} gives ${child}, worse, yet accepted`,
		rejected: (move, child) => phrase`${move} gives ${child}, worse, and is rejected`
	} as Record<Fate, (move: string, child: Phrase, twin: Phrase) => Phrase>,
	backAt: (parent: Phrase, clause: Phrase) => phrase`back at ${parent}, ${clause}`,
	moreMoves: (count: number) => `${counted(count, 'more move is', 'more moves are')} tried`,
	passedOver: (count: number) => `then it drops ${counted(count, 'node')} at the depth limit`,
	skips: (node: Phrase, twin: Phrase) =>
		phrase`then it skips ${node}, whose board was expanded as ${twin}`,
	skipsMany: (count: number) => `then it skips ${number(count)} nodes whose boards were expanded`,
	narrows: (width: number, dropped: number) =>
		`that ends the layer, of which the beam keeps the best ${number(width)} and drops ${number(dropped)}`,
	chance: (chance: number) =>
		`its chance of acceptance was ${chance < 0.005 ? 'under 1%' : percent(chance)}`,
	stuck: {
		climbing: (h: string) => `no child is lower than ${h}, so the search is stuck`,
		beam: () => 'nothing new is left for another layer, so the search is stuck',
		annealing: () => 'the cooling is over, so the search ends stuck'
	},
	goalIsNext: (goal: Phrase) => phrase`next comes ${goal}, the goal`,
	endsIteration: 'that ends the iteration'
};
