import { MAX_SIDE, MIN_SIDE, type Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { readBoard } from '../puzzle/read/index.ts';

/** The values that a setting takes, for the message when it is given another. */
export type Takes =
	| { kind: 'one-of'; values: readonly string[] }
	| { kind: 'number'; whole: boolean; min: number; max: number; or?: string }
	| { kind: 'positive'; or?: string }
	| { kind: 'board'; or: readonly string[] }
	| { kind: 'move-order' }
	| { kind: 'panels'; max: number };

export interface Values<Value> {
	takes: Takes;
	/** Undefined for a value it does not take. A bad board throws, since there is more to say. */
	read(given: unknown): Value | undefined;
}

const asWord = (given: unknown) => String(given).trim().toLowerCase();

export const oneOf = <const Word extends string>(values: readonly Word[]): Values<Word> => ({
	takes: { kind: 'one-of', values },
	read: (given) => values[values.indexOf(asWord(given) as Word)]
});

export const truth: Values<boolean> = {
	takes: { kind: 'one-of', values: ['true', 'false'] },
	read: (given) => (/^(true|false|)$/.test(asWord(given)) ? asWord(given) !== 'false' : undefined)
};

function asNumber(given: unknown): number {
	if (typeof given === 'number') return given;
	return /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(asWord(given)) ? Number(given) : NaN;
}

export const between = (min: number, max: number, whole: boolean): Values<number> => ({
	takes: { kind: 'number', whole, min, max },
	read(given) {
		const value = asNumber(given);
		return value >= min && value <= max && !(whole && value % 1 !== 0) ? value : undefined;
	}
});

export const positive: Values<number> = {
	takes: { kind: 'positive' },
	read: (given) => (asNumber(given) > 0 ? asNumber(given) : undefined)
};

/** Also takes `word`, which stands for `meaning`. */
export const orWord = <Meaning>(
	numbers: Values<number>,
	word: string,
	meaning: Meaning
): Values<number | Meaning> => ({
	takes: { ...numbers.takes, or: word } as Takes,
	read: (given) => (asWord(given) === word || given === meaning ? meaning : numbers.read(given))
});

export const moveOrder: Values<string> = {
	takes: { kind: 'move-order' },
	read(given) {
		const letters = asWord(given).toUpperCase();
		return [...letters].sort().join('') === 'DLRU' ? letters : undefined;
	}
};

/** A board as text, as a `Board`, or as a flat or nested array. */
export type BoardInput = string | Board | readonly number[] | readonly (readonly number[])[];

export function boardOr<const Name extends string>(names: readonly Name[]): Values<Board | Name> {
	const named = oneOf(names);
	return {
		takes: { kind: 'board', or: names },
		read(given) {
			if (typeof given !== 'string') return readStructure(given);
			try {
				return named.read(given) ?? readBoard(given).board;
			} catch (error) {
				// Without digits it is a misspelt name rather than a board.
				if (error instanceof InputError && names.length > 0 && !/\p{N}/u.test(given)) return;
				throw error;
			}
		}
	};
}

function readStructure(given: unknown): Board | undefined {
	if (Array.isArray(given)) return readBoard(JSON.stringify(given)).board;
	const { rows, cols, cells } = Object(given) as Board;
	const isSide = (side: number) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
	if (!isSide(rows) || !isSide(cols) || cells?.length !== rows * cols) return;
	const tiles = Array.from(cells);
	if (tiles.every((_, tile) => tiles.includes(tile))) return { rows, cols, cells: tiles };
}
