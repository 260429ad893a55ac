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
export const { number, roughly, exactly, briefly, percent, share, duration, allOf, anyOf } =
	formats;

const factor = (ratio: number) => plain.times(ratio).slice(0, -1);

/** Chinese has no “N× fewer”. The rival's cost over one's own becomes 2 倍, 30% or 1/40. */
export function shareOfRival(gain: number): string {
	if (gain < 0.5) return `${factor(1 / gain)} 倍`;
	return gain < 10 ? percent(1 / gain) : `1/${factor(gain)}`;
}

export const moves = (count: number) => `${number(count)} 步`;
export const nodes = (count: number) => `${number(count)} 个节点`;
export const tileName = (tile: number) => (tile ? `滑块 ${tile}` : '空格');

export const quoted = (text: string, most = 60) => `“${excerpt(text, most)}”`;
