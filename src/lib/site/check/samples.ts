/** For each check, settings and a text that show what it can find. */
export const SAMPLES = {
	solution: {
		settings: { start: '283/164/705', goal: 'spiral' },
		text: 'up, left, right, up, left, down, right'
	},
	count: {
		settings: {
			start: '618/402/735',
			goal: 'blank-first',
			algorithm: 'astar',
			heuristic: 'manhattan',
			duplicates: undefined,
			expanded: '696'
		},
		text: ''
	},
	order: {
		settings: {
			start: '283/164/705',
			goal: 'spiral',
			algorithm: 'astar',
			heuristic: 'misplaced',
			duplicates: undefined
		},
		text: '283/164/705\n283/104/765\n283/014/765\n283/140/765\n203/184/765'
	}
};
