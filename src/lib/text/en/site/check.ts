import { formatBoard } from '../../../puzzle/board.ts';
import type { Wordings } from '../../../puzzle/input-error.ts';
import type { OrderFault } from '../../../study/check/order.ts';
import type { IllegalMove } from '../../../study/check/solution.ts';
import { counted, number } from '../formats.ts';
import { names } from '../names.ts';

const moves = (count: number) => counted(count, 'move');

export const check = {
	intro:
		'Give the board from your assignment and what your program printed. Nothing leaves your browser.',
	what: 'What to check',
	tabs: {
		solution: 'A solution',
		count: 'Why is my count different?',
		order: 'An expansion order'
	},
	algorithm: 'Algorithm',
	check: 'Check',
	sample: 'Fill in an example',
	unsolvable:
		'This start cannot reach this goal, so no program can solve it. Is the goal the one that your course uses?',

	solution: {
		label: 'Your solution',
		help: 'Directions of the blank or of the tiles (LURD, or “left, up”), the numbers of the tiles moved, or the boards along the way.',
		readAs: {
			blank: 'Read as moves of the blank.',
			'tile-moves':
				'Read as moves of the tiles, since that gets further than as moves of the blank.',
			tiles: 'Read as the numbers of the tiles moved.',
			boards: 'Read as a list of boards.'
		},
		legal: (count: number) =>
			`Legal: ${count === 1 ? 'the move' : `all ${moves(count)}`} can be made.`,
		illegalAt: (move: number) => `Move ${number(move)} is not legal.`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `No tile can go ${names.move[move].toLowerCase()} into the blank.`
					: `The blank cannot go ${names.move[move].toLowerCase()}: it is at the edge.`,
			'not-beside-blank': ({ tile }) => `Tile ${tile} is not beside the blank.`,
			'no-such-tile': ({ tile }) => `This puzzle has no tile ${tile}.`,
			'not-one-move': ({ board }) =>
				`${formatBoard(board)} is not one move from the board before it.`
		} as Wordings<IllegalMove>,
		reaches: 'It reaches the goal.',
		missesGoal: 'It does not reach the goal.',
		otherGoal: (goal: string) =>
			`It ends on another standard goal, “${goal}”. Is that the one that your course uses?`,
		useGoal: 'Check against that goal',
		shortest: (length: number) => `It is a shortest solution: ${moves(length)}.`,
		longer: (length: number, shortest: number) =>
			`It is not shortest: ${moves(length)}, where ${number(shortest)} are enough.`,
		unknown: 'The shortest length could not be found in time.',
		detour: (move: number) => `Move ${number(move)} is the first that leads away from the goal.`,
		before: (move: number) => `Before move ${number(move)}`,
		end: 'Where it ends'
	},

	count: {
		label: 'Nodes that your program expanded',
		progress: (done: number, total: number) =>
			`Tried ${number(done)} of ${number(total)} combinations`,
		ours: (count: number) => `With the default conventions, Slidestar expands ${number(count)}.`,
		bounds: (least: number, most: number, cost: number) =>
			`Any correct A* graph search that tests for the goal on expansion expands from ${number(least)} to ${number(most)} nodes here: all with f below C* = ${cost}, and at most those with f ≤ C*, less the goal.`,
		within: 'Your count is within those bounds.',
		below: 'Your count is below them: does h overestimate, or does the search stop early?',
		above: 'Your count is above them: is the goal counted, or are boards expanded more than once?',
		found: (count: number, ways: number) =>
			`${counted(ways, 'way gives', 'ways give')} ${number(count)}`,
		none: (count: number) => `None of the usual conventions or mistakes gives ${number(count)}`,
		onlyMistakes: (count: number) => `Every way found to get ${number(count)} involves a mistake`,
		mistakes: {
			blank: 'Mistake: the blank is not a tile, and counting it lets h overestimate.',
			pairs: 'Mistake: adding 2 for every reversed pair lets h overestimate.',
			dropped: 'Mistake: dropping cheaper paths can make A* miss the shortest solution.'
		},
		causes: {
			heap: 'A plain binary heap breaks ties in an order of its own, which no rule here copies.',
			seenLate:
				'One common cause is not tried here: boards marked as seen only when taken from the frontier, so that copies waiting there are expanded again. Checking your expansion order will show this, or that the search is sound.',
			rounds:
				'Slidestar adds up all rounds, and does not count a node cut off at the limit as expanded. Does your program do the same?'
		},
		lead: 'A match is a lead, not a proof: different programs can arrive at the same number.',
		usual: 'The default conventions',
		ties: {
			'low-h': 'lowest h first among ties',
			fifo: 'oldest first among ties',
			lifo: 'newest first among ties'
		},
		earlyTest: 'the goal tested as soon as it is generated',
		duplicates: {
			cheapest: 'boards seen before kept if now cheaper',
			first: 'every board seen before discarded, so cheaper paths are dropped',
			path: 'only boards on the same path discarded',
			parent: 'only the undoing move discarded',
			none: 'no duplicates discarded'
		},
		blankCounted: 'the blank counted in h',
		pairsCounted: 'conflicts counted by pairs',
		counting: {
			'with-goal': 'the goal counted as expanded',
			generated: 'nodes generated counted, not nodes expanded'
		},
		anyOrder: 'With any move order',
		orders: (orders: string[]) => `Move order ${orders.join(', ')}`,
		combined: (parts: string[]) => parts.join('; ').replace(/^./, (first) => first.toUpperCase())
	},

	order: {
		label: 'The boards that your program expanded, in order',
		help: 'One board on each line, beginning with the start.',
		sound: (count: number) => `All ${counted(count, 'expansion is', 'expansions are')} justified`,
		complete:
			'Each was among the best on the frontier at its turn, and the search reaches the goal.',
		incomplete:
			'Each was among the best on the frontier at its turn, but the list ends before the goal is next.',
		goalListed: 'The last board is the goal. It is taken but not expanded, so it is not counted.',
		faultAt: (expansion: number, line: number) =>
			`Expansion ${number(expansion)}, on line ${number(line)}, cannot be justified`,
		faults: {
			'not-start': ({ board }) =>
				`The list begins with ${formatBoard(board)}, which is not the start.`,
			'not-generated': ({ board }) =>
				`${formatBoard(board)} is not on the frontier: no earlier expansion generates it.`,
			'after-goal': () =>
				'The goal was taken just before, and the search should have stopped there.',
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} was already expanded at step ${number(step)}, and no cheaper path to it has been found.`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} has f = ${number(f)}, but ${formatBoard(better)} was waiting with f = ${number(betterF)} and comes first under any tie rule.`
		} as Wordings<OrderFault>,
		passesWith: (rule: string) => `The whole list is sound if your program has ${rule}.`,
		tree: 'Your search, as far as it is sound'
	}
};
