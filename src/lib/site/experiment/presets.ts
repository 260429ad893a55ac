import type { Written } from '../../settings/query.ts';
import type { experiment } from '../../text/en/site/experiment.ts';

export const PRESETS: Record<keyof typeof experiment.presetNames, Written> = {
	classic: {},
	textbook: {
		panels: 'bfs;astar:misplaced;astar:manhattan',
		starts: 'depth',
		depths: '6,8,10,12,14,16,18,20,22,24,26,28',
		count: '100',
		goal: 'blank-first'
	},
	everything: { panels: 'astar:manhattan', starts: 'all' },
	local: {
		panels: 'hill-climbing;hill-climbing:restarts=500;beam;annealing;astar',
		starts: 'uniform',
		count: '100'
	},
	fifteen: {
		panels: 'idastar:pdb;astar:linear-conflict:weight=2;greedy:linear-conflict',
		starts: 'uniform',
		size: '4x4',
		count: '20'
	}
};
