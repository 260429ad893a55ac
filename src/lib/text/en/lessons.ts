import type { LessonName, LESSONS } from '../../tour/lessons.ts';
import type { LinesFor } from '../../tour/script.ts';

interface Course {
	title: string;
	intro: string;
	contents: string;
	predict: string;
	show: string;
	practise: string;
	takeTour: string;
	lessons: { [Name in LessonName]: { title: string; lines: LinesFor<(typeof LESSONS)[Name]> } };
}

// tests/unit/teaching.test.js holds every figure here against a search.
export const course: Course = {
	title: 'Heuristic search in ten lessons',
	intro:
		'Each figure follows the text as you scroll, and is a live lab: step through it, or click any node.',
	contents: 'Contents',
	predict: 'Predict',
	show: 'Show this in the figure',
	practise: 'Now try it yourself',
	takeTour: 'Give it as a lecture',
	lessons: {
		states: {
			title: 'States and moves',
			lines: {
				state: {
					caption:
						'The 8-puzzle has eight tiles and one blank. A state is one arrangement of them, and a move slides a neighbouring tile into the blank. We name a move by the way the blank goes: up, down, left or right.\nThe task is to get from the start, shown here, to the goal, in which the tiles are in order.'
				},
				expand: {
					caption:
						'To expand a node is to generate its children: the states one move away. A child that repeats a known state is discarded.\nThe start has 2 children. If we expand them both, how many new nodes appear?',
					choices: ['2', '4', '6'],
					because:
						'Each has 3 moves, but one only leads back to the start. That leaves 4. Nodes like these, generated but not yet expanded, are the frontier.'
				},
				solution: {
					caption:
						'Keep expanding, and the tree comes to hold the goal. The path down to it is a solution, here of 6 moves.\nSearch algorithms differ mainly in one choice: which node of the frontier to expand next.'
				},
				swapped: {
					caption: 'Take the goal, and swap tiles 7 and 8. Can that board be solved?',
					choices: ['Yes', 'No'],
					because:
						'Read the tiles row by row, and count the pairs in the wrong order. A sideways move changes nothing. A move up or down carries a tile past two others, which changes the count by 2 or not at all. So this board’s 1 can never become the goal’s 0.\nExactly half of the 362,880 arrangements, 181,440, can be solved.'
				}
			}
		},
		blind: {
			title: 'Searching blind: BFS, DFS and IDS',
			lines: {
				breadth: {
					caption:
						'Each node shows g, the number of moves from the start. Breadth-first search (BFS) expands the node that has waited longest on the frontier.\nWhich node does it take next?',
					because: 'The last one with g = 2. BFS finishes each depth before it begins the next.'
				},
				shortest: {
					caption:
						'So the first solution that BFS meets is a shortest one: on this new board, 5 moves. The price is memory. It keeps all 96 nodes that it generates, and their number multiplies with every move.'
				},
				depth: {
					caption:
						'Depth-first search (DFS) expands the deepest node instead.\nOn the same board, about how long is the solution that it finds?',
					choices: ['5 moves', '15 moves', '150 moves'],
					because: 'DFS takes a wrong turn and keeps going. It returns 141 moves.'
				},
				deepening: {
					caption:
						'Iterative deepening (IDS) runs DFS with a depth limit of 0, then 1, then 2, starting over each time. BFS expanded 58 nodes.\nWith all that repeating, about how many does IDS expand?',
					choices: ['60', '300', '1,500'],
					because:
						'Only 64. The tree widens at every level, so the early rounds are small. IDS also finds 5 moves, and never holds more than a path of 6 nodes.'
				}
			}
		},
		greedy: {
			title: 'Greedy search',
			lines: {
				heuristic: {
					caption:
						'To a blind search, all states look alike. A heuristic, h, estimates the moves left from a state. Manhattan distance is one: for each tile, count the rows and columns between it and its home, and add these up. The blank is not a tile.\nGreedy search always expands the node with the lowest h.'
				},
				estimate: {
					caption: 'What is the Manhattan distance of this start?',
					because:
						'Tile 1 is home, tile 8 is 2 moves away, and the other 6 are one away each: h = 8.'
				},
				pick: {
					caption: 'Greedy search has expanded 4 nodes. Which does it take next?',
					because: 'The one that looks closest to the goal, with h = 6.'
				},
				detour: {
					caption: 'The shortest solution has 14 moves. Will greedy search find it?',
					choices: ['Yes', 'No'],
					because:
						'It returns 20 moves. It is quick, with 41 expansions where BFS needs 3,246. But it ignores the moves already made, so nothing stops it from taking a long way round.'
				}
			}
		},
		astar: {
			title: 'A*, with OPEN and CLOSED',
			lines: {
				sum: {
					caption:
						'Here is greedy search with a simpler h, the number of misplaced tiles. It chooses by h alone.\nA* counts the moves made as well. It expands the node with the lowest f = g + h, an estimate of the whole solution through that node.'
				},
				pick: {
					caption: 'Now the figure shows A*. Which node does it take next?',
					because:
						'It goes back to the top, where f = 1 + 7 = 8. That node looks the worst by h, yet the shortest solution runs through it.'
				},
				lists: {
					caption:
						'A* keeps the frontier in a list called OPEN, sorted by f, and the expanded nodes in one called CLOSED. A child whose board was seen before is discarded, unless the new path to it is shorter.\nStep through this small example, and compare each sentence with OPEN, which is listed under it.'
				},
				tie: {
					caption: 'Sometimes the lowest f is shared. Which node would you take here?',
					because:
						'Two nodes have f = 5, and either is a correct choice. A tie rule decides. It can change how many nodes are expanded, but not the length of the solution.'
				},
				end: {
					caption:
						'The search ends when the goal is taken from OPEN, not when it is first generated: until then, a shorter path to it might still turn up. Here A* expands 5 nodes to find 5 moves.'
				}
			}
		},
		race: {
			title: 'Misplaced tiles against Manhattan distance',
			lines: {
				misplaced: {
					caption: 'This board is 26 moves from its goal. How many of its tiles are misplaced?',
					because: 'All 8, so this heuristic can say no more than that, however far the goal is.'
				},
				dominates: {
					caption:
						'Manhattan distance says 18. A misplaced tile is at least one move from home, so Manhattan distance is never below the number of misplaced tiles: it dominates it.'
				},
				guess: {
					caption:
						'With misplaced tiles, A* expands 31,776 nodes.\nAbout how many does it expand with Manhattan distance?',
					choices: ['15,000', '5,000', '1,500'],
					because: 'It expands 1,480, which is 21 times fewer. Both find 26 moves.'
				},
				line: {
					caption:
						'Here are the same trees, with the start in the centre. With either heuristic, A* must expand every node whose f is below the solution’s cost, and expands none above it. A higher h lifts more nodes over that line, and all that would have grown from them is saved.'
				}
			}
		},
		proof: {
			title: 'Why A* finds a shortest solution',
			lines: {
				admissible: {
					caption:
						'A heuristic is admissible if it never overestimates the moves left. Both of ours are: a move shifts one tile by one cell, so it can put right at most one unit of either.'
				},
				witness: {
					caption:
						'Let C* be the length of a shortest solution, and fix one such path. Until A* has finished, some node n of that path is on the frontier: at first the start, and whenever n is expanded, the next node of the path. Since h does not overestimate, f(n) = g(n) + h(n) ≤ C*.\nStep forward, and watch the node marked n.'
				},
				longer: {
					caption:
						'Here C* = 14. Suppose that the goal, reached in 16 moves, were on the frontier too.\nCould A* take it before n?',
					choices: ['Yes', 'No'],
					because:
						'Its h is 0, so its f is 16, and f(n) is at most 14. A* takes the lowest f, so n goes first, every time. The longer solution is never returned.'
				},
				misled: {
					caption:
						'Linear conflict adds 2 to Manhattan distance for each tile that must step out of its own row or column to let others pass. Adding 2 for every reversed pair looks much the same, but can overestimate.\nDoes A* still find a shortest solution with it?',
					choices: ['Always', 'Not always'],
					because:
						'On this board it returns 30 moves, where 28 are enough. Without admissibility, f(n) can exceed C*, and the proof fails.'
				}
			}
		},
		fifteen: {
			title: 'IDA* and pattern databases',
			lines: {
				memory: {
					caption:
						'A* keeps every node, and on the 15-puzzle memory runs out long before patience does. This is an easy one, of 45 moves, and A* already keeps 63,361 nodes.'
				},
				bound: {
					caption:
						'IDA* searches depth-first, and turns back wherever f exceeds a bound. The first bound is the start’s f, on this small board 8. That round has just failed.\nWhat is the best bound for the next?',
					choices: ['9', '10', '16'],
					because:
						'It is 10, the least f that was cut off. With 9 the round would only repeat itself, and with 16 it could return a longer solution than it need.'
				},
				path: {
					caption:
						'IDA* trades time for memory. On the 15-puzzle it generates 622,739 nodes, but holds only its path: at most 46 at a time.'
				},
				patterns: {
					caption:
						'A pattern database gives a stronger h. Split the tiles into groups, and store for every placing of a group how many moves of its own tiles it needs. No move is counted twice, so the sum over the groups is admissible.\nWith it, IDA* generates only 11,092 nodes.'
				}
			}
		},
		bidirectional: {
			title: 'Searching from both ends',
			lines: {
				ends: {
					caption:
						'Every move can be undone, so a search can as well begin at the goal. Bidirectional search runs BFS from both ends, a layer at a time in turn, until one tree generates a board that the other holds.'
				},
				meet: {
					caption:
						'For these 14 moves, BFS expands 3,246 nodes.\nAbout how many do the two trees expand together?',
					choices: ['150', '1,600', '3,200'],
					because:
						'Only 149. Each tree goes 7 moves deep, and a tree of half the depth is far less than half the size. The solution is still a shortest one.'
				}
			}
		},
		costs: {
			title: 'When moves have costs',
			lines: {
				cost: {
					caption:
						'So far every move has cost the same. Now let a move cost the number on the tile that slides. Then g is the cost of a node’s path, and no longer its depth.'
				},
				pick: {
					caption:
						'Uniform-cost search (UCS) expands the node with the lowest g. It is A* with h = 0.\nWhich node does it take next?',
					because:
						'The cheapest, however deep it lies. If all moves cost the same, UCS goes depth by depth, like BFS.'
				},
				cheapest: {
					caption:
						'BFS finds the fewest moves: 11, at a cost of 53.\nMust the shortest solution also be the cheapest?',
					choices: ['Yes', 'No'],
					because:
						'UCS returns 15 moves that cost only 45. It goes a longer way, with lighter tiles.'
				}
			}
		},
		local: {
			title: 'Local search: hill climbing, beam and annealing',
			lines: {
				climb: {
					caption:
						'Hill climbing keeps no frontier. It moves to the child with the lowest h, if that is lower than its own, and forgets the rest. Its first move has taken h from 8 to 7.\nHow will it end?',
					choices: ['With a shortest solution', 'With a longer one', 'Stuck'],
					because:
						'It is stuck after 2 expansions: both children have h = 8. This is a local minimum. Every solution from here has to get worse before it gets better.'
				},
				beam: {
					caption:
						'Beam search hedges. Of each layer it keeps the few nodes with the lowest h, here 3, and drops the others for good. It finds 20 moves in 57 expansions, where 14 moves are enough. It may also drop every way to the goal.'
				},
				annealing: {
					caption:
						'Simulated annealing tries one random move at a time. It always accepts a better one, and accepts a worse one by chance, less often as its temperature falls. So it can climb out of a local minimum, but its path wanders, and it is not sure to arrive. Press Play to watch.'
				}
			}
		}
	}
};
