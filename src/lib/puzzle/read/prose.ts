import { refuse, type ReadingNote } from './problems.ts';
import { DATE_OR_TIME, isCell, splitAt, tileOf, type Token } from './tokens.ts';

const isText = ({ kind }: Token) => kind === 'word' || kind === 'colon';
const hasDigit = ({ text }: Token) => /\d/.test(text);
const isSoleCell = (stretch: Token[]) => stretch.filter(isCell).length === 1;
const spell = (tokens: Token[]) =>
	tokens
		.map(({ text }) => text)
		.join('')
		.trim();

/** A lone letter, or one among digits, is more likely a mistyped tile than a title. */
const isProse = ({ kind, text }: Token) =>
	kind === 'colon' ||
	(kind === 'word' && (/\p{L}{2}|^\p{L}.|\p{Lo}/u.test(text) || DATE_OR_TIME.test(text)));

/** Tells tiles from the numbers in a title such as "CS 170, week 3", asking for more after a word. */
function looksLikeTiles(stretch: Token[], inSentence: boolean): boolean {
	const cells = stretch.filter(isCell);
	if (!cells.some(hasDigit)) return false;
	if (cells.some((cell) => hasDigit(cell) && cell.text.length >= 9)) return true;
	const expected = !inSentence || stretch[0].kind === 'bracket';
	if (cells.length > 1) return expected || cells.length > 2;
	const run = cells[0].text;
	return expected && run.length >= 3 && new Set(run).size === run.length;
}

/** The tokens of a line without its label; none if the line is a title. */
export function dropProse(tokens: Token[], line: number, notes: ReadingNote[]): Token[] {
	const texts = tokens.filter(isText);
	if (texts.length === 0) return tokens;
	const stray = (token: Token) => refuse({ code: 'stray-token', line, token: token.text });

	const stretches = splitAt(tokens, isText);
	const first = stretches.findIndex((stretch, i) =>
		looksLikeTiles(stretch, i > 0 ? texts[i - 1].kind === 'word' : isSoleCell(stretch))
	);
	if (first < 0) {
		const numbers = tokens.filter((token) => tileOf(token) > 0);
		const amongCells = numbers[0]?.at < texts[0].at || /[,;|\t]/.test(stretches[1][0]?.kind);
		const isSpoiltRow = numbers.length > texts.length && amongCells;
		if (isSpoiltRow || (tokens.some(hasDigit) && !texts.some(isProse))) stray(texts[0]);
		notes.push({ code: 'title-skipped', line, text: spell(tokens) });
		return [];
	}
	if (first < texts.length) stray(texts[first]);
	if (!texts.some(isProse)) stray(texts[0]);
	const tiles = stretches[first];
	notes.push({ code: 'label-skipped', line, text: spell(tokens.slice(0, -tiles.length)) });
	return tiles;
}
