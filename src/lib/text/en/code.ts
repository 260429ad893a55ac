import { number } from './formats.ts';

/** The lines of the pseudocode. */
export const code = {
	open: 'OPEN ← [start]',
	whileOpen: 'while OPEN is not empty:',
	takeOldest: 'n ← take the oldest from OPEN',
	takeDeepest: 'n ← take the deepest from OPEN',
	takeLowest: (measure: string) => `n ← take the lowest ${measure} from OPEN`,
	ifGoal: 'if n is the goal: stop',
	skipClosed: 'if its board is in CLOSED: skip it',
	skipAtLimit: 'if n is at the depth limit: skip it',
	close: 'add n to CLOSED',
	forEachChild: (order: string) => `for each child of n, in order ${order}:`,
	discard: {
		cheapest: 'if seen with g no larger: discard it',
		first: 'if seen before: discard it',
		closed: 'if it is in CLOSED: discard it',
		path: 'if on its own path: discard it',
		parent: 'if it undoes n’s move: discard it'
	},
	evaluate: (formula: string | null) => `work out its h${formula ? `; f ← ${formula}` : ''}`,
	dropCostlier: 'drop a costlier copy from OPEN',
	ifChildIsGoal: 'if it is the goal: stop',
	add: 'add it to OPEN',

	firstBound: { depth: 'limit ← 0', f: 'bound ← f(start)' },
	repeat: 'repeat:',
	visitStart: 'visit(start)',
	nextBound: { depth: 'limit ← limit + 1', f: 'bound ← least f that exceeded it' },
	visit: 'visit(n):',
	ifOverBound: 'if f(n) > bound: return',
	returnAtLimit: 'if n is at the depth limit: return',
	visitChild: 'visit(child)',

	twoLayers: 'layers ← [start] and [goal]',
	inTurns: 'repeat, the two sides in turn:',
	forEachInLayer: 'for each n in the layer:',
	ifMet: 'if the other side has it: stop',
	addToLayer: 'add it to the next layer',

	layer: 'layer ← [start]',
	whileLayer: 'while the layer is not empty:',
	narrow: (width: number) => `layer ← the ${number(width)} of lowest h`,
	stuck: 'stop: stuck',

	node: 'n ← start',
	untilGoal: 'while n is not the goal:',
	steepest: 'if the lowest h is below n’s: n ← that child',
	first: 'if it is below n’s: n ← it, at once',
	sideways: (most: number) => `else, ${number(most)}× in a row: n ← an equal child`,
	restart: (most: number) => `else, ${number(most)}× in all: walk at random`,
	elseStuck: 'else stop: stuck',

	cool: 'until the goal, or until T has cooled:',
	cooled: 'stop: solved if at the goal, else stuck',
	randomChild: 'child ← a random move from n',
	ifNoWorse: 'if h is no higher: n ← child',
	risk: 'else n ← child, with chance e^(−Δh/T)'
};
