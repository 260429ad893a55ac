import { excerpt, formatsFor } from '../formats.ts';

/** Sets Latin letters and digits apart from Chinese, where a name could be either: A* or 贪心. */
export const spaced = (text: string) =>
	text.replace(/\p{sc=Han}(?=[\w(])|[\w*)](?=\p{sc=Han})/gu, '$& ');

const plain = formatsFor('zh-Hans');

export const formats = {
	...plain,
	allOf: (items: readonly string[]) => spaced(plain.allOf(items)),
	anyOf: (items: readonly string[]) => spaced(plain.anyOf(items))
};
export const { number, roughly, exactly, briefly, percent, duration, allOf, anyOf } = formats;

/** Chinese has no “N× fewer”: a ratio is written as N 倍 or as 1/N, without the sign. */
export const factor = (ratio: number) => plain.times(ratio).slice(0, -1);

export const moves = (count: number) => `${number(count)} 步`;
export const nodes = (count: number) => `${number(count)} 个节点`;
export const tileName = (tile: number) => (tile ? `滑块 ${tile}` : '空格');

export const quoted = (text: string, most = 60) => `“${excerpt(text, most)}”`;
