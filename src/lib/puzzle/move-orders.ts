import { MOVE_LETTERS } from './moves.ts';

const permutations = (letters: string): string[] =>
	letters
		? [...letters].flatMap((first) =>
				permutations(letters.replace(first, '')).map((rest) => first + rest)
			)
		: [''];

export const MOVE_ORDERS = permutations(MOVE_LETTERS);
