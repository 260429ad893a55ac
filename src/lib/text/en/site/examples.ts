import type { Figures } from '../../../study/figures.ts';
import { number, percent } from '../formats.ts';

const EIGHT_PUZZLES = 181_440;

/** `notice` gets the figures of the example's panels, in order. */
const entry = (title: string, notice: (panels: Figures[]) => string) => ({ title, notice });

export const examples = {
	intro: 'Each example is a plain link to the lab, which you can copy into your own notes.',
	groups: {
		classics: 'Classic boards',
		algorithms: 'How the algorithms differ',
		local: 'Local search',
		heuristics: 'Other heuristics',
		details: 'Details that change the counts',
		courses: 'Course conventions'
	},
	entries: {
		classic: entry(
			'The classic tree: 283/164/705',
			([misplaced, manhattan]) =>
				`The tree that textbooks draw, small enough to check by hand: misplaced tiles expands ${misplaced.expanded} nodes, and Manhattan goes straight to the goal in ${manhattan.expanded}.`
		),
		textbook: entry(
			'724/506/831',
			([misplaced, manhattan]) =>
				`Russell and Norvig’s board takes ${manhattan.length} moves; Manhattan finds them in ${number(manhattan.expanded)} expansions, where misplaced tiles needs ${number(misplaced.expanded)}.`
		),
		handout: entry(
			'157/236/408',
			([misplaced, manhattan]) =>
				`Both searches find ${manhattan.length} moves, but the weaker estimate starts at f = ${misplaced.h} rather than ${manhattan.h}, and has more layers to work through.`
		),
		hardest: entry(
			'The hardest boards: 867/254/301',
			([misplaced]) =>
				`No 8-puzzle needs more than these ${misplaced.length} moves, and here misplaced tiles expands ${percent(misplaced.expanded / EIGHT_PUZZLES)} of the solvable boards.`
		),
		otherHardest: entry(
			'The hardest boards: 647/850/321',
			([{ length }]) =>
				`The only other ${length}-move board is the first one mirrored along its diagonal, with the tiles renamed to match.`
		),
		fifteen: entry(
			'A 15-puzzle',
			([manhattan, pdb]) =>
				`For the same ${pdb.length} moves, IDA* generates ${number(manhattan.generated)} nodes with Manhattan and ${number(pdb.generated)} with a pattern database.`
		),
		greedy: entry(
			'Greedy is quick and wasteful',
			([greedy, astar]) =>
				`Ignoring g, greedy search finishes first, but takes ${greedy.length} moves where A* takes ${astar.length}.`
		),
		dfs: entry(
			'DFS gets lost',
			([dfs, bfs]) =>
				`The goal is ${bfs.length} moves away, yet DFS makes ${number(dfs.expanded)} expansions and goes ${number(dfs.maxDepth)} deep before it comes back for it; BFS makes ${bfs.expanded}.`
		),
		ids: entry(
			'IDS repeats its work',
			([ids, bfs]) =>
				`Each iteration grows the tree again from the start, so IDS generates ${number(ids.generated)} nodes to BFS’s ${number(bfs.generated)}, but never holds more than ${ids.maxFrontier}.`
		),
		bidirectional: entry(
			'Meeting in the middle',
			([bfs, both]) =>
				`Two shallow trees are smaller than one deep one: for the same ${both.length} moves, BFS expands ${number(bfs.expanded)} nodes and bidirectional search ${number(both.expanded)}.`
		),
		costs: entry(
			'Shortest is not cheapest',
			([bfs, ucs]) =>
				`When a move costs the number on its tile, BFS returns ${bfs.length} moves that cost ${bfs.cost}, and uniform-cost search ${ucs.length} moves that cost ${ucs.cost}.`
		),
		stuck: entry(
			'Hill climbing gets stuck',
			([climb]) =>
				`After ${climb.expanded} expansions every neighbour has a higher h, though the goal is still far away.`
		),
		escapes: entry(
			'Restarts and annealing',
			([restarts, annealing]) =>
				`Both accept worse boards and so get out, by long ways: ${number(restarts.length)} moves with random restarts, and ${number(annealing.length)} with annealing.`
		),
		beam: entry(
			'How wide a beam?',
			([narrow, usual, wide]) =>
				`Here a wider beam finds a shorter way: ${narrow.length}, ${usual.length} and ${wide.length} moves. Only a beam that drops nothing is sure of the shortest.`
		),
		gaschnig: entry(
			'Gaschnig’s heuristic',
			([misplaced, gaschnig, manhattan]) =>
				`Letting any tile jump into the blank gives a slightly better estimate than misplaced tiles: ${misplaced.expanded} expansions become ${gaschnig.expanded}, where Manhattan needs ${manhattan.expanded}.`
		),
		nilsson: entry(
			'Nilsson’s sequence score',
			([manhattan, nilsson]) =>
				`It cuts ${manhattan.expanded} expansions to ${nilsson.expanded}, but guarantees nothing: it puts this board at ${nilsson.h}, where ${manhattan.length} moves are enough.`
		),
		invented: entry(
			'A heuristic of your own',
			([manhattan, squared]) =>
				`Squaring each tile’s distance cuts ${manhattan.expanded} expansions to ${squared.expanded}. It can overestimate, so on other boards it misses the shortest way.`
		),
		heaps: entry(
			'Python’s heap and Java’s',
			([python, java]) =>
				`A heap that compares f alone breaks ties by its own shape, so the same A* expands ${number(python.expanded)} nodes in Python and ${number(java.expanded)} in Java.`
		),
		closed: entry(
			'Where the closed list is checked',
			([both, children]) =>
				`Checking both children and the node taken gives ${number(both.expanded)} expansions. Checking only children lets waiting copies be expanded again, and gives ${number(children.expanded)}.`
		),
		ties: entry(
			'Tie-breaks side by side',
			([lowH, fifo, lifo]) =>
				`One heuristic, three counts (${number(lowH.expanded)}; ${number(fifo.expanded)}; ${number(lifo.expanded)}), and the whole difference lies in the last layer, where f = ${lowH.length}.`
		),
		dropped: entry(
			'Dropping cheaper paths',
			([dropping, keeping]) =>
				`Discarding every board seen before, even when the new path to it is shorter, makes A* return ${dropping.length} moves instead of ${keeping.length}.`
		),
		goals: entry(
			'One start, three goals',
			([last, first]) =>
				`The same board is ${last.length} moves from one standard goal and ${first.length} from another, and cannot reach the third at all.`
		),
		princeton: entry(
			'Princeton COS 226',
			([, manhattan]) =>
				`Blank last, and only the move that undoes the last one is discarded: ${manhattan.expanded} expansions and ${manhattan.generated} nodes, as in the assignment.`
		),
		columbia: entry(
			'Columbia CSMM.101x',
			([bfs, dfs, astar]) =>
				`Blank first, oldest first, no board twice: BFS, DFS and A* expand the course’s ${number(bfs.expanded)}, ${number(dfs.expanded)} and ${number(astar.expanded)} nodes.`
		),
		ecole42: entry(
			'École 42',
			() =>
				'The goal is a spiral, so a board that reaches it on 3×3 can reach neither of the other standard goals.'
		)
	}
};
