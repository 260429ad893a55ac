import type { Figures } from '../../../study/figures.ts';
import { number, times } from '../formats.ts';

/** The text before and after a lab. It gets the figures of that lab's panels, in order. */
const around = (write: (panels: Figures[]) => { before: string[]; after: string[] }) => write;

export const learn = {
	title: 'Heuristic search in seven lessons',
	intro: 'Every figure here is a live lab. Press Play, step with the arrows, or click any node.',
	contents: 'Lessons',
	titles: {
		states: 'States and moves',
		blind: 'Searching blind: BFS, DFS and IDS',
		greedy: 'Greedy search',
		astar: 'A*, with OPEN and CLOSED',
		race: 'Misplaced tiles against Manhattan distance',
		proof: 'Why A* finds a shortest solution',
		fifteen: 'IDA* and pattern databases'
	},
	witness: (f: number, cost: number) =>
		`The ringed node is n: it is on a shortest path and on the frontier, and its f = ${number(f)} ≤ C* = ${number(cost)}.`,
	witnessDone: (cost: number) =>
		`n has become the goal itself, taken with f = C* = ${number(cost)}.`,
	next: 'Now try it yourself',
	labs: {
		moves: around(([bfs]) => ({
			before: [
				'The 8-puzzle has eight tiles and one blank. A state is one arrangement of them, and a move slides a neighbouring tile into the blank. We name a move by the way the blank goes: up, down, left or right.',
				'A search starts from one state and expands it: it generates the states one move away. Expanding those in turn grows a tree, in which a node’s depth g is the number of moves made. The nodes generated but not yet expanded are the frontier. Step forward to grow it.'
			],
			after: [
				`This start is ${bfs.length} moves from the goal. Search algorithms differ in just one choice: which frontier node to expand next.`
			]
		})),
		swapped: around(() => ({
			before: [
				'Not every start can be solved. Read the tiles row by row, and count the pairs that stand in the wrong order. A sideways move leaves that order alone. A move up or down carries one tile past two others, which changes the count by 2 or not at all. So an odd count stays odd for ever, and the goal’s count is 0.'
			],
			after: [
				`Swapping two tiles turns odd into even and back, so it pairs every unsolvable board with a solvable one. Exactly half of the ${number(362_880)} arrangements, ${number(181_440)}, can be solved.`
			]
		})),
		blind: around(([bfs, dfs, ids]) => ({
			before: [
				'Breadth-first search (BFS) expands the oldest node on the frontier, so it finishes each depth before the next. Depth-first search (DFS) expands the deepest. Iterative deepening (IDS) runs DFS with a depth limit of 0, then 1, then 2, starting over each time.'
			],
			after: [
				`BFS finds the shortest solution, ${bfs.length} moves, but keeps all ${number(bfs.generated)} nodes that it generates. DFS wanders off: it expands ${number(dfs.expanded)} nodes and returns ${number(dfs.length)} moves.`,
				`IDS also finds ${ids.length} moves, and never holds more than a path of ${ids.maxFrontier} nodes. Starting over costs less than it seems, because the tree widens at every level, so the early rounds are small.`
			]
		})),
		greedy: around(([greedy, astar]) => ({
			before: [
				'A heuristic h estimates the moves left from a state. Manhattan distance is one: for each tile, count the rows and columns between it and its home, and add these up.',
				'Greedy search always expands the node with the lowest h, the one that looks closest to the goal.'
			],
			after: [
				`Greedy search ignores the moves already made, so nothing stops it from taking a long way round. Here it returns ${greedy.length} moves where ${astar.length} are enough.`
			]
		})),
		astar: around(([astar]) => ({
			before: [
				'A* expands the node with the lowest f = g + h: the moves made plus the estimate of those left. It keeps the frontier in a list called OPEN, and the expanded nodes in one called CLOSED.',
				'A child whose board was seen before is discarded, unless the new path to it is shorter. The search ends when the goal is taken from OPEN, not when it is first generated. Step through, and compare each sentence with the two lists. If they are hidden, as on a phone, press Explain.'
			],
			after: [
				`Here h counts the misplaced tiles, and is ${astar.h} at the start. A* expands ${astar.expanded} nodes to find ${astar.length} moves. When several nodes share the lowest f, any of them is a correct choice; the tie rule only changes the count.`
			]
		})),
		race: around(([misplaced, manhattan]) => ({
			before: [
				`A misplaced tile is at least one move from home, so Manhattan distance is never below the number of misplaced tiles: it dominates it. On this board they say ${manhattan.h} and ${misplaced.h}, and the truth is ${manhattan.length}.`,
				'With either of them, A* must expand every node whose f is below the solution’s cost. A higher h lifts more nodes over that line.'
			],
			after: [
				`Both find ${manhattan.length} moves, but misplaced tiles expands ${number(misplaced.expanded)} nodes and Manhattan ${number(manhattan.expanded)}: ${times(misplaced.expanded / manhattan.expanded)} fewer.`
			]
		})),
		proof: around(() => ({
			before: [
				'A heuristic is admissible if it never overestimates the moves left. Both of ours are: a move shifts one tile by one cell, so it can put right at most one unit of either.',
				'Let C* be the length of a shortest solution, and fix one such path. Until A* has finished, some node n of that path is on the frontier, reached by its shortest route: at first the start, and whenever n is expanded, the next node of the path. Since h does not overestimate, f(n) = g(n) + h(n) ≤ C*.'
			],
			after: [
				'Now suppose a goal reached by a longer path is on the frontier too. Its h is 0, so its f is its length, which is more than C*. A* takes the lowest f, so it takes n first, every time. The longer solution is never returned.'
			]
		})),
		misled: around(([sound, faulty]) => ({
			before: [
				'The proof needs admissibility. Linear conflict adds 2 to Manhattan distance for each tile that must step out of its own row or column to let others pass. Adding 2 for every reversed pair instead looks much the same, but can overestimate.'
			],
			after: [
				`On this board the faulty version makes A* return ${faulty.length} moves, where ${sound.length} are enough.`
			]
		})),
		fifteen: around(([astar, idastar, pdb]) => ({
			before: [
				'A* keeps every node, and on the 15-puzzle memory runs out long before patience does. IDA* searches depth-first, turning back wherever f exceeds a bound. If that fails, it raises the bound to the least f that exceeded it, and starts over.',
				'A pattern database gives a stronger h. Split the tiles into groups, and store for every placing of a group how many moves of its own tiles it needs. No move is counted twice, so the sum over the groups is admissible.'
			],
			after: [
				`This is an easy 15-puzzle, of ${astar.length} moves. A* keeps ${number(astar.generated)} nodes. IDA* generates ${number(idastar.generated)}, but holds at most ${idastar.maxFrontier} at a time. With the pattern database it generates only ${number(pdb.generated)}.`
			]
		}))
	}
};
