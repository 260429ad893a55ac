import type { Wordings } from '../../../puzzle/input-error.ts';
import type { Finding } from '../../../study/experiment/findings.ts';
import { allOf, counted, duration, number, percent, roughly, times } from '../formats.ts';
import { names } from '../names.ts';

const versus = (ratio: number, better: string, worse: string) =>
	ratio >= 1 ? `${times(ratio)} ${better}` : `${times(1 / ratio)} ${worse}`;

export const experiment = {
	intro:
		'Run several solvers on many starts, and get the table, the charts and the findings for a report.',
	presets: 'Start from',
	presetNames: {
		classic: 'The classic five',
		textbook: 'The textbook’s table',
		everything: 'All 8-puzzles',
		fifteen: '15-puzzles'
	},
	solvers: 'Solvers',
	addSolver: 'Add solver',
	asText: 'Solvers as text',
	asTextHelp:
		'Here a solver can take a formula or settings of its own, as in astar:manhattan:weight=2.',
	starts: 'Starts',
	startKinds: {
		walk: 'Random walks from the goal',
		uniform: 'Uniform among solvable boards',
		depth: 'So many at each exact depth',
		list: 'My own list',
		all: 'Every solvable board'
	},
	count: 'How many',
	perDepth: 'At each depth',
	depths: 'Depths',
	boards: 'Paste or drop boards, one on each line',
	inSeconds: (label: string) => `${label} (s)`,
	more: 'Limits and conventions',
	run: 'Run',
	runs: (starts: number, solvers: number) =>
		`${counted(starts, 'start')} × ${counted(solvers, 'solver')}`,
	empty: 'Press Run. The results fill in here as they come.',
	progress: (done: number, total: number) => `${number(done)} of ${counted(total, 'run')}`,
	timeLeft: (ms: number) => `about ${duration(Math.ceil(ms / 1000) * 1000)} left`,
	waitingFor: (solvers: string[], seconds: number) =>
		`waiting for ${allOf(solvers)}; a search may take up to ${number(seconds)} s`,
	finished: (ms: number) => `done in ${duration(ms)}`,
	cancelled: 'cancelled',
	outdated: 'The settings have changed since these results. Press Run again.',

	findingsTitle: 'Findings',
	findings: {
		starts: ({ count, meanDepth }) =>
			`The ${counted(count, 'start is', 'starts are')} on average ${roughly(meanDepth)} moves from the goal.`,
		fastest: ({ solver, ms, shortest }) =>
			`${solver} was fastest, at ${roughly(ms)} ms a board${shortest ? '' : ', though its solutions were not always shortest'}.`,
		'equally-fast': ({ solvers, ms }) =>
			`${allOf(solvers)} were fastest, at about the same time: from ${roughly(ms)} ms a board.`,
		'manhattan-gain': ({ algorithm, nodes, time }) =>
			`Within ${names.algorithm[algorithm]}, Manhattan expanded ${nodes === null ? 'about as many nodes as' : `${versus(nodes, 'fewer', 'more')} nodes than`} misplaced tiles and ${time === null ? 'took about the same time' : `ran ${versus(time, 'faster', 'slower')}`}.`,
		longer: ({ solver, length, optimum }) =>
			length === optimum
				? `${solver} happened to find a shortest solution every time.`
				: `The solutions of ${solver} were ${percent(length / optimum - 1)} longer than the shortest: ${roughly(length)} moves against ${roughly(optimum)}.`,
		growth: ({ solver, factor }) =>
			`Each extra move of depth multiplied the nodes of ${solver} by about ${number(factor)}.`,
		limited: ({ solver, count }) =>
			`${solver} stopped at a limit in ${counted(count, 'run')}. Their costs so far are in its figures, marked ≥; its lengths are of the solved runs only.`,
		unsolvable: ({ count, firstPlaces }) =>
			`${counted(count, 'start')} cannot reach the goal (${count === 1 ? 'number' : 'numbers'} ${firstPlaces.join(', ')}${count > firstPlaces.length ? '…' : ''} in the list), and no figure includes ${count === 1 ? 'it' : 'them'}.`
	} as Wordings<Finding>,

	summary: 'Summary',
	solver: 'Solver',
	statistic: 'Statistic',
	statistics: { mean: 'mean', median: 'median', spread: 'std. dev.' },
	measures: {
		ms: 'Time (ms)',
		expanded: 'Expanded',
		generated: 'Generated',
		maxFrontier: 'Peak frontier',
		length: 'Length',
		excess: 'Over optimum',
		branching: 'Branching'
	},
	solvedOf: (solved: number, runs: number) => `${number(solved)} of ${number(runs)} solved`,
	atLimit: (count: number) => `${number(count)} at a limit`,
	method:
		'Times are taken after a warm-up, without recording, and short runs are repeated. Branching is the effective branching factor.',
	sampled: (interval: number) => `One start in ${number(interval)} is timed.`,
	byDepth: 'Means by solution depth',
	depth: 'Depth',
	startCount: 'Starts',
	raw: 'Every run (CSV)',

	charts: {
		cost: 'Cost by solution depth',
		time: 'Time by solver',
		versus: 'Solver against solver',
		depths: 'How far the starts are'
	},
	measure: 'Measure',
	boxHelp: 'Each box spans the middle half of the runs, with a line at the median.',
	lowerBound: 'Stopped at a limit: a lower bound',
	across: 'Across',
	up: 'Up',
	depthAxis: 'Moves in a shortest solution',
	pointHelp:
		'Click a point to open its board in the lab. In a chart, the arrow keys choose a point and Enter opens it.',
	point: (solver: string, board: string, values: string) => `${solver} on ${board}: ${values}`,
	saveChart: (title: string) => `Save as SVG: ${title}`
};
