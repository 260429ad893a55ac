import { DATE_OR_TIME, splitLines } from '../tokens.ts';

/** A word, a number or a mark. Letters and digits are apart even where no space parts them. */
export interface Item {
	readonly kind: 'word' | 'number' | 'mark';
	readonly text: string;
	/** The offset in its line. */
	readonly at: number;
}

/** Lines count from 1, and offsets in them from 0. */
export interface Span {
	line: number;
	from: number;
	to: number;
}

export const endOf = ({ at, text }: Item) => at + text.length;
export const isNumber = ({ kind }: Item) => kind === 'number';
export const isWord = ({ kind }: Item) => kind === 'word';
export const digitsIn = (items: Item[]) =>
	items.reduce((sum, item) => sum + (isNumber(item) ? item.text.length : 0), 0);
export const isArrow = ({ text }: Item) =>
	text === '→' || text === '⇒' || (text.length > 1 && text.endsWith('>'));

// eslint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\x1b\[[\d;]*[A-Za-z]/g;
const NUMPY_TYPE = /\b(?:np\.|dtype=)[\w.]+/g;

/** The lines that spans refer to. */
export const plainLines = (text: string) => splitLines(text.replace(TERMINAL_COLOUR, ''));

const NUMBER = /\d+(?:\.\d+(?:e[-+]?\d+)?)?/;
const WORD = /\p{Script=Han}+|[^\P{L}\p{Script=Han}]+/u;
const EMPTY_STRING = /(?<![\w*.-])(?:" ?"|' ?')/;
const MINUS_ONE = /(?<![\w-])-1(?![\d-])/;
const MARK = /[-=]+>|_+|-+|=+|\*+|\.+|\/\/|\S/;
const ITEM = new RegExp(
	[DATE_OR_TIME, NUMBER, WORD, EMPTY_STRING, MINUS_ONE, MARK].map(({ source }) => source).join('|'),
	'gu'
);

function kindOf(text: string): Item['kind'] {
	if (text[0] >= '0' && text[0] <= '9')
		return text.length > 3 && DATE_OR_TIME.test(text) ? 'word' : 'number';
	return text[0] >= 'A' && /\p{L}/u.test(text) ? 'word' : 'mark';
}

export function itemsOf(line: string): Item[] {
	if (line === '') return [];
	const bare = line.replace(NUMPY_TYPE, (type) => ' '.repeat(type.length));
	let end = 0;
	return (bare.match(ITEM) ?? []).map((text) => {
		const at = bare.indexOf(text, end);
		end = at + text.length;
		return { kind: kindOf(text), text, at };
	});
}
