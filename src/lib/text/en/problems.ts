import { MAX_ESTIMATE } from '../../heuristics/expression.ts';
import { HEURISTIC_NAMES } from '../../heuristics/named.ts';
import { MAX_LISTED_CELLS } from '../../puzzle/limits.ts';
import { shapeOf } from '../notation.ts';
import type { ProblemWords } from '../problem.ts';
import { boardProblems } from './board-problems.ts';
import { anyOf, counted, number, quoted, roughly } from './formats.ts';

const FORMULA = 'max(misplaced, 2*manhattan)';
const orElse = (values: string, word?: string) => (word ? `${values}, or ${word}` : values);

export const problems: ProblemWords = {
	...boardProblems,
	takes: {
		'one-of': ({ values }) => anyOf(values),
		number: ({ whole, min, max, or }) =>
			orElse(
				`a ${whole ? 'whole ' : ''}number from ${min} ${max === Infinity ? 'up' : `to ${number(max)}`}`,
				or
			),
		positive: ({ or }) => orElse('a number above 0', or),
		board: ({ or }) => anyOf(['a board such as 724/506/831', ...or]),
		heuristic: ({ names }) => `${names.join(', ')}, or a formula such as ${FORMULA}`,
		'move-order': () => 'the letters U, D, L and R, once each, in any order',
		panels: ({ max }) => `1 to ${max} of algorithm[:heuristic][:setting=value…], joined by “;”`,
		text: () => 'a text that is not empty',
		node: () =>
			'a node by its moves or its name, such as ULD or n4, with 2: before it for the second panel',
		zoom: () => 'a node, a zoom from 0 to 1 and its place in the panel, such as ULD,1,0.5,0.5',
		answers: () => 'answers as practice writes them, such as 4:4,n0,3:4',
		size: () => 'rows and columns from 2 to 16, such as 3x3',
		solution: () =>
			'directions such as LURD or “left, up”, tile numbers such as 5 2 7, or a list of boards',
		depths: () => 'whole numbers and ranges, such as 6,8,10 or 2-24'
	},
	badValue: (setting, given, takes) => `${setting} cannot be ${quoted(given)}. It takes ${takes}.`,
	badBoard: (setting, cause) => `${setting} is not a board. ${cause}`,
	badFormula: (setting, cause) => `${setting} cannot be used. ${cause}`,
	badListEntry: (line, cause) => `The board at line ${number(line)} cannot be used. ${cause}`,
	inPanel: (panel, problem) => `Panel ${panel}: ${problem}`,

	'formula-too-long': ({ length, limit }) =>
		`The formula has ${number(length)} characters; the most is ${limit}.`,
	'formula-syntax': ({ formula }) =>
		`${quoted(formula)} is not a complete formula. Check its operators and brackets against ${FORMULA}.`,
	'formula-unknown': ({ part }) =>
		`A formula cannot use ${quoted(part)}. It takes numbers, + - * /, max, min and the names ${HEURISTIC_NAMES.join(', ')}. Within sum(…) it takes dx, dy, tile, sqrt and abs in place of the names.`,
	'formula-value': ({ formula, value, board }) =>
		`${quoted(formula)} ${Number.isFinite(value) ? `gives ${roughly(value)}` : 'has no finite value'} ${board ? `on the board ${board}` : 'at the goal, where each named heuristic is 0'}. An estimate must be from 0 to ${number(MAX_ESTIMATE)}.`,

	'too-large-for-exact': () =>
		`Exact distances are known only for boards of up to ${MAX_LISTED_CELLS} cells. Choose a smaller board, or a random walk.`,
	'no-board-that-far': ({ moves, farthest }) =>
		`No board is ${counted(moves, 'move')} from this goal. The farthest is ${farthest}.`,

	'board-too-large': ({ heuristic, mostCells, shape }) =>
		`The heuristic ${heuristic} takes boards of up to ${mostCells} cells, and this one is ${shapeOf(shape)}. linear-conflict works on any size.`,
	'needs-centre-blank': ({ heuristic }) =>
		`The heuristic ${heuristic} takes only 3×3 goals with the blank in the centre, such as spiral.`,
	'not-for-solver': ({ setting }) =>
		`In an experiment all solvers share the ${setting}, so one cannot have its own.`,
	'too-large-to-check': () => 'Every board can be checked only up to 3×3. Choose a smaller goal.',
	'missing-setting': ({ setting }) => `${setting} is missing.`,
	'unknown-setting': ({ setting, known }) =>
		`There is no setting ${quoted(setting)}. Use ${anyOf(known)}.`,
	'misspelt-setting': ({ setting, likely }) =>
		`There is no setting ${quoted(setting)}. Did you mean ${likely}?`,
	'not-for-algorithm': ({ setting, algorithm, given, takes }) =>
		takes.length > 0
			? `${setting} cannot be ${quoted(given)} for ${algorithm}. It takes ${anyOf(takes)}.`
			: `${algorithm} takes no ${setting}, but was given ${quoted(given)}.`,
	'not-for-practice': ({ setting, given, takes }) =>
		`To practise by hand, ${setting} cannot be ${quoted(given)}. It takes ${anyOf(takes)}.`,
	'shapes-differ': ({ start, goal }) =>
		`start is ${shapeOf(start)}, but goal is ${shapeOf(goal)}. They must be the same size.`,
	'starts-differ': ({ start, goal }) =>
		`The starts are ${shapeOf(start)}, but the goal is ${shapeOf(goal)}. They must be the same size.`,
	'not-options': ({ given }) =>
		`Options go in an object, as in solve({ start: '724/506/831' }), not as ${quoted(given)}.`,
	'number-for-board': ({ setting, given }) =>
		`${setting} cannot be the number ${given}. Give a board as a string, such as '724506831'.`,
	'too-many-runs': ({ runs, limit }) =>
		`That makes ${number(runs)} runs; the most is ${number(limit)}. Choose fewer starts or solvers.`
};
