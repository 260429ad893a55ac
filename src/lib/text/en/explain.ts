import { counted, number } from './formats.ts';

export const explain = {
	title: 'Explain',
	close: 'Close the explanations',
	panel: 'Panel to explain',
	nothing: 'This panel has no search to explain.',
	beyondRecord: (step: number) => `Steps after ${number(step)} were not recorded.`,

	step: {
		title: 'Why this node',

		code: 'Pseudocode',
		runs: 'runs in this step',
		ghosts: 'Show discarded children',
		ghostsLimit: (most: number) => `They are shown only in trees of up to ${number(most)} nodes.`,
		nextLayer: 'Next f layer',
		nextIteration: 'Next iteration'
	},

	lists: {
		title: 'OPEN and CLOSED',
		open: 'OPEN',
		closed: 'CLOSED',
		openOrder: 'next first',
		closedOrder: 'latest first',
		path: 'Path held',
		pathOrder: 'deepest first',
		expanded: 'Expanded',
		deepening: 'A deepening search keeps only its path, and forgets what it has expanded.',
		empty: 'Empty'
	},

	node: {
		title: 'Inspect a node',
		hint: 'Click a node in a tree or a list, or find one by its board.',
		find: 'Find a board',
		findExample: 'Find a board, such as 123/405/678',
		search: 'Find',
		notFoundYet: 'No panel has generated this board in the part recorded.',
		notFound: 'No panel has generated this board.',
		wrongSize: (given: string, shape: string) =>
			`That board is ${given}, but the search is on ${shape}.`,
		within: (panel: string) => `in ${panel}`,
		zoom: 'Zoom to it',
		generated: 'Generated at',
		left: {
			expanded: 'expanded at',
			replaced: 'replaced at',
			cut: 'cut off at',
			goal: 'found to be the goal at'
		},
		neverLeft: 'never expanded',
		notLeftYet: 'not expanded so far',
		stepLink: (step: number) => `step ${number(step)}`,
		total: (heuristic: string, h: number) => `${heuristic}: ${number(h)}`,
		tileCosts: (costs: [tile: number, cost: number][]) =>
			costs
				.map(([tile, cost]) => `${tile ? `tile ${tile}` : 'the blank'} adds ${number(cost)}`)
				.join(', ') || 'Every tile is home',
		conflicts: (lines: [line: string, adds: number][]) =>
			lines.map(([line, adds]) => `${line} adds ${adds}`).join(', ') || 'No conflicts',
		row: (row: number) => `row ${row + 1}`,
		column: (column: number) => `column ${column + 1}`,
		mirrored: 'Mirrored groups',
		groups: (shares: [tiles: number[], moves: number][]) =>
			shares
				.map(([tiles, moves]) => `tiles ${tiles.join(', ')} need ${counted(moves, 'move')}`)
				.join('; '),
		patternHelp:
			'A table holds the moves that each group of tiles needs on its own. h is the larger sum.',
		path: (moves: number) => `Path from the start: ${counted(moves, 'move')}`,
		start: 'Start',
		elsewhere: 'The same board in the other panels',
		twin: (name: string, costs: string[]) => `has this board as ${name}, with ${costs.join(', ')}.`,
		neverReached: 'never reached this board.',
		notYetReached: 'has not reached this board in the part recorded.'
	},

	compare: {
		title: 'Why this heuristic',
		highlight: 'Highlight nodes that one panel expanded and another did not',
		against: 'Compare with',
		byF: 'Nodes by f',
		byFKey: 'Solid: expanded. Pale: generated only.',
		theorem:
			'With a consistent heuristic and default settings, A* must expand every node with f below the solution cost C*, ties decide at C*, and it expands none above. So a larger h wins, by lifting more nodes to C* and beyond. Manhattan is never smaller than misplaced tiles.',
		bar: (f: string, expanded: number, generated: number) =>
			`f ${f}: ${number(expanded)} of ${number(generated)} expanded`,
		frontier: 'Frontier size by step',
		frontierNow: (name: string, size: number) => `${name}: ${number(size)}`,
		iterations: 'Nodes generated per iteration, by bound',
		iteration: (bound: number, generated: number) =>
			`bound ${number(bound)}: ${counted(generated, 'node')}`
	}
};
