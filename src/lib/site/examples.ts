import type { examples } from '../text/en/site/examples.ts';

type Text = typeof examples;
export type ExampleName = keyof Text['entries'];

/** The gallery: each example's link, by group. */
export const EXAMPLES: Record<keyof Text['groups'], Partial<Record<ExampleName, string>>> = {
	classics: {
		classic: '?start=283/164/705&goal=spiral&move-order=LURD&tie-break=fifo',
		textbook: '?start=724/506/831&goal=blank-first',
		handout: '?start=157/236/408',
		hardest: '?start=867/254/301',
		otherHardest: '?start=647/850/321',
		fifteen:
			'?start=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first&move-order=ULRD&panels=idastar:manhattan;idastar:pdb'
	},
	algorithms: {
		greedy: '?start=724/506/831&goal=blank-first&panels=greedy:manhattan;astar:manhattan',
		dfs: '?start=125/340/678&goal=blank-first&panels=dfs;bfs',
		ids: '?start=283/164/705&goal=spiral&panels=ids;bfs',
		bidirectional: '?start=182/543/076&panels=bfs;bidirectional',
		costs: '?start=253/410/786&cost=tile&panels=bfs;ucs'
	},
	local: {
		stuck: '?start=182/543/076&panels=hill-climbing:manhattan&step=end&explain=step',
		escapes:
			'?start=182/543/076&panels=hill-climbing:manhattan:restarts=1000;annealing:manhattan&explain=compare',
		beam: '?start=182/543/076&panels=beam:beam-width=1;beam:beam-width=3;beam:beam-width=30'
	},
	heuristics: {
		gaschnig: '?start=182/543/076&panels=astar:misplaced;astar:gaschnig;astar:manhattan',
		nilsson: '?start=216/408/753&goal=spiral&panels=astar:manhattan;astar:nilsson',
		invented: '?start=182/543/076&panels=astar:manhattan;astar:sum(dx*dx%2Bdy*dy)'
	},
	details: {
		ties: '?start=724/506/831&goal=blank-first&panels=astar:tie-break=low-h;astar:tie-break=fifo;astar:tie-break=lifo',
		heaps:
			'?start=724/506/831&goal=blank-first&panels=astar:tie-break=heap;astar:tie-break=java-heap',
		closed:
			'?start=724/506/831&goal=blank-first&tie-break=fifo&panels=astar:duplicates=closed;astar:duplicates=closed-children',
		dropped:
			'?start=405/231/678&goal=blank-first&tie-break=fifo&panels=astar:duplicates=first;astar:duplicates=cheapest',
		goals:
			'?start=724/506/831&panels=astar:goal=blank-last;astar:goal=blank-first;astar:goal=spiral'
	},
	courses: {
		princeton: '?start=013/425/786&tie-break=fifo&duplicates=parent',
		columbia:
			'?start=618/402/735&goal=blank-first&tie-break=fifo&duplicates=first&panels=bfs;dfs;astar:manhattan',
		ecole42: '?start=326/140/875&goal=spiral'
	}
};

export const EXAMPLE_LINKS: Record<ExampleName, string> = Object.assign(
	{},
	...Object.values(EXAMPLES)
);
