import type { INTRO } from '../../tour/intro.ts';
import type { LinesFor } from '../../tour/script.ts';

// tests/unit/teaching.test.js holds every figure here against a search.
export const introTour: { title: string; lines: LinesFor<typeof INTRO> } = {
	title: 'From states to heuristics, in fifteen minutes',
	lines: {
		state: {
			caption:
				'What is a state? One arrangement of the tiles. This is our start. We want the fewest moves to the goal: tiles in order, blank last.'
		},
		moves: {
			caption: 'A move slides a tile into the blank. How many states are one move from this one?',
			choices: ['2', '3', '4'],
			because:
				'Only 2 tiles touch the blank. We name a move by the way the blank goes: up or right. To generate a node’s children is to expand it.'
		},
		tree: {
			caption:
				'Expand the children in turn, and a tree grows. A child that repeats a known state is discarded. The nodes still waiting are the frontier.'
		},
		breadth: {
			caption:
				'A search is a rule for choosing from the frontier. Breadth-first search (BFS) takes the node that has waited longest. Which is next?',
			because:
				'The last node of depth 2. BFS finishes each depth before the next, so the first solution that it finds is a shortest one.'
		},
		blind: {
			caption: 'The goal is 14 moves away. About how many nodes will BFS expand to get there?',
			choices: ['30', '300', '3,000'],
			because: 'It expands 3,246. Each depth is about 1.7 times as wide as the one before.'
		},
		heuristic: {
			caption:
				'BFS is blind: all states look alike to it. A heuristic, h, estimates the moves left. Greedy search always expands the node with the lowest h.'
		},
		misplaced: {
			caption:
				'Our first heuristic counts the misplaced tiles. The blank is not a tile. What is h for the start?',
			because:
				'Only tile 1 is home, so h = 7. The true distance is 14: an estimate is cheap, but rough.'
		},
		greedy: {
			caption: 'Greedy search has expanded 3 nodes. Which does it take next?',
			because: 'The one that looks closest to the goal, with h = 5.'
		},
		detour: {
			caption: 'It keeps following the lowest h. Will it find a solution of 14 moves?',
			choices: ['Yes', 'No, a longer one', 'It finds none'],
			because:
				'It expands only 111 nodes, but its solution has 20 moves. Greedy search forgets the moves that it has already made.'
		},
		astar: {
			caption:
				'A* counts those too. With g moves made and about h to go, f = g + h estimates the whole solution. A* expands the node with the lowest f.'
		},
		back: {
			caption: 'Five expansions in. Which node does A* take next?',
			because:
				'It goes back to the top, where f = 1 + 7 = 8. That node looks the worst by h, yet the shortest solution runs through it.'
		},
		saving: {
			caption:
				'A* finds 14 moves, as BFS did, but expands 266 nodes instead of 3,246. Was the shortest solution luck?'
		},
		admissible: {
			caption: 'Can the number of misplaced tiles ever be more than the moves really left?',
			choices: ['Yes, on some boards', 'Never'],
			because:
				'Each misplaced tile must move, and a move shifts only one. A heuristic that never overestimates is called admissible.'
		},
		proof: {
			caption:
				'So it was no luck. Some node n of a shortest path is always waiting, with f at most that path’s length, C*. A longer solution has a higher f, so n goes first.'
		},
		manhattan: {
			caption:
				'Can we estimate better? Manhattan distance adds up each tile’s rows and columns from home. What is h for the start now?',
			because:
				'Tile 8 needs 2 moves, and 6 others need one each: h = 8. A move takes one tile one cell, so this is admissible too.'
		},
		dominates: {
			caption: 'Can Manhattan distance ever be lower than the number of misplaced tiles?',
			choices: ['Yes, on some boards', 'Never'],
			because:
				'A misplaced tile is at least one cell from home. Manhattan distance dominates: it is never further from the truth.'
		},
		race: {
			caption:
				'At the start they say 7 and 8: hardly a difference. With misplaced tiles A* expands 266 nodes. About how many with Manhattan?',
			choices: ['240', '160', '80'],
			because: 'Watch them race. Manhattan is done after 80 expansions.'
		},
		grey: {
			caption:
				'Both find 14 moves. Grey is what Manhattan never entered. Why? A* expands every node with f below 14, and none with f above it.'
		},
		line: {
			caption:
				'Take this node. With misplaced tiles, f = 6 + 7 = 13. With Manhattan, f = 6 + 10 = 16. Which search expands it?',
			choices: ['Misplaced tiles', 'Manhattan', 'Both'],
			because:
				'Only 13 is below 14. The higher h lifts the node over the line, and the whole branch under it is saved.'
		},
		harder: {
			caption:
				'The saving grows with the problem. Here the start is in the centre and the goal 26 moves out: 31,776 expansions against 1,480.'
		},
		tripled: {
			caption:
				'If higher is better, why not 3 times Manhattan? Back on our board, will A* still find 14 moves?',
			choices: ['Yes', 'No'],
			because:
				'It returns 20 moves. This h overestimates, so it is not admissible, and the guarantee is gone.'
		},
		summary: {
			caption:
				'That is why Manhattan beats misplaced tiles: it is never lower, and still never too high. The same shortest solution, from a smaller tree.'
		}
	}
};
