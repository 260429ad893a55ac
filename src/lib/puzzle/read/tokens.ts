export interface Token {
	/** A cell is anything spelt with digits and signs for the blank, even several tiles in one. */
	readonly kind: 'cell' | 'word' | 'colon' | 'bracket' | 'quote' | 'filler' | Separator;
	readonly text: string;
	/** The offset in its line. */
	readonly at: number;
}

type Separator = '/' | '|' | ';' | ',' | '\t' | ' ';

/** Each stand-in is one character, so that columns stay aligned. */
const LOOKALIKES: [RegExp, string][] = [
	[/[\u200b-\u200f\u2060\ufeff]/g, ''],
	[/[^\S\t\r\n]/g, ' '],
	[/[│┃║¦]/g, '|'],
	[/[\u2010-\u2015\u2212\u2500-\u257f]/g, '-'],
	[/[‘’“”„]/g, '"'],
	[/[【】]/g, ']'],
	[/[×□■]/g, 'x'],
	[/、/g, ','],
	[/。/g, '.']
];
/** As NumPy's `savetxt` writes a tile. */
const SCIENTIFIC = /\b\d(?:\.\d+)?e\+0[012]\b/gi;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

export function splitLines(text: string): string[] {
	if (/[^\t\r\n -~]/.test(text)) {
		text = text.replace(FULL_WIDTH, (c) =>
			String.fromCharCode(c.charCodeAt(0) - FULL_WIDTH_OFFSET)
		);
		for (const [pattern, standIn] of LOOKALIKES) text = text.replace(pattern, standIn);
	}
	text = text.replace(SCIENTIFIC, (number) => (Number(number) % 1 ? number : `${Number(number)}`));
	return text.replaceAll('[ ]', ' _ ').split(/\r\n?|\n/);
}

const MARKS = new Map<string, Token['kind']>([
	...[...'/|;,\t '].map((mark) => [mark, mark as Separator] as const),
	...[...'[](){}<>'].map((mark) => [mark, 'bracket'] as const),
	...[...'\'"`'].map((mark) => [mark, 'quote'] as const),
	...[':', '=', '->'].map((mark) => [mark, 'colon'] as const)
]);

export const DATE_OR_TIME = /\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d/;
/** What a spreadsheet writes in place of a value. */
export const FAILED_CELL = /#(?:N\/A\b|[A-Z]+(?:\/0)?[!?]|#+(?=[,;\t]))/;
// "Puzzle #2" and "12//30" hold no comment.
const COMMENT = /(?:#(?!(?<=[a-z] #)\d)|\/\/(?!\d)).*/;
const EMPTY_STRING = /(?<![\w*.-])(?:" ?"|' ?')/;
const NUMPY_TYPE = /dtype=[\w.]+/;
const SQUARE_SIZE = /(\d\d?) x \1\b/;
const ARRAY_NAME = /[a-z]\w*(?:\[\d*\])+/;
const CHUNK = /[^\s/|;,[\](){}<>'"`:=#]+/;
// Every character falls in exactly one token.
const TOKEN = new RegExp(
	[
		FAILED_CELL,
		COMMENT,
		EMPTY_STRING,
		NUMPY_TYPE,
		DATE_OR_TIME,
		SQUARE_SIZE,
		ARRAY_NAME,
		/->/,
		CHUNK,
		/ +|[^]/
	]
		.map(({ source }) => source)
		.join('|'),
	'gi'
);

const NUMBER = /^\d+(?:\.0*)?$/;
const BLANK = /^(?:_+|[-xb*.]|-1(?:\.0*)?|none|null|nil|nan|blank)\.?$/i;
const CELL = /^(?!\d{4}-\d\d-\d\d$|[xb]{2}$)[-\d_xb*. ]+$/i;

/** The tile that a cell names, with 0 for the blank, or NaN. */
export function tileOf({ text }: Pick<Token, 'text'>): number {
	return NUMBER.test(text) ? Number(text) : BLANK.test(text) ? 0 : NaN;
}

function kindOf(text: string): Token['kind'] {
	const mark = MARKS.get(text[0] === ' ' ? ' ' : text);
	if (mark) return mark;
	if (CELL.test(text) || BLANK.test(text)) return 'cell';
	if (text[0] === '#' && FAILED_CELL.exec(text)?.[0] === text) return 'word';
	return /^(?:[#/"']|dtype=)/.test(text) ? 'filler' : 'word';
}

export function tokenise(line: string): Token[] {
	let end = 0;
	return (line.match(TOKEN) ?? []).map((text) => {
		const at = end;
		end += text.length;
		const isFullStop = text === '.' && end === line.length && /[\])}"']/.test(line[at - 1] ?? '');
		return { kind: isFullStop ? 'filler' : kindOf(text), text, at };
	});
}

export const isCell = (token: Token) => token.kind === 'cell';

/** The stretches of tokens between those that pass the test. */
export function splitAt(tokens: Token[], isBreak: (token: Token) => boolean): Token[][] {
	const parts: Token[][] = [[]];
	for (const token of tokens) {
		if (isBreak(token)) parts.push([]);
		else parts[parts.length - 1].push(token);
	}
	return parts;
}
