import type { FormulaProblem } from '../heuristics/read-formula.ts';
import { word, type Wordings } from '../puzzle/input-error.ts';
import type { BoardProblem } from '../puzzle/read/index.ts';
import type { ShuffleProblem } from '../puzzle/shuffle.ts';
import type { SettingProblem } from '../settings/problems.ts';
import type { Takes } from '../settings/values.ts';

export type Problem = BoardProblem | FormulaProblem | ShuffleProblem | SettingProblem;

type Nested = Extract<
	Problem,
	{ code: 'bad-value' | 'bad-board' | 'bad-formula' | 'bad-list-entry' }
>;

/** A language's words for every problem. Settings come spelt as the user's door spells them. */
export interface ProblemWords extends Wordings<Exclude<Problem, Nested>> {
	takes: { [Kind in Takes['kind']]: (takes: Extract<Takes, { kind: Kind }>) => string };
	badValue(setting: string, given: string, takes: string): string;
	badBoard(setting: string, cause: string): string;
	badFormula(setting: string, cause: string): string;
	badListEntry(line: number, cause: string): string;
	inPanel(panel: number, problem: string): string;
}

export const describeTakes = (takes: Takes, words: ProblemWords) =>
	(words.takes[takes.kind] as (takes: Takes) => string)(takes);

/** `spell` writes a setting's name as its door does: `tieBreak` or `tie-break`. */
export function describeProblem(
	problem: Problem,
	words: ProblemWords,
	spell: (setting: string) => string
): string {
	const describe = (cause: Problem) => describeProblem(cause, words, spell);
	const wordings: Wordings<Problem> = {
		...words,
		'bad-value': ({ setting, given, takes }) =>
			words.badValue(setting, given, describeTakes(takes, words)),
		'bad-board': ({ setting, cause }) => words.badBoard(setting, describe(cause)),
		'bad-formula': ({ setting, cause }) => words.badFormula(setting, describe(cause)),
		'bad-list-entry': ({ line, cause }) => words.badListEntry(line, describe(cause))
	};
	if (!('setting' in problem)) return word(wordings, problem);
	const asWritten = problem.code === 'unknown-setting' || problem.code === 'misspelt-setting';
	const sentence = word(
		wordings,
		asWritten ? problem : { ...problem, setting: spell(problem.setting) }
	);
	return problem.panel === undefined ? sentence : words.inPanel(problem.panel + 1, sentence);
}
