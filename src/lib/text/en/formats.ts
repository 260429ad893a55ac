import { excerpt, formatsFor } from '../formats.ts';

// British lists have no comma before “and”.
export const formats = {
	...formatsFor('en'),
	allOf: formatsFor('en-GB').allOf,
	anyOf: formatsFor('en-GB').anyOf
};
export const { number, roughly, exactly, briefly, percent, share, times, duration, allOf, anyOf } =
	formats;

export const counted = (count: number, one: string, many = `${one}s`) =>
	`${number(count)} ${count === 1 ? one : many}`;

export const quoted = (text: string, most = 60) => `“${excerpt(text, most)}”`;
