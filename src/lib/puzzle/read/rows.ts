import type { ReadingNote } from './problems.ts';
import { dropProse } from './prose.ts';
import { isCell, splitAt, splitLines, tokenise, type Token } from './tokens.ts';

export interface Row {
	readonly line: number;
	readonly cells: Token[];
	/** The cells with the marks around them, which may show an empty cell or a gap. */
	readonly tokens: Token[];
}

/** Marks that can end a row within a line, the strongest first. */
const ROW_ENDS = ['bracket', '/', '|', ';', 'quote', '\t', ',', ' '] as const;
/** These are mixed too freely to be believed unless every part is a list. */
const WEAK_ROW_ENDS = new Set(['quote', '\t', ',', ' ']);

const isList = (part: Token[]) => part.findIndex(isCell) !== part.findLastIndex(isCell);

/** The same mark parts rows in `1,2;3,0` and cells in `1;2`: it depends on what lies between. */
function splitRows(tokens: Token[]): Token[][] {
	let rows = [tokens];
	for (const mark of ROW_ENDS) {
		const isMark = (token: Token) => token.kind === mark;
		if (!tokens.some(isMark)) continue;
		rows = rows.flatMap((row) => {
			const parts = splitAt(row, isMark).filter((part) => part.some(isCell));
			if (parts.length === 1) return mark === 'bracket' ? parts : [row];
			return (WEAK_ROW_ENDS.has(mark) ? parts.every(isList) : parts.some(isList)) ? parts : [row];
		});
	}
	return rows;
}

/** A table's rule has no digit, whereas a row has one unless it is the blank of a single column. */
function isRule(tokens: Token[]): boolean {
	const cells = tokens.filter(isCell);
	const isLoneBlank = cells.length === 1 && cells[0].text.length === 1;
	return !isLoneBlank && !cells.some(({ text }) => /[\da-z]/i.test(text));
}

/** A number that its punctuation sets apart: `1) …`, `1. 7 2 4`, `1 [7, 2, …`, `1 724/506/831`. */
const NUMBERING = /^ *\d+(?:\)(?= +\S)|\.(?= +\d+[ ,])|\.?(?= +(?:[[({]|\S{9,} *$)))/;

function dropNumbering(source: string, notes: ReadingNote[]): string {
	return source.replace(NUMBERING, (number) => {
		notes.push({ code: 'instance-number-dropped', token: number.trim() });
		return ' '.repeat(number.length);
	});
}

export function readRows(text: string, notes: ReadingNote[]): Row[] {
	const rows: Row[] = [];
	// Indented JSON has a bracket on a line of its own and then a row's cells, one to a line.
	let list: Token[] | undefined;
	splitLines(text).forEach((source, index) => {
		if (/^[-+=|:\s]*$/.test(source) && source.trim() !== '-') return;
		const line = index + 1;
		const content = dropProse(tokenise(dropNumbering(source, notes)), line, notes);
		if (isRule(content)) {
			if (content.some(({ kind }) => kind === 'bracket')) list = [];
			return;
		}
		for (const tokens of splitRows(content)) {
			const cells = tokens.filter(isCell);
			if (!list || cells.length > 1 || tokens.length < content.length)
				rows.push({ line, cells, tokens });
			else if (list.push(cells[0]) === 1) rows.push({ line, cells: list, tokens: [] });
		}
	});
	return rows;
}

export function cellsOf(rows: Row[]): Token[] {
	const cells: Token[] = [];
	for (const row of rows) for (const cell of row.cells) cells.push(cell);
	return cells;
}
