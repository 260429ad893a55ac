import type { Shape } from '../../board.ts';
import { endOf, isArrow, type Item } from './items.ts';

export const NO_TILE = -1;

/** What may be one cell of a board. */
export interface Cell {
	readonly tile: number;
	readonly from: number;
	readonly to: number;
}

const SIGN = /^(?:[a-z#?@·•.]|_+|--?|-1|\*\*?|xx|(["']) ?\1|none|null|nil|nan|blank|empty)$/i;

export const isSign = (text: string) => SIGN.test(text);

/** Whatever might stand for the blank among these items, likeliest first. */
export function* signsIn(items: Item[], size: number): Generator<string> {
	yield '0';
	const names = (at: number) => items[at].kind === 'word' && /^[=:(]$/.test(items[at + 1]?.text);
	yield* new Set(
		items.filter(({ text }, at) => isSign(text) && !names(at)).map(({ text }) => text)
	);
	const highest = String(size);
	if (items.some(({ text }) => text.includes(highest))) yield highest;
}

const hasNoRepeat = (digits: string) => !/(.).*\1/.test(digits);

/** The cells of a line, with `sign` as the blank, in stretches between words, colons and arrows. */
export function stretchesOf(items: Item[], sign: string, { rows, cols }: Shape): Cell[][] {
	const size = rows * cols;
	const blank = Number(sign);
	const tileOf = (value: number) =>
		value === blank ? 0 : value > 0 && value < size && Number.isInteger(value) ? value : NO_TILE;
	const stretches: Cell[][] = [];
	let cells: Cell[] = [];
	let wordEnd = -1;
	for (const item of items) {
		const { kind, text, at } = item;
		if (text === sign) cells.push({ tile: 0, from: at, to: endOf(item) });
		else if (kind === 'number') {
			const isPadded = cols > 2 && text.length === 2 && text[0] === '0';
			const isRun = size <= 10 && text.length > 1 && !isPadded && !text.includes('.');
			// As in “h1” or “n12”, a short number that is joined to a word belongs to it.
			if (at === wordEnd && text.length < cols) continue;
			if (isRun && hasNoRepeat(text))
				for (let index = 0; index < text.length; index++)
					cells.push({ tile: tileOf(+text[index]), from: at + index, to: at + index + 1 });
			else cells.push({ tile: tileOf(+text), from: at, to: endOf(item) });
		} else if (kind === 'word' || text === ':' || text === '=' || isArrow(item)) {
			if (kind === 'word') wordEnd = endOf(item);
			if (cells.length > 0) stretches.push(cells);
			cells = [];
		}
	}
	if (cells.length > 0) stretches.push(cells);
	return stretches;
}

/** Whether `size` cells from `first` on hold each tile once. */
export function holdsBoard(cells: Cell[], size: number, first = 0): boolean {
	if (first + size > cells.length) return false;
	const seen = new Array<boolean>(size);
	for (let index = first; index < first + size; index++) {
		const { tile } = cells[index];
		if (tile === NO_TILE || seen[tile]) return false;
		seen[tile] = true;
	}
	return true;
}

export const touch = (left?: Cell, right?: Cell) => left !== undefined && left.to === right?.from;

/** A board's cells as they were found, on one line or on each of several. */
export interface Sighting {
	parts: { line: number; cells: Cell[] }[];
	sign: string;
	/** Numbers beside it that no word or colon sets apart. */
	dropped: string[];
	/** A row stopped early, so the blank is at its end only if no spaces were lost. */
	unsure?: boolean;
}
