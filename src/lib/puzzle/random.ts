import { scrambleBits } from './scramble-bits.ts';

/** Numbers from 0 up to 1. The same seed gives the same ones everywhere. */
export function seededRandom(seed: number): () => number {
	let counter = scrambleBits(seed);
	return () => {
		counter = (counter + 0x9e3779b9) | 0;
		return (scrambleBits(counter) >>> 0) / 2 ** 32;
	};
}

export const anyOf = <Item>(items: readonly Item[], random: () => number) =>
	items[Math.floor(random() * items.length)];
