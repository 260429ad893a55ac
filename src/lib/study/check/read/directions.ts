import { MOVE_LETTERS } from '../../../puzzle/moves.ts';
import { endOf, isNumber, isWord, type Item } from '../../../puzzle/read/scan/items.ts';

/** One move as it is written: a direction, or a number. */
export interface Written {
	value: number;
	item: Item;
	/** Digits that are joined to it, as in `R2`, `2R` or `left5`. */
	before?: number;
	after?: number;
}

/** Finds the moves on a line in one notation. */
export type Notation = (items: Item[]) => Written[];

const WORDS = ['up|north|top|lên', 'down|south|bottom|xuống', 'left|west|trái', 'right|east|phải'];
const ANY_WORD = new RegExp(WORDS.join('|'), 'g');
const ONLY_WORDS = new RegExp(`^(?:move|go|slide)?(?:${WORDS.join('|')})+(?:wards?)?$`);
const EACH_WORD = WORDS.map((words) => new RegExp(`^(?:${words})$`));
const HAN = '上下左右';
const HAN_PROSE = /[如以之]下|[以之]上|[上下][一面个述]|左右$(?<=..左右)/g;
const ARROWS = ['↑⬆', '↓⬇', '←⬅', '→➡'];

const spelt = (letters: string, word: string) => [...word].map((letter) => letters.indexOf(letter));

function byWord({ text }: Item): number[] {
	const word = text.toLowerCase().normalize('NFC');
	if (ONLY_WORDS.test(word))
		return (word.match(ANY_WORD) ?? []).map((one) => EACH_WORD.findIndex((own) => own.test(one)));
	return spelt(HAN, text.replace(HAN_PROSE, '')).filter((move) => move >= 0);
}

function byLetters(letters: string, { text }: Item): number[] {
	const isOneCase = text === text.toUpperCase() || text === text.toLowerCase();
	const moves = isOneCase ? spelt(letters, text.toUpperCase()) : [];
	return moves.includes(-1) ? [] : moves;
}

function notation(movesIn: (item: Item, items: Item[]) => number[]): Notation {
	return (items) => {
		const written: Written[] = [];
		items.forEach((item, index) => {
			if (isNumber(item)) return;
			const moves = movesIn(item, items);
			if (moves.length === 0) return;
			const [previous, next, later] = [items[index - 1], items[index + 1], items[index + 2]];
			// “d = 4” and “Nodes left: 3” name numbers, and in “0.02 s” a letter is a unit.
			const namesNumber = /^[:=]$/.test(next?.text) && later && isNumber(later);
			if (namesNumber && previous?.text !== '.') return;
			if (item.text === 's' && previous && isNumber(previous)) return;
			const first = written.length;
			for (const value of moves) written.push({ value, item });
			if (previous && isNumber(previous) && endOf(previous) === item.at)
				written[first].before = Number(previous.text);
			if (next && isNumber(next) && endOf(item) === next.at)
				written[written.length - 1].after = Number(next.text);
		});
		return written;
	};
}

const inLetters = (letters: string) =>
	notation((item) => (isWord(item) ? byLetters(letters, item) : []));

/** Words, arrows and the letters UDLR. An arrow to the right may only be parting other moves. */
export const usual: Notation = (items) => {
	const moves = notation((item) => {
		if (!isWord(item)) {
			const arrow = ARROWS.findIndex((arrows) => arrows.includes(item.text));
			return arrow < 0 ? [] : [arrow];
		}
		const letters = byLetters(MOVE_LETTERS, item);
		return letters.length > 0 ? letters : byWord(item);
	})(items);
	const inWords = moves.filter(({ item }) => isWord(item));
	if (inWords.length > 0) return inWords;
	return items.some(isNumber) && moves.every(({ value }) => value === 3) ? [] : moves;
};
export const compass = inLetters('NSWE');
export const keyboard = inLetters('WSAD');

/** Numbers after a line's label and its own number. A single run of digits is one tile each. */
export const numbers =
	(cells: number): Notation =>
	(items) => {
		const colon = items.findIndex(({ text }) => text === ':' || text === '=');
		const isNumbered = items.length > 2 && isNumber(items[0]) && /^[.)]$/.test(items[1].text);
		const own = items.slice(Math.max(colon + 1, isNumbered ? 2 : 0));
		let found = own.filter(isNumber);
		if (
			found.length === 2 &&
			own.some((item) => isWord(item) && item.at > found[0].at && item.at < found[1].at)
		)
			found = found.slice(1);
		const written =
			found.length === 1 && cells <= 10
				? [...found[0].text].map((digit) => ({ value: Number(digit), item: found[0] }))
				: found.map((item) => ({ value: Number(item.text), item }));
		return written.every(({ value }) => Number.isInteger(value) && value <= cells) ? written : [];
	};
