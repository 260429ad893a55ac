export const examples = {
	title: 'Examples',
	intro: 'Each example is a plain link to the lab, which you can copy into your own notes.',
	groups: {
		classics: 'Classic boards',
		algorithms: 'How the algorithms differ',
		details: 'Details that change the counts',
		courses: 'Course conventions'
	},
	entries: {
		classic: {
			title: 'The classic tree: 283/164/705',
			notice:
				'The tree that textbooks draw, small enough to check by hand: misplaced tiles expands 6 nodes, and Manhattan goes straight to the goal in 5.'
		},
		textbook: {
			title: '724/506/831',
			notice:
				'Russell and Norvig’s board takes 26 moves; Manhattan finds them in 1,480 expansions, where misplaced tiles needs 31,776.'
		},
		handout: {
			title: '157/236/408',
			notice:
				'Both searches find 19 moves, but the weaker estimate starts at a lower f and must work through more layers to get there.'
		},
		hardest: {
			title: 'The hardest boards: 867/254/301',
			notice:
				'No 8-puzzle needs more than 31 moves, and here misplaced tiles expands two thirds of all the boards there are.'
		},
		otherHardest: {
			title: 'The hardest boards: 647/850/321',
			notice:
				'The only other 31-move board is the first one mirrored along its diagonal, with the tiles renamed to match.'
		},
		greedy: {
			title: 'Greedy is quick and wasteful',
			notice:
				'Ignoring g, greedy search finishes first, with a solution far longer than the 26 moves of A*.'
		},
		dfs: {
			title: 'DFS gets lost',
			notice:
				'The goal is three moves away, yet DFS makes 181,437 expansions and goes 66,125 deep before it comes back for it; BFS makes 10.'
		},
		ids: {
			title: 'IDS repeats its work',
			notice:
				'Each iteration grows the tree again from the start, one level deeper, so IDS expands more nodes than BFS while it holds only a path.'
		},
		ties: {
			title: 'Tie-breaks side by side',
			notice:
				'One heuristic, three counts (1,480, 3,977 and 3,067), and the whole difference lies in the last layer, where f = 26.'
		},
		dropped: {
			title: 'Dropping cheaper paths',
			notice:
				'Discarding every board seen before, even when the new path to it is shorter, makes A* return 13 moves instead of 11.'
		},
		goals: {
			title: 'One start, three goals',
			notice:
				'The same board is 20 moves from one standard goal and 26 from another, and cannot reach the third at all.'
		},
		princeton: {
			title: 'Princeton COS 226',
			notice:
				'Blank last, and only the move that undoes the last one is discarded: 4 expansions and 10 nodes, as in the assignment.'
		},
		columbia: {
			title: 'Columbia CSMM.101x',
			notice:
				'Blank first, oldest first, no board twice: BFS, DFS and A* expand the course’s 54,094, 51,015 and 696 nodes.'
		},
		ecole42: {
			title: 'École 42',
			notice:
				'The goal is a spiral, so a board that reaches it on 3×3 can reach neither of the other standard goals.'
		}
	}
};
