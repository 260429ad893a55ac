import { bisector, group } from 'd3';
import { sameShape, type Board, type Shape } from '../../board.ts';
import { InputError } from '../../input-error.ts';
import { readBoard } from '../index.ts';
import { isSign, type Sighting } from './cells.ts';
import { FlatBoards } from './flat.ts';
import { endOf, isNumber, isWord, type Item, type Span } from './items.ts';
import { commentAt, roleAfter, rolesAcross, wordsOf, type Role } from './labels.ts';
import { looksLikeTiles } from './spoilt.ts';
import { columnBoard, rowLines, stackedBoards } from './stacked.ts';

export interface FoundBoard {
	board: Board;
	/** The line on which it begins, from 1. */
	line: number;
	spans: Span[];
	/** The words before it on its line, or else those of the heading above it, in lower case. */
	label: string;
	role: Role | null;
	/** The blank as it was written; empty for a gap or an empty cell. */
	blank: string;
	/** Numbers beside it that no word or colon sets apart. */
	dropped: string[];
	/** A row stopped early, so the blank is at its end only if no spaces were lost. */
	unsure: boolean;
	inComment: boolean;
}

export interface Scan {
	/** Null if none was expected and no board was found. */
	shape: Shape | null;
	boards: FoundBoard[];
	/** What looks like tiles but is no board of the shape: a line, or the rows of one board. */
	spoilt: { line: number; lastLine: number; text: string }[];
	/** What each line holds besides boards. */
	lines: Item[][];
}

/** How far above a board its heading may be. */
const MOST_ABOVE = 4;
const firstFrom = bisector(({ at }: Item) => at).left;

/** One pass over a text, for boards of one shape. */
export class Scanner {
	private readonly size: number;
	private readonly flat: FlatBoards;
	private boards: FoundBoard[] = [];
	private spoilt: Scan['spoilt'] = [];
	private rest: Item[][] = [];
	/** Kept, since one line may hold thousands of boards. */
	private comment = { line: 0, at: Infinity };
	/** The roles that a heading has yet to give to the boards under it. */
	private across: Role[] = [];

	constructor(
		private readonly sources: string[],
		private readonly lines: Item[][],
		private readonly shape: Shape,
		known: boolean
	) {
		this.size = shape.rows * shape.cols;
		this.flat = new FlatBoards(shape, known);
	}

	run(): Scan {
		this.pass();
		// Later lines may have shown which number beside a board is the extra one.
		if (this.flat.guessed) this.pass();
		const { rows, cols } = this.shape;
		return { shape: { rows, cols }, boards: this.boards, spoilt: this.spoilt, lines: this.rest };
	}

	private pass() {
		[this.boards, this.spoilt, this.rest] = [[], [], [...this.lines]];
		for (let index = 0; index < this.lines.length;)
			index = this.lines[index].some(isNumber) ? this.readFrom(index) : index + 1;
	}

	/** Returns the index of the first line that is still to be read. */
	private readFrom(index: number): number {
		const { lines, shape } = this;
		let sightings = this.flat.on(index + 1, this.sources[index], lines[index]);
		if (sightings.length > 0) {
			this.accept(sightings);
			if (this.looksLikeTiles(index, true)) this.spoil([index]);
			return index + 1;
		}
		const rows = rowLines(lines, index, shape.rows);
		if (rows) sightings = stackedBoards(lines, this.sources, rows, shape);
		// A heading's number may happen to complete the rows under it.
		const hasWord = (row: number) => lines[row].some((item) => isWord(item) && !isSign(item.text));
		const isHeading = hasWord(index) && !hasWord(rows?.[1] ?? index);
		if (isHeading && sightings.length > 0 && this.beginsBoard(rows?.[1])) return index + 1;
		if (sightings.length === 0) sightings = columnBoard(lines, index, shape);
		if (sightings.length > 0) return this.accept(sightings);
		if (!this.looksLikeTiles(index, false) || this.readAlone([index])) return index + 1;

		const digitsOn = (row: number) => this.sources[row].replace(/\D/g, '').length;
		const isRow = (row: number) => this.looksLikeTiles(row, false) && digitsOn(row) < this.size - 2;
		const together = rows && rows.every((row) => this.looksLikeTiles(row, false)) ? rows : [index];
		if (together.length > 1 && this.readAlone(together)) return together[together.length - 1] + 1;
		// Rows that follow one another closely stay in step only if a bad board is passed over whole.
		const whole =
			together.every((row) => isRow(row) || this.countOn(row) === shape.cols) &&
			(this.boards.at(-1)?.spans.at(-1)?.line === index || !this.beginsBoard(together[1]));
		const passed = whole ? together : [index];
		this.spoil(passed);
		return passed[passed.length - 1] + 1;
	}

