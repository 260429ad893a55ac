import { counted, number } from './formats.ts';

const tileName = (tile: number) => (tile ? `tile ${tile}` : 'the blank');

export const explain = {
	title: 'Explain',
	close: 'Close the explanations',
	panel: 'Panel to explain',
	more: 'More ways to explain',
	tabs: { step: 'Step', node: 'Node', compare: 'Charts' },
	nothing: 'This panel has no search to explain.',
	beyondRecord: (step: number) => `Steps after ${number(step)} were not recorded.`,

	step: {
		code: 'Pseudocode',
		runs: 'runs in this step',
		discarded: 'Show discarded children',
		discardedLimit: (most: number) =>
			`Discarded children are shown only in trees of up to ${number(most)} nodes.`,
		nextLayer: 'Next f layer',
		nextIteration: 'Next iteration',
		empty: 'Empty',
		oldestFirst: 'oldest first',
		forgets: 'A deepening search keeps only its path, and forgets what it has expanded.',
		neighbours: (name: string) => `Neighbours of ${name}`,
		whoseH: (h: number) => `whose h is ${number(h)}`,
		wayBack: 'back'
	},

	node: {
		hint: 'Click a node in a tree or a list, or find one by its board.',
		find: 'Find a board',
		findExample: (board: string) => `Find a board, such as ${board}`,
		search: 'Find',
		notFoundYet: 'No panel has generated this board in the part recorded.',
		notFound: 'No panel has generated this board.',
		wrongSize: (given: string, shape: string) =>
			`That board is ${given}, but the search is on ${shape}.`,
		within: (panel: string) => `in ${panel}`,
		zoom: 'Zoom to it',
		generated: 'Generated at ',
		left: {
			expanded: 'expanded at ',
			replaced: 'replaced at ',
			cut: 'cut off at ',
			dropped: 'dropped at ',
			skipped: 'skipped after ',
			goal: 'ends the search at '
		},
		neverLeft: 'never expanded',
		notLeftYet: 'not expanded so far',
		stepLink: (step: number) => `step ${number(step)}`,
		path: (backward: boolean) => `Path from the ${backward ? 'goal' : 'start'}`,
		moves: (moves: number) => counted(moves, 'move'),
		elsewhere: 'The same board in the other panels',
		twin: (name: string, costs: string[]) => `has this board as ${name}, with ${costs.join(', ')}.`,
		neverReached: 'never reached this board.',
		notYetReached: 'has not reached this board in the part recorded.'
	},

	/** How h comes about. */
	working: {
		term: {
			tile: (tile: number, adds: number) => `${tileName(tile)} adds ${number(adds)}`,
			jump: (tile: number) => `${tileName(tile)} jumps into the blank, which adds 1`,
			centre: (tile: number, adds: number) =>
				`${tileName(tile)} is in the centre, which adds ${number(adds)}`,
			sequence: (tile: number, adds: number) =>
				`${tileName(tile)} is not followed clockwise by its successor, which adds ${number(adds)}`
		},
		conflict: (line: string, adds: number) => `a conflict in ${line} adds ${number(adds)}`,
		manhattan: (adds: number) => `Manhattan distance gives ${number(adds)}`,
		nothing: 'No tile adds anything',
		row: (row: number) => `row ${row + 1}`,
		column: (column: number) => `column ${column + 1}`,
		mirrored: 'Mirrored groups',
		groups: (shares: [tiles: number[], moves: number][]) =>
			shares
				.map(([tiles, moves]) => `tiles ${tiles.join(', ')} need ${counted(moves, 'move')}`)
				.join('; '),
		patternHelp:
			'A table holds the moves that each group of tiles needs on its own. h is the larger sum.'
	},

	compare: {
		highlight: 'Highlight nodes that one panel expanded and another did not',
		against: 'Compare with',
		byF: 'Nodes by f',
		byFKey: 'Solid: expanded. Pale: generated only. Replaced nodes are left out.',
		theorem:
			'With a consistent heuristic, A* must expand every node with f below the solution cost C*, ties decide at C*, and it expands none above. So a larger h wins, by lifting more nodes to C* and beyond.',
		bar: (f: string, expanded: number, generated: number) =>
			`f ${f}: ${number(expanded)} of ${number(generated)} expanded`,
		frontier: 'Frontier size by step',
		h: 'h by step',
		iterations: 'Nodes generated per iteration, by bound',
		iteration: (bound: number, generated: number) =>
			`bound ${number(bound)}: ${counted(generated, 'node')}`
	}
};
