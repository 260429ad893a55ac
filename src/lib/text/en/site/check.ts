import { formatBoard } from '../../../puzzle/board.ts';
import type { Wordings } from '../../../puzzle/input-error.ts';
import type { OrderFault } from '../../../study/check/follow.ts';
import type { Mistake } from '../../../study/check/mistakes.ts';
import type { IllegalMove } from '../../../study/check/play.ts';
import type { Unread } from '../../../study/check/unread.ts';
import { allOf, anyOf, counted, number, quoted } from '../formats.ts';
import { names } from '../names.ts';

const moves = (count: number) => counted(count, 'move');
const way = (move: number) => names.move[move].toLowerCase();

export const check = {
	intro: 'Paste all that your program printed. Nothing leaves your browser.',
	output: 'What your program printed',
	outputHelp:
		'Its solution, the boards it expanded, their g, h and f, its counts: any or all of these.',
	startHelp: 'Leave it empty if the output shows it.',
	algorithm: 'Algorithm',
	unstated: 'Work it out',
	check: 'Check',
	sample: 'Fill in an example',
	empty: 'Paste what your program printed first.',
	missing: 'The text of this link was pasted in another browser, or long ago. Paste it again.',
	unsaved: 'This browser would not store the text, so reloading the page will lose it.',

	headings: {
		mistake: (name: string) => `Mistake: ${name}`,
		suspicion: 'Something may be wrong, but it is not proven',
		none: 'No mistake found',
		nothing: 'Nothing here could be checked'
	},
	suspected: (names: string[]) => `It may be that ${anyOf(names)}.`,
	mistakes: {
		'illegal-move': 'a move is not legal',
		'row-wrap': 'the blank wraps round the edge',
		'goal-not-reached': 'the solution does not reach the goal',
		'not-shortest': 'the solution is not a shortest one',
		'blank-counted': 'h counts the blank',
		'pairwise-conflict': 'h counts conflicts by pairs',
		'h-for-another-goal': 'h is for another goal',
		'h-too-high': 'h is given too much weight',
		'g-left-out': 'g is left out of f',
		'cheaper-path-dropped': 'cheaper paths are dropped',
		'wrong-order': 'nodes are expanded in a wrong order',
		'wrong-g': 'a g is wrong',
		'wrong-h': 'an h is wrong',
		'wrong-f': 'an f is wrong',
		'no-answer': 'there is no answer for a board that can be solved'
	} satisfies Record<Mistake, string>,
	advice: {
		'row-wrap':
			'A move off one edge comes back at the other. Test the blank’s row and column before moving it, and not only its index.',
		'blank-counted':
			'The blank is not a tile. Counting it lets h overestimate, so skip it in the sum.',
		'pairwise-conflict':
			'Adding 2 for every reversed pair can overestimate. Add 2 for each tile that must leave its line.',
		'h-for-another-goal':
			'The search stops at one goal while h measures the way to another. Look up each tile’s place in the goal itself.',
		'h-too-high':
			'The search behaves as if f were g + 2·h, which is faster but can miss the shortest solution.',
		'g-left-out':
			'The frontier is ordered by h alone, which is greedy search. A* orders it by g + h.',
		'cheaper-path-dropped':
			'A board that was seen before is discarded even when the new path to it is cheaper. Compare the two values of g, or mark boards only when they are expanded.'
	},

	puzzle: (start: string, goal: string) => `From ${start} to ${goal}.`,
	goalGuessed: 'The output does not show its goal, so that one is a guess.',
	unsolvable:
		'This start cannot reach this goal, so no program can solve it. Is the goal the one that your course uses?',
	rightlyNone: 'This start cannot reach this goal, as your program says.',
	wronglyNone: (length: number) => `Your program finds no solution, but one has ${moves(length)}.`,
	claimed: (claimed: number, shortest: number) =>
		`The length given is ${number(claimed)}, and the shortest has ${moves(shortest)}.`,
	unread: {
		'no-start': () => 'The output does not show where it starts. Give the start.',
		'other-start': ({ board }) =>
			`The output starts from ${formatBoard(board)}, which is not the start that was given.`,
		unplaced: ({ line }) =>
			`The boards from line ${number(line)} on are neither a path from the start nor an order of expansion, so they were not judged.`,
		spoilt: ({ line }) =>
			`Line ${number(line)} could not be read, or leaves something out, so what depends on it was not judged.`,
		partial: ({ length, claimed }) =>
			`The output gives a length of ${number(claimed)} but lists only ${moves(length)}, so they were not judged.`,
		stray: ({ line, text }) =>
			`${quoted(text)} on line ${number(line)} is not a move, so the moves were not judged.`,
		'no-order-rule': ({ algorithm }) =>
			`The order of expansion is not checked for ${names.algorithm[algorithm]}.`,
		'tile-costs': () =>
			'With tile costs, only the moves are checked: not their cost, the order or the counts.'
	} as Wordings<Unread>,
	nothing: 'No solution, order of expansion or count was found in the output.',

	solution: {
		readAs: {
			blank: 'the blank’s moves',
			'tile-moves': 'the tiles’ moves',
			tiles: 'the tiles moved',
			cells: 'the blank’s cells',
			boards: 'boards'
		},
		solves: (count: number, reading: string) =>
			`The solution is legal and reaches the goal: ${moves(count)}, read as ${reading}.`,
		transposed: 'Its directions work only with rows and columns exchanged, and were read so.',
		misses: (count: number, reading: string) =>
			`Read as ${reading}, ${count === 1 ? 'the move is' : `all ${moves(count)} are`} legal, but the goal is not reached.`,
		illegalAt: (move: number, reading: string, why: string) =>
			`Read as ${reading}, move ${number(move)} is not legal: ${why}`,
		illegal: {
			'off-board': ({ move, ofTile }) =>
				ofTile
					? `no tile can go ${way(move)} into the blank.`
					: `the blank is at the edge, and cannot go ${way(move)}.`,
			'not-beside-blank': ({ tile }) => `tile ${tile} is not beside the blank.`,
			'not-one-move': ({ board }) =>
				`${formatBoard(board)} is not one move from the board before it.`
		} as Wordings<IllegalMove>,
		otherGoal: (goal: string) =>
			`It ends on another standard goal, “${goal}”. Is that the one that your course uses?`,
		useGoal: 'Check against that goal',
		shortest: 'It is a shortest solution.',
		longer: (length: number, shortest: number) =>
			`It is not a shortest solution: it has ${moves(length)}, and ${number(shortest)} would do.`,
		backwards:
			'Made from the last to the first, the moves solve the puzzle. Reverse the list before printing it.',
		allowed: 'This search does not promise one.',
		unlessOther:
			'That is a mistake in A* or BFS, but not in greedy search or DFS, so say which algorithm yours is.',
		unknown: 'The shortest length could not be found in time.',
		detour: (move: number) => `Move ${number(move)} is the first that leads away from the goal.`,
		before: (move: number) => `Before move ${number(move)}`,
		end: 'Where it ends'
	},

	order: {
		search: (algorithm: string, heuristic: string) => `${algorithm} with ${heuristic}`,
		sound: (count: number, search: string) =>
			`${count === 1 ? 'The expansion is' : `All ${number(count)} expansions are`} in an order that ${search} can take.`,
		incomplete: 'The list ends before the goal is found.',
		faultAt: (expansion: number, line: number, search: string) =>
			`Expansion ${number(expansion)}, on line ${number(line)}, is not one that ${search} can make.`,
		faults: {
			'not-generated': ({ board }) =>
				`${formatBoard(board)} is not on the frontier: no earlier expansion generates it.`,
			'expanded-before': ({ board, step }) =>
				`${formatBoard(board)} was expanded at step ${number(step)}, and no copy of it could be next.`,
			'not-next': ({ board, f, better, betterF }) =>
				`${formatBoard(board)} has f = ${number(f)}, but ${formatBoard(better)} was waiting with f = ${number(betterF)}.`,
			'not-oldest': ({ board, better }) =>
				`${formatBoard(better)} joined the queue before ${formatBoard(board)}, so it must leave first.`,
			'not-newest': ({ board, better }) =>
				`${formatBoard(better)} was put on the stack after ${formatBoard(board)}, so it should leave first.`
		} as Wordings<OrderFault>,
		unlessOwn:
			'Another algorithm, heuristic or depth limit might justify it, or the list may hold other boards too.',
		taken: 'Yours took',
		due: 'This was due',
		yours: 'Your program',
		beside: (whole: boolean): string =>
			whole
				? 'Your search beside a correct one'
				: 'Your search, as far as it is sound, beside a correct one'
	},

	values: {
		right: (names: string[]) => `The printed values of ${allOf(names)} are right.`,
		heuristic: (name: string) => `Its h is ${name}.`,
		zero: 'Its h is always 0.',
		own: 'Its h is none of the usual heuristics, so it was not judged.',
		unjudged: (names: string[]) =>
			`The printed values of ${allOf(names)} were not judged: the output does not show enough for that.`,
		greedy: 'Each f equals its h, as in a greedy search.',
		wrong: (name: string, line: number, board: string, printed: number, expected: number) =>
			`Line ${number(line)} gives ${name} = ${number(printed)} for ${board}, where ${number(expected)} is due.`
	},

	count: {
		read: (count: number) => `The program counts ${counted(count, 'node')}.`,
		bounds: (least: number, most: number, heuristic: string) =>
			`With ${heuristic}, a correct A* that expands no board twice expands from ${number(least)} to ${number(most)} here.`,
		within: 'So this count is possible for a correct A*.',
		outside:
			'This count is outside that range, as it can be with another heuristic or another way to count.',
		tracing: {
			correct: (runs: number) =>
				`A correct program gives exactly ${runs === 1 ? 'this count' : 'these counts'}, and none of the usual mistakes does.`,
			open: (runs: number) =>
				`A correct program gives exactly ${runs === 1 ? 'this count' : 'these counts'}. Some faulty ones do too, which may be chance.`,
			suspect: () =>
				'Of the programs that were tried, only faulty ones print the same. That can be chance.',
			proven: (runs: number) =>
				`Of the programs that were tried, only those with this mistake print the same in all ${number(runs)} runs.`,
			unknown: () =>
				'None of our models gives exactly the same counts and moves, so we cannot tell which conventions yours has. That alone is no fault.',
			'too-large': () => 'This search is too large to trace to its conventions.'
		},
		matches: 'Programs that print the same',
		ties: {
			by: (rules: string[]) => `ties by ${rules.join(', then ')}`,
			'-1': 'lowest h',
			'1': 'lowest g',
			move: 'the move’s name',
			oldest: 'oldest first',
			newest: 'newest first',
			board: 'the smaller board',
			path: 'the moves so far',
			heap: 'a Python or C++ heap',
			'java-heap': 'a Java heap'
		},
		earlyTest: 'the goal tested when it is generated',
		duplicates: {
			cheapest: 'a seen board kept if it is now cheaper',
			first: 'every seen board discarded',
			closed: 'expanded boards discarded, and skipped when taken',
			'closed-children': 'expanded boards discarded as children',
			'closed-taken': 'expanded boards skipped when taken',
			'closed-cheapest': 'a waiting board replaced if it is now cheaper',
			parent: 'only the undoing move discarded',
			none: 'no duplicates discarded'
		},
		counting: {
			expanded: 'counts expansions',
			'with-goal': 'counts expansions and the goal',
			generated: 'counts nodes put on the frontier',
			'generated-1': 'counts nodes put on the frontier, less one',
			taken: 'counts every node taken',
			'taken-1': 'counts every node taken, less one',
			children: 'counts every child',
			'children+1': 'counts every child and the start',
			onward: 'counts children that undo no move',
			'onward+1': 'counts the start and children that undo no move',
			reached: 'counts the boards seen'
		},
		anyOrder: 'any move order',
		orders: (orders: string[]) =>
			`move order ${orders.slice(0, 3).join(', ')}${orders.length > 3 ? ` or ${orders.length - 3} more` : ''}`,
		combined: (parts: string[]) => parts.join('; ').replace(/^./, (first) => first.toUpperCase())
	},

	next: {
		title: (run: number) => `Run ${number(run)}`,
		settle: 'One more run could settle it. Run the same program, unchanged, on this board.',
		probe:
			'Some mistakes show only on some boards. To test for them, run the same program on this one.',
		output: 'What it printed for that board',
		copy: 'Copy the board',
		add: 'Check this run too',
		remove: 'Remove this run'
	},

	reading: {
		title: 'How the output was read',
		kinds: {
			start: 'start',
			goal: 'goal',
			solution: 'solution',
			order: 'expanded',
			value: 'g, h, f',
			count: 'count',
			fault: 'fault',
			unread: 'not read'
		},
		skipped: (lines: number) => `${counted(lines, 'line')} not shown`,
		directions: { label: 'Directions move', blank: 'The blank', tiles: 'The tiles' },
		cells: { label: 'Boards are printed', rows: 'Row by row', columns: 'Column by column' },
		boards: {
			label: 'The boards are',
			path: 'The solution',
			order: 'Those expanded',
			neither: 'Neither'
		},
		count: 'The count of nodes is',
		noCount: 'None of the numbers',
		onLine: (value: number, line: number) => `${number(value)}, on line ${number(line)}`
	}
};
