/** What a search can have wrong with it, as opposed to what one answer can. */
export const CAUSES = [
	'blank-counted',
	'pairwise-conflict',
	'h-for-another-goal',
	'h-too-high',
	'g-left-out',
	'cheaper-path-dropped',
	'row-wrap'
] as const;

export type Cause = (typeof CAUSES)[number];

export type Mistake =
	| Cause
	| 'illegal-move'
	| 'goal-not-reached'
	| 'not-shortest'
	| 'wrong-order'
	| 'wrong-g'
	| 'wrong-h'
	| 'wrong-f'
	| 'no-answer';

export const isCause = (mistake: Mistake): mistake is Cause => CAUSES.includes(mistake as Cause);

/** What one piece of evidence shows. */
export interface Finding {
	mistake: Mistake;
	/** If not, a correct program might have printed the same. */
	proven: boolean;
}

export function sortOut(findings: Finding[]): { mistakes: Mistake[]; suspicions: Mistake[] } {
	const named = (some: Finding[]) => [...new Set(some.map(({ mistake }) => mistake))];
	const mistakes = named(findings.filter(({ proven }) => proven));
	return { mistakes, suspicions: named(findings).filter((code) => !mistakes.includes(code)) };
}
