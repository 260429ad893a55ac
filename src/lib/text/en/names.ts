import type { HeuristicName } from '../../heuristics/named.ts';
import type { GoalName } from '../../puzzle/goals.ts';
import type { Algorithm, AlgorithmGroup } from '../../search/algorithms/index.ts';
import type { STATUSES } from '../../trace/trace.ts';
import { notationFor } from '../notation.ts';
import { formats } from './formats.ts';

export const names = {
	...notationFor(formats),
	algorithm: {
		bfs: 'BFS',
		ucs: 'Uniform-cost',
		dfs: 'DFS',
		ids: 'IDS',
		bidirectional: 'Bidirectional',
		greedy: 'Greedy',
		astar: 'A*',
		idastar: 'IDA*',
		'hill-climbing': 'Hill climbing',
		beam: 'Beam',
		annealing: 'Annealing'
	} satisfies Record<Algorithm, string>,
	group: { uninformed: 'Uninformed', informed: 'Informed', local: 'Local search' } satisfies Record<
		AlgorithmGroup,
		string
	>,
	heuristic: {
		misplaced: 'Misplaced tiles',
		manhattan: 'Manhattan distance',
		euclidean: 'Euclidean distance',
		'linear-conflict': 'Linear conflict',
		pdb: 'Pattern database',
		perfect: 'True distance',
		gaschnig: 'Gaschnig’s jumps',
		nilsson: 'Nilsson’s sequence',
		'misplaced-with-blank': 'Misplaced with blank (a fault)',
		'manhattan-with-blank': 'Manhattan with blank (a fault)',
		'pairwise-conflict': 'Pairwise conflict (a fault)'
	} satisfies Record<HeuristicName, string>,
	shortHeuristic: {
		misplaced: 'Misplaced',
		manhattan: 'Manhattan',
		euclidean: 'Euclidean',
		'linear-conflict': 'Linear conflict',
		pdb: 'PDB',
		perfect: 'Perfect',
		gaschnig: 'Gaschnig',
		nilsson: 'Nilsson',
		'misplaced-with-blank': 'Misplaced with blank',
		'manhattan-with-blank': 'Manhattan with blank',
		'pairwise-conflict': 'Pairwise conflict'
	} satisfies Record<HeuristicName, string>,
	formula: 'Formula…',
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
		goal: 'goal',
		dropped: 'dropped',
		skipped: 'skipped'
	} satisfies Record<(typeof STATUSES)[number], string>,
	move: ['Up', 'Down', 'Left', 'Right'],
	panel: (index: number) => `Panel ${index + 1}`
};
