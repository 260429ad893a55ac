import { sameBoard, type Board } from '../../puzzle/board.ts';
import { scan, type Scan } from '../../puzzle/read/scan/index.ts';
import { wordsOf } from '../../puzzle/read/scan/labels.ts';
import { MAX_LIST_TEXT, refuseOver } from '../../puzzle/read/limits.ts';
import type { Algorithm } from '../../search/task.ts';
import type { Brief } from '../../settings/check.ts';
import { WrittenMoves } from './choose-moves.ts';
import { firstDoubt, type Listed } from './read/boards.ts';
import { countAmong, figuresIn, lengthAmong, totalsAmong, type Figure } from './read/numbers.ts';
import { goalsFor, orient, startIn } from './read/puzzle.ts';
import { ALGORITHM_WORDS, SAYS_NONE } from './read/words.ts';

/** A 2×2 board is too easily made of other numbers to be believed unasked. */
const LEAST_CELLS = 6;

/** All that can be read from a program's output before anything is judged. */
export class Output {
	readonly scan: Scan;
	readonly boards: Board[];
	readonly cells: NonNullable<Brief['cells']>;
	readonly figures: Figure[];
	readonly totals: Figure[];
	readonly count: { value: number; figure?: Figure } | null;
	/** The length of the solution, as the program states it. */
	readonly claimed: Figure | undefined;
	/** The first line past which a fault may be one of reading. */
	readonly doubt: number;
	readonly saysNone: boolean;
	/** The algorithms that it names. */
	readonly mentions: Algorithm[];
	readonly start: Board | undefined;
	/** The start is neither given nor labelled, but only the first board. */
	readonly startIsGuess: boolean;
	/** A board that it calls the start, and that is not the one given. */
	readonly otherStart: Board | undefined;
	private written: WrittenMoves | undefined;

	constructor(
		text: string,
		private readonly brief: Brief,
		/** The words that named the count in an earlier run, if the student chose it there. */
		countLabel?: string
	) {
		refuseOver(MAX_LIST_TEXT, text.length);
		const shape = brief.start ?? (typeof brief.goal === 'object' ? brief.goal : undefined);
		const scanned = scan(text, shape);
		const isTiny = !shape && (scanned.boards[0]?.board.cells.length ?? LEAST_CELLS) < LEAST_CELLS;
		this.scan = isTiny ? scan(text, { rows: 3, cols: 3 }) : scanned;
		const { boards: found, lines } = this.scan;
		({ cells: this.cells, boards: this.boards } = orient(found, brief));
		this.doubt = firstDoubt(this.scan);

		const { start, labelled } = startIn(found, this.boards, brief.goal);
		this.start = brief.start ?? start;
		this.startIsGuess = !brief.start && !labelled;
		const isListed = (board: Board) => this.boards.some((other) => sameBoard(board, other));
		this.otherStart = labelled && brief.start && !isListed(brief.start) ? start : undefined;

		this.figures = figuresIn(lines);
		this.totals = totalsAmong(this.figures);
		this.claimed = lengthAmong(this.totals);
		const isLone = found.length === 0 && lines.flat().length === 1;
		const likeliest = countAmong(this.totals) ?? (isLone ? this.totals[0] : undefined);
		const figure =
			brief.expanded === undefined
				? (this.totals.findLast(({ label }) => label === countLabel) ?? likeliest)
				: this.totals.findLast(({ value }) => value === brief.expanded);
		const value = brief.expanded ?? figure?.value;
		this.count = value ? { value, figure } : null;

		const words = [...new Set(lines.map(wordsOf))].join('\n');
		this.saysNone = SAYS_NONE.test(words);
		this.mentions = ALGORITHM_WORDS.filter(([, own]) => own.test(words)).map(([name]) => name);
	}

	/** Whether a board on this line comes after, or just before, something that could not be read. */
	isInDoubt = (line: number) =>
		this.doubt < Infinity && this.doubt <= line + (this.scan.shape?.rows ?? 0);

	spansOf = (boards: Listed[]) =>
		boards.flatMap(({ index }) => this.scan.boards[index]?.spans ?? []);

	goalsFrom = (start: Board) =>
		goalsFor(start, this.scan.boards, this.boards, this.brief.goal, this.saysNone && !this.claimed);

	movesFor(start: Board): WrittenMoves {
		return (this.written ??= new WrittenMoves(
			this.scan.lines,
			start.cells.length,
			this.brief.directions
		));
	}
}
