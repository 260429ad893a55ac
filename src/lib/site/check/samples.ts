import type { Written } from '../../settings/query.ts';

/** Outputs that show what a check can find, each under the name of what it holds. */
export const SAMPLES: Record<string, { settings: Written; output: string }> = {
	order: {
		settings: { algorithm: 'astar', heuristic: 'misplaced' },
		output: `Start: 283164705
Goal:  123804765
Expanding 283164705  g=0 h=4
Expanding 283104765  g=1 h=3
Expanding 283014765  g=2 h=3
Expanding 283140765  g=2 h=4
Expanding 203184765  g=2 h=3
Expanding 023184765  g=3 h=2
Expanding 123084765  g=4 h=1
Path: up, up, left, down, right
Time: 0.02 s`
	},
	count: {
		settings: {
			start: '618/402/735',
			goal: 'blank-first',
			algorithm: 'astar',
			heuristic: 'manhattan'
		},
		output: 'Nodes expanded: 696\nMax frontier: 402\nRunning time: 0.031 s'
	},
	solution: {
		settings: { start: '283/164/705', goal: 'spiral' },
		output: "Solved in 7 moves:\n['Up', 'Left', 'Right', 'Up', 'Left', 'Down', 'Right']"
	}
};
