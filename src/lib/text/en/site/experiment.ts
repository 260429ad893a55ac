import type { Wordings } from '../../../puzzle/input-error.ts';
import type { ListNote } from '../../../puzzle/read/puzzles.ts';
import type { Finding } from '../../../study/experiment/findings.ts';
import { heuristicName } from '../../heuristic-name.ts';
import { allOf, counted, duration, number, quoted, roughly, share, times } from '../formats.ts';
import { names } from '../names.ts';

const versus = (ratio: number, better: string, worse: string) =>
	ratio >= 1 ? `${times(ratio)} ${better}` : `${times(1 / ratio)} ${worse}`;

const heuristic = (name: string) => heuristicName(name, names.shortHeuristic);
const among = (ofAll: boolean) => (ofAll ? '' : ' of those that solved every start');
const judgedOn = (count: number, of: number) =>
	count === of
		? ''
		: `, on the ${counted(count, 'start')} that it solved and whose optimum is known`;
const alike = (count: number) =>
	count > 1 ? ` The list has ${counted(count - 1, 'more such case')}.` : '';

export const experiment = {
	intro:
		'Run several solvers on many starts, and get the table, the charts and the findings for a report.',
	presets: 'Start from',
	presetNames: {
		classic: 'The classic five',
		textbook: 'The textbook’s table',
		everything: 'All 8-puzzles',
		local: 'Local search',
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

	pairs: 'Pairs: each start is followed by its goal',
	reading: 'Reading…',
	listGoal: 'From the list',
	listGone: 'This long list was kept only in the browser where it was pasted. Paste it again.',
	notKept:
		'This browser does not let the page store anything, so a reload will lose the results and any long list.',
	seekingOptimum: 'seeking a shortest solution to compare with',
	skipped: (setting: string, solvers: string[]) =>
		`${setting} is skipped for ${allOf(solvers)}, which ${solvers.length === 1 ? 'has' : 'have'} no use for it.`,
	listNotes: {
		'number-dropped': ({ line, text, count }) =>
			`On line ${number(line)}, ${quoted(text, 24)} was dropped, as it is not one of the tiles.${alike(count)}`,
		'line-skipped': ({ line, text, count }) =>
			`Line ${number(line)}, ${quoted(text, 24)}, holds no board and was skipped.${alike(count)}`,
		'blank-guessed': ({ line, text, count }) =>
			`On line ${number(line)}, the blank of ${quoted(text, 40)} was put where no tile is.${alike(count)}`,
		'maybe-pairs': () =>
			'Both boards were read as starts. If the second is the goal, switch on Pairs.',
		'goals-skipped': () => 'The goals in the list were skipped, as a goal is set.'
	} as Wordings<ListNote>,

	soFar: ({ done, total }: { done: number; total: number }) =>
		`So far this covers ${number(done)} of ${counted(total, 'start')}.`,
	findingsTitle: 'Findings',
	findings: {
		cut: ({ done, total }) =>
			`The run was cut short: this covers ${number(done)} of ${counted(total, 'start')}, those that every solver finished.`,
		starts: ({ count, meanDepth, of }) =>
			count === of
				? `The ${counted(count, 'start is', 'starts are')} on average ${roughly(meanDepth)} moves from the goal.`
				: `A shortest solution is known for ${number(count)} of the ${number(of)} starts. It has ${roughly(meanDepth)} moves on average.`,
		fastest: ({ solver, ms, optimal, ofAll }) =>
			`${solver} was fastest${among(ofAll)}, at ${roughly(ms)} ms a board${optimal ? '' : ', though its solutions were not always optimal'}.`,
		'equally-fast': ({ solvers, ms, ofAll }) =>
			`${allOf(solvers)} were fastest${among(ofAll)}, at about the same time: from ${roughly(ms)} ms a board.`,
		'heuristic-gain': ({ algorithm, strong, weak, nodes, time }) =>
			`Within ${names.algorithm[algorithm]}, ${heuristic(strong)} expanded ${nodes === null ? 'about as many nodes as' : `${times(nodes)} fewer nodes than`} ${heuristic(weak)} and ${time === null ? 'took about the same time' : `ran ${versus(time, 'faster', 'slower')}`}.`,
		longer: ({ solver, found, best, count, of }) =>
			`The solutions of ${solver} were ${found < 2 * best ? `${share(found - best, best)} longer than` : `${times(found / best)} as long as`} the shortest: ${roughly(found)} moves against ${roughly(best)}${judgedOn(count, of)}.`,
		dearer: ({ solver, found, best, count, of }) =>
			`The solutions of ${solver} cost ${found < 2 * best ? `${share(found - best, best)} more than` : `${times(found / best)} as much as`} the cheapest: ${roughly(found)} against ${roughly(best)}${judgedOn(count, of)}.`,
		lucky: ({ solver, cheapest }) =>
			`${solver} found a ${cheapest ? 'cheapest' : 'shortest'} solution every time, which does not prove that it always will.`,
		stuck: ({ solver, solved, stuck, of }) =>
			`${solver} solved ${share(solved, of)} of the starts (${number(solved)} of ${number(of)}), and got stuck on ${number(stuck)}.`,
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
		cost: 'Cost',
		excess: 'Over optimum',
		branching: 'Branching'
	},
	solvedOf: (solved: number, runs: number) => `${number(solved)} of ${number(runs)} solved`,
	atLimit: (count: number) => `${number(count)} at a limit`,
	stuck: (count: number) => `${number(count)} stuck`,
	notes: {
		atLeast: 'Includes runs that stopped at a limit, so it is a lower bound.',
		solvedOnly: 'Of the starts that this solver solved, so not comparable with the others.',
		knownOnly: '“Over optimum” covers only the starts whose optimum is known.'
	},
	method:
		'A time is the least of several rounds, in which the solvers take turns, after a warm-up and without recording. Branching is the effective branching factor.',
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
	point: (solver: string, board: string, values: string) => `${solver} on ${board}: ${values}`
};
