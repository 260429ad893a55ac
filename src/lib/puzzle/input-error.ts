/** What is wrong with some input, as a code with parameters, so that any language can word it. */
export interface Coded {
	readonly code: string;
}

export class InputError<Problem extends Coded = Coded> extends Error {
	override name = 'InputError';

	constructor(
		readonly problem: Problem,
		message = problem.code
	) {
		super(message);
	}
}

/** One wording for each code of a union of problems. */
export type Wordings<Problem extends Coded> = {
	[Code in Problem['code']]: (problem: Problem & { code: Code }) => string;
};

export function word<Problem extends Coded>(wordings: Wordings<Problem>, problem: Problem): string {
	const wording = wordings[problem.code as Problem['code']] as (problem: Problem) => string;
	return wording(problem);
}
