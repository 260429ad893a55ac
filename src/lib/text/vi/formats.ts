import { excerpt, formatsFor } from '../formats.ts';

export const formats = formatsFor('vi');
export const { number, roughly, exactly, briefly, percent, share, duration, allOf, anyOf } =
	formats;

/** In a sentence a ratio is written out, as in “ít hơn 2,5 lần”. */
export const times = (ratio: number) => formats.times(ratio).replace('×', ' lần');

export const moves = (count: number) => `${number(count)} nước`;
export const nodes = (count: number) => `${number(count)} nút`;
export const tileName = (tile: number) => `ô ${tile || 'trống'}`;

export const quoted = (text: string, most = 60) => `“${excerpt(text, most)}”`;
