import type { HeuristicName } from '../../heuristics/index.ts';
import type { Shape } from '../../puzzle/board.ts';
import type { GoalName } from '../../puzzle/goals.ts';
import { addsGAndH, type Algorithm } from '../../search/task.ts';
import type { STATUSES, Trace } from '../../trace/trace.ts';
import { number } from './numbers.ts';

export const names = {
	algorithm: {
		bfs: 'BFS',
		ucs: 'Uniform-cost',
		dfs: 'DFS',
		ids: 'IDS',
		greedy: 'Greedy',
		astar: 'A*',
		idastar: 'IDA*'
	} satisfies Record<Algorithm, string>,
	heuristic: {
		misplaced: 'Misplaced tiles',
		manhattan: 'Manhattan distance'
	} satisfies Record<HeuristicName, string>,
	shortHeuristic: { misplaced: 'Misplaced', manhattan: 'Manhattan' } satisfies Record<
		HeuristicName,
		string
	>,
	goal: {
		'blank-last': 'Blank last',
		'blank-first': 'Blank first',
		spiral: 'Spiral'
	} satisfies Record<GoalName, string>,
	status: {
		waiting: 'frontier',
		expanded: 'expanded',
		replaced: 'replaced',
		cut: 'cut off',
		goal: 'goal'
	} satisfies Record<(typeof STATUSES)[number], string>,
	move: ['Up', 'Down', 'Left', 'Right'],
	shape: ({ rows, cols }: Shape) => `${rows}×${cols}`,
	panel: (index: number) => `Panel ${index + 1}`,
	node: (place: number) => `n${place}`,

	/** How a node's f comes about. */
	sum(trace: Trace, node: number): string {
		const { algorithm, weight } = trace.task;
		const [g, h] = [number(trace.nodes.g[node]), number(trace.nodes.h[node])];
		if (!addsGAndH(algorithm)) return algorithm === 'greedy' ? `h=${h}` : `g=${g}`;
		return `${g}+${weight === 1 ? '' : `${weight}·`}${h}=${number(trace.f(node))}`;
	}
};
