import { HEURISTIC_NAMES, isNamed } from '../heuristics/named.ts';
import { checkFormula } from '../heuristics/read-formula.ts';
import { formatBoard, MAX_SIDE, MIN_SIDE, type Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { readBoard } from '../puzzle/read/index.ts';

/** The values that a setting takes, for the message when it is given another. */
export type Takes =
	| { kind: 'one-of'; values: readonly string[] }
	| { kind: 'number'; whole: boolean; min: number; max: number; or?: string }
	| { kind: 'positive'; or?: string }
	| { kind: 'board'; or: readonly string[] }
	| { kind: 'move-order' }
	| { kind: 'text' }
	| { kind: 'node' }
	| { kind: 'zoom' }
	| { kind: 'answers' }
	| { kind: 'size' }
	| { kind: 'solution' }
	| { kind: 'depths' }
	| { kind: 'heuristic'; names: readonly string[] }
	| { kind: 'panels'; max: number };

export interface Values<Value> {
	takes: Takes;
	/** Undefined for a value it does not take. A bad board or formula throws, since there is more to say. */
	read(given: unknown): Value | undefined;
	/** Needed where `String` does not give text that reads back. */
	write?(value: Value): string;
}

export const asWord = (given: unknown) => String(given).trim().toLowerCase();

export const oneOf = <const Word extends string>(values: readonly Word[]): Values<Word> => ({
	takes: { kind: 'one-of', values },
	read: (given) => values[values.indexOf(asWord(given) as Word)]
});

/** Also takes a language with its region or script, such as `zh-CN`. */
export const language = <const Word extends string>(values: readonly Word[]): Values<Word> => ({
	...oneOf(values),
	read: (given) => oneOf(values).read(asWord(given).split('-')[0])
});

/** For a text that has a reader of its own. */
export const anyText: Values<string> = {
	takes: { kind: 'text' },
	read: (given) => String(given) || undefined
};

export const truth: Values<boolean> = {
	takes: { kind: 'one-of', values: ['true', 'false'] },
	read: (given) => (/^(true|false|)$/.test(asWord(given)) ? asWord(given) !== 'false' : undefined)
};

const IN_THOUSANDS = /^[1-9]\d{0,2}([,._\s])\d{3}(\1\d{3})*$/;

function asNumber(given: unknown, isWhole = false): number {
	if (typeof given === 'number') return given;
	// A comma may be a decimal mark, except in “1,500”, which could as well be thousands.
	const text = asWord(given)
		.normalize('NFKC')
		.replace(IN_THOUSANDS, (grouped) => (isWhole ? grouped.replace(/\D/g, '') : grouped))
		.replace(/,(?!\d{3}$)/, '.');
	return /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : NaN;
}

export const between = (min: number, max: number, whole: boolean): Values<number> => ({
	takes: { kind: 'number', whole, min, max },
	read(given) {
		const value = asNumber(given, whole);
		return value >= min && value <= max && !(whole && value % 1 !== 0) ? value : undefined;
	}
});

export const whole = between(0, Infinity, true);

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
	read: (given) => (asWord(given) === word || given === meaning ? meaning : numbers.read(given)),
	write: (value) => (value === meaning ? word : String(value))
});

export const moveOrder: Values<string> = {
	takes: { kind: 'move-order' },
	read(given) {
		const letters = asWord(given).toUpperCase();
		return [...letters].sort().join('') === 'DLRU' ? letters : undefined;
	}
};

const ANY_NAME = `(${HEURISTIC_NAMES.join('|')})`;
const DIFFERENCE = new RegExp(`^${ANY_NAME}(-${ANY_NAME})+$`);

export const heuristic: Values<string> = {
	takes: { kind: 'heuristic', names: HEURISTIC_NAMES },
	read(given) {
		const formula = asWord(given);
		if (isNamed(formula)) return formula;
		// A lone word is a misspelt name rather than a formula.
		if (/^[a-z-]{0,60}$/.test(formula) && !DIFFERENCE.test(formula)) return;
		checkFormula(formula);
		return formula;
	}
};

/** A board as text, as a `Board`, or as a flat or nested array. */
export type BoardInput = string | Board | readonly number[] | readonly (readonly number[])[];

export function boardOr<const Name extends string>(names: readonly Name[]): Values<Board | Name> {
	const named = oneOf(names);
	return {
		takes: { kind: 'board', or: names },
		write: (value) => (typeof value === 'string' ? value : formatBoard(value)),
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
