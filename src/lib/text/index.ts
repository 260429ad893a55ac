import { kebabCase } from '../settings/schema.ts';
import type { en } from './en/index.ts';
import { describeProblem, type Problem } from './problem.ts';

export type { Problem };

/** The same entries with the same parameters, in any words. */
export type Translation<Original> = Original extends string
	? string
	: Original extends (...parameters: infer Parameters) => infer Words
		? (...parameters: Parameters) => Words extends string ? string : Words
		: { [Key in keyof Original]: Translation<Original[Key]> };

/** Every word of the lab. */
export type Dictionary = Translation<typeof en>;

export const problemIn = (text: Dictionary, problem: Problem) =>
	describeProblem(problem, text.problems, kebabCase);