	private countOn = (index: number) => this.lines[index].filter(isNumber).length;

	private beginsBoard(index: number | undefined): boolean {
		const rows = index !== undefined && rowLines(this.lines, index, this.shape.rows);
		return Boolean(rows && stackedBoards(this.lines, this.sources, rows, this.shape).length > 0);
	}

	private looksLikeTiles(index: number, besideBoard: boolean): boolean {
		const comment = this.commentOn(index + 1);
		const items = this.rest[index].filter(({ at }) => at < comment);
		return looksLikeTiles(items, this.shape, besideBoard);
	}

	private textOf = (indices: number[]) => indices.map((index) => this.sources[index]).join('\n');

	private spoil(indices: number[]) {
		const [line, lastLine] = [indices[0] + 1, indices[indices.length - 1] + 1];
		this.spoilt.push({ line, lastLine, text: this.textOf(indices) });
	}

	/** The reader of a single board knows rarer notations, such as an empty cell for the blank. */
	private readAlone(indices: number[]): boolean {
		const text = this.textOf(indices);
		if (new Set(text.match(/[1-9]/g)).size < Math.min(this.size - 1, 9)) return false;
		try {
			const { board, notes } = readBoard(text);
			if (!sameShape(board, this.shape) || notes.some(({ code }) => code === 'title-skipped'))
				return false;
			const spans = indices.map((index) => {
				const numbers = this.lines[index].filter(isNumber);
				return { line: index + 1, from: numbers[0].at, to: endOf(numbers[numbers.length - 1]) };
			});
			this.add(board, spans, { sign: '', dropped: [] });
			this.takeOut(spans);
			return true;
		} catch (error) {
			if (error instanceof InputError) return false;
			throw error;
		}
	}

	/** Returns the index of the line after the boards. */
	private accept(sightings: Sighting[]): number {
		const { rows, cols } = this.shape;
		const taken = sightings.flatMap((sighting) => {
			const spans = sighting.parts.map(({ line, cells }) => ({
				line,
				from: cells[0].from,
				to: cells[cells.length - 1].to
			}));
			const cells: number[] = [];
			for (const part of sighting.parts) for (const { tile } of part.cells) cells.push(tile);
			this.add({ rows, cols, cells }, spans, sighting);
			return spans;
		});
		this.takeOut(taken);
		return taken[taken.length - 1].line;
	}

	private takeOut(spans: Span[]) {
		for (const [line, own] of group(spans, ({ line }) => line)) {
			let next = 0;
			this.rest[line - 1] = this.lines[line - 1].filter(({ at }) => {
				while (next < own.length && own[next].to <= at) next++;
				return !(own[next]?.from <= at);
			});
		}
	}

	private add(board: Board, spans: Span[], { sign, dropped, unsure }: Omit<Sighting, 'parts'>) {
		const { line, from } = spans[0];
		const label = this.labelOf(spans[0]);
		const isSecond = this.boards.at(-1)?.line === line;
		if (!isSecond) this.across = rolesAcross(label);
		this.boards.push({
			board,
			line,
			spans,
			label: wordsOf(label),
			role: this.across.shift() ?? (label.length > 0 ? roleAfter(label) : null),
			blank: sign,
			dropped,
			unsure: Boolean(unsure),
			inComment: sign !== '#' && this.commentOn(line) < from
		});
	}

	private commentOn(line: number): number {
		if (this.comment.line !== line)
			this.comment = { line, at: commentAt(this.sources[line - 1], this.lines[line - 1]) };
		return this.comment.at;
	}

	private labelOf({ line, from }: Span): Item[] {
		const earlier = this.boards.at(-1)?.spans;
		const after = earlier?.[0].line === line ? earlier[0].to : 0;
		const items = this.lines[line - 1];
		const own = items.slice(firstFrom(items, after), firstFrom(items, from));
		if (own.some(isWord)) return own;
		const top = Math.max(earlier?.[earlier.length - 1].line ?? 0, line - 1 - MOST_ABOVE);
		for (let index = line - 2; index >= top; index--)
			if (this.lines[index].some(isWord)) return this.lines[index];
		return [];
	}
}
