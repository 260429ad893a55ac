import type { Cue } from './script.ts';

const on = (puzzle: string) => (panels: string, rest: string) =>
	`${puzzle}&panels=${panels}&${rest}`;
const easy = on('start=413/726/058&values=hidden');
const classic = on('start=283/164/705&goal=spiral');
const wandering = on('start=283/164/705&goal=spiral&move-order=DLRU');
const usual = on('start=182/543/076');
const textbook = on('start=724/506/831&goal=blank-first');
const hard = on('start=857/604/321');
const fifteen = on('start=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first');
const heavy = on('start=253/410/786&cost=tile');
const RACE = 'astar:misplaced;astar:manhattan';

/** The lessons of /learn/, under the names of their anchors. */
export const LESSONS = {
	states: {
		state: { view: easy('bfs', 'step=0') },
		expand: { view: easy('bfs', 'step=1'), ask: 1, reveal: 'step=3' },
		solution: { view: easy('bfs', 'step=end') },
		swapped: { view: easy('bfs', 'step=end'), ask: 1, reveal: 'start=123/456/870' }
	},
	blind: {
		breadth: { view: usual('bfs', 'step=6'), ask: 'next' },
		shortest: { view: wandering('bfs', 'step=end') },
		depth: { view: wandering('dfs', 'step=4'), ask: 2, reveal: 'step=end' },
		deepening: { view: wandering('ids', 'step=12'), ask: 0, reveal: 'panels=bfs;ids&step=end' }
	},
	greedy: {
		heuristic: { view: usual('bfs', 'step=0&values=hidden') },
		estimate: { view: usual('greedy:manhattan', 'step=0'), ask: 'h' },
		pick: { view: usual('greedy:manhattan', 'step=4'), ask: 'next' },
		detour: {
			view: usual('greedy:manhattan', 'step=8'),
			ask: 1,
			reveal: 'panels=bfs;greedy:manhattan&step=end'
		}
	},
	astar: {
		sum: { view: usual('greedy:misplaced', 'step=5') },
		pick: { view: usual('astar:misplaced', 'step=5'), ask: 'next' },
		lists: { view: classic('astar:misplaced', 'step=2&speed=1&explain=step') },
		tie: { view: classic('astar:misplaced', 'step=2'), ask: 'next' },
		end: { view: classic('astar:misplaced', 'step=end') }
	},
	race: {
		misplaced: { view: textbook('astar:misplaced', 'step=0'), ask: 'h' },
		dominates: { view: textbook(RACE, 'step=1') },
		guess: { view: textbook(RACE, 'step=12'), ask: 2, reveal: 'step=end' },
		line: { view: textbook(RACE, 'step=end&layout=rings') }
	},
	proof: {
		admissible: { view: usual('astar:manhattan', 'step=0') },
		witness: { view: usual('astar:manhattan', 'step=6&speed=2'), witness: true },
		longer: { view: usual('astar:manhattan', 'step=30&speed=2'), witness: true, ask: 1 },
		misled: {
			view: hard('astar:linear-conflict;astar:pairwise-conflict', 'step=8'),
			ask: 1,
			reveal: 'step=end'
		}
	},
	fifteen: {
		memory: { view: fifteen('astar:manhattan', 'step=end') },
		bound: { view: usual('idastar:manhattan', 'step=2'), ask: 1, reveal: 'step=4' },
		path: { view: fifteen('astar:manhattan;idastar:manhattan', 'step=end') },
		patterns: { view: fifteen('idastar:manhattan;idastar:pdb', 'step=end') }
	},
	bidirectional: {
		ends: { view: usual('bidirectional', 'step=6') },
		meet: { view: usual('bidirectional', 'step=14'), ask: 0, reveal: 'step=end' }
	},
	costs: {
		cost: { view: heavy('bfs', 'step=3') },
		pick: { view: heavy('ucs', 'step=3'), ask: 'next' },
		cheapest: { view: heavy('bfs', 'step=end'), ask: 1, reveal: 'panels=bfs;ucs' }
	},
	local: {
		climb: { view: usual('hill-climbing:manhattan', 'step=1'), ask: 2, reveal: 'step=end' },
		beam: { view: usual('beam:manhattan', 'step=end') },
		annealing: { view: usual('annealing:manhattan', 'step=40') }
	}
} as const satisfies Record<string, Record<string, Cue>>;

export type LessonName = keyof typeof LESSONS;
