import type { Cue } from './script.ts';

const on = (panels: string, rest: string) => `start=182/543/076&panels=${panels}&${rest}`;
const BOTH = 'astar:misplaced;astar:manhattan';

/** The shipped tour. It stays with one board, so that every count can be held against the last. */
export const INTRO = {
	state: { view: on('bfs', 'step=0&values=hidden') },
	moves: { view: on('bfs', 'step=0&values=hidden'), ask: 0, reveal: 'step=1' },
	tree: { view: on('bfs', 'step=3&values=hidden') },
	breadth: { view: on('bfs', 'step=6&values=hidden'), ask: 'next' },
	blind: { view: on('bfs', 'step=15&values=hidden'), ask: 2, reveal: 'step=end' },
	heuristic: { view: on('bfs', 'step=end&values=hidden') },
	misplaced: { view: on('greedy:misplaced', 'step=0'), ask: 'h' },
	greedy: { view: on('greedy:misplaced', 'step=3'), ask: 'next' },
	detour: { view: on('greedy:misplaced', 'step=8'), ask: 1, reveal: 'step=end' },
	astar: { view: on('astar:misplaced', 'step=1') },
	back: { view: on('astar:misplaced', 'step=5'), ask: 'next' },
	saving: { view: on('bfs;astar:misplaced', 'step=end') },
	admissible: { view: on('astar:misplaced', 'step=0'), ask: 1 },
	proof: { view: on('astar:misplaced', 'step=12'), witness: true },
	manhattan: { view: on('astar:manhattan', 'step=0'), ask: 'h' },
	dominates: { view: on(BOTH, 'step=1'), ask: 1 },
	race: { view: on(BOTH, 'autoplay=false'), ask: 2, reveal: 'autoplay=true&speed=40' },
	grey: { view: on(BOTH, 'step=end') },
	line: {
		view: on(BOTH, 'step=140&select=RUULDR&zoom=RUULDR,1'),
		ask: 0,
		reveal: 'step=end&zoom='
	},
	harder: { view: `start=724/506/831&goal=blank-first&panels=${BOTH}&step=end&layout=rings` },
	tripled: {
		view: on('astar:manhattan;astar:3*manhattan', 'step=1'),
		ask: 1,
		reveal: 'step=end'
	},
	summary: { view: on(BOTH, 'step=end') }
} as const satisfies Record<string, Cue>;
