import { kebabCase, type Language } from '../settings/schema.ts';
import { en } from './en/index.ts';
import { describeProblem, type Problem } from './problem.ts';
import { vi } from './vi/index.ts';
import { zh } from './zh/index.ts';

export type { Problem };

/** The same entries with the same parameters, in any words. */
export type Translation<Original> = Original extends string
	? string
	: Original extends (...parameters: infer Parameters) => infer Words
		? (...parameters: Parameters) => Words extends string ? string : Words
		: { [Key in keyof Original]: Translation<Original[Key]> };

/** Every word of the lab. */
export type Dictionary = Translation<typeof en>;

export const DICTIONARIES: Record<Language, Dictionary> = { en, vi, zh };

export const problemIn = (text: Dictionary, problem: Problem) =>
	describeProblem(problem, text.problems, kebabCase);
