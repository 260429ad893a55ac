import { word, type Wordings } from '../../puzzle/input-error.ts';
import type { BoardProblem } from '../../puzzle/read/index.ts';
import type { ShuffleProblem } from '../../puzzle/shuffle.ts';
import type { SettingProblem } from '../../settings/problems.ts';
import type { Takes } from '../../settings/values.ts';
import { boardProblems } from './board-problems.ts';
import { counted, listOf, number } from './numbers.ts';

export type Problem = BoardProblem | ShuffleProblem | SettingProblem;

const anyOf = (values: readonly string[]) => listOf(values, 'disjunction');
const quoted = (text: string) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

function valuesTaken(takes: Takes): string {
	switch (takes.kind) {
		case 'one-of':
			return anyOf(takes.values);
		case 'number': {
			const upTo = takes.max === Infinity ? 'up' : `to ${number(takes.max)}`;
			const range = `a ${takes.whole ? 'whole ' : ''}number from ${takes.min} ${upTo}`;
			return takes.or ? `${range}, or ${takes.or}` : range;
		}
		case 'positive':
			return takes.or ? `a number above 0, or ${takes.or}` : 'a number above 0';
		case 'board':
			return anyOf(['a board such as 724/506/831', ...takes.or]);
		case 'move-order':
			return 'the letters U, D, L and R, once each, in any order';
		case 'panels':
			return `1 to ${takes.max} of algorithm[:heuristic][:setting=value…], joined by “;”`;
	}
}

/** `spell` writes a setting's name as its door does: `tieBreak` or `tie-break`. */
export function describeProblem(problem: Problem, spell: (setting: string) => string): string {
	const wordings: Wordings<Problem> = {
		...boardProblems,
		'too-large-for-exact': () =>
			'An exact distance needs a board of at most 9 cells. Use a random walk on larger ones.',
		'no-board-that-far': ({ moves, farthest }) =>
			`No board is ${counted(moves, 'move')} from this goal. The farthest is ${farthest}.`,
		'bad-value': ({ setting, given, takes }) =>
			`${spell(setting)} cannot be ${quoted(given)}. It takes ${valuesTaken(takes)}.`,
		'bad-board': ({ setting, cause }) =>
			`${spell(setting)} is not a board. ${word(boardProblems, cause)}`,
		'missing-setting': ({ setting }) => `${spell(setting)} is missing.`,
		'unknown-setting': ({ setting, known }) =>
			`There is no setting ${quoted(setting)}. Use ${anyOf(known)}.`,
		'not-for-algorithm': ({ setting, algorithm, given, takes }) =>
			takes.length > 0
				? `${spell(setting)} cannot be ${quoted(given)} for ${algorithm}. It takes ${anyOf(takes)}.`
				: `${algorithm} takes no ${spell(setting)}, but was given ${quoted(given)}.`,
		'shapes-differ': ({ start, goal }) =>
			`start is ${start.rows}×${start.cols}, but goal is ${goal.rows}×${goal.cols}. They must be the same size.`
	};
	const panel = 'panel' in problem ? problem.panel : undefined;
	return (panel === undefined ? '' : `Panel ${panel + 1}: `) + word(wordings, problem);
}
