import type { en } from './en/index.ts';

export type { Problem } from './problem.ts';

/** The same entries with the same parameters, in any words. */
export type Translation<Original> = Original extends string
	? string
	: Original extends (...parameters: infer Parameters) => infer Words
		? (...parameters: Parameters) => Words extends string ? string : Words
		: { [Key in keyof Original]: Translation<Original[Key]> };

/** Every word of the lab. */
export type Dictionary = Translation<typeof en>;
