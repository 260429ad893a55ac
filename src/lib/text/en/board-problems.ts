import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import type { Wordings } from '../../puzzle/input-error.ts';
import { MAX_BOARD_TEXT } from '../../puzzle/read/limits.ts';
import type { BoardProblem, Place, ReadingNote } from '../../puzzle/read/problems.ts';
import { textSize } from '../formats.ts';
import { shapeOf as sides } from '../notation.ts';
import { allOf, counted, quoted } from './formats.ts';

const quote = (text: string) => quoted(text, 24);

const cells = (count: number) => counted(count, 'cell');

const at = ({ row, col }: Place) => `row ${row}, column ${col}`;

/** A sentence with a space before it, or nothing when no tile is missing. */
function lacking(missing: number[]): string {
	const tiles = missing.filter((tile) => tile !== 0);
	if (tiles.length === 0) return missing.length > 0 ? ' The blank is missing.' : '';
	const names = tiles.map(String);
	if (missing.includes(0)) names.push('the blank');
	if (names.length === 1) return ` Tile ${names[0]} is missing.`;

	return ` ${tiles.length === 1 ? 'Tile' : 'Tiles'} ${allOf(names)} are missing.`;
}

const lacksOnlyBlank = (missing: number[]) => missing.length === 1 && missing[0] === 0;

export const boardProblems: Wordings<Exclude<BoardProblem, { code: 'bad-list-entry' }>> = {
	'other-shape': ({ shape, expected }) =>
		`It is ${sides(shape)}, where ${sides(expected)} was expected.`,
	'text-too-long': ({ limit }) =>
		`The text is over ${textSize(limit)}. Give ${limit > MAX_BOARD_TEXT ? 'fewer boards' : 'just one board'}.`,
	'unreadable-file': () => 'That file could not be opened.',
	'not-text': () => 'That file is not plain text. Save it as UTF-8 text or CSV.',
	unpaired: ({ starts, goals }) =>
		`There ${starts === 1 ? 'is' : 'are'} ${counted(starts, 'start')} and ${counted(goals, 'goal')}. Give each start its goal, or label one goal for all.`,
	'no-board': () =>
		'No board was found in the text. Write one such as 724/506/831, with 0 for the blank.',
	'stray-token': ({ line, token }) =>
		`Line ${line} has ${quote(token)}, which is neither a tile nor the blank. Correct it, write 0 for the blank, or put # before a comment.`,
	'long-run': ({ line, token }) =>
		`Line ${line} has too many tiles run together in ${quote(token)}. Put spaces or commas between them.`,
	'several-boards': ({ line }) =>
		`The tiles come again on line ${line}, so this looks like more than one board. Give one board at a time.`,
	'size-mismatch': ({ line, size, found }) =>
		`Line ${line} gives the size as ${sides(size)}, but the board ${found.rows === 1 ? `has ${cells(found.cols)}` : `is ${sides(found)}`}. Correct the board or that line.`,
	'ambiguous-shape': ({ count, shape }) =>
		`A list of ${cells(count)} could be ${sides(shape)} or ${sides({ rows: shape.cols, cols: shape.rows })}. Put each row on its own line, or / between rows.`,
	'not-square': ({ count, missing }) =>
		`The list has ${cells(count)}, which is not a square board.${lacking(missing)} ${lacksOnlyBlank(missing) ? 'Write 0 where it is.' : 'Give 4, 9, 16… cells, or put / between rows.'}`,
	'ragged-row': ({ row, count, expected, missing }) =>
		count === expected - 1 && lacksOnlyBlank(missing)
			? `Row ${row} has ${cells(count)} instead of ${expected}, and there is no blank. Write 0 where the blank is.`
			: `Row ${row} has ${cells(count)} instead of ${expected}.${lacking(missing)} Make the rows the same length.`,
	'side-out-of-range': (shape) =>
		`The board is ${sides(shape)}. Give it from ${MIN_SIDE} to ${MAX_SIDE} rows and columns.`,
	'tile-out-of-range': ({ token, place, highest, missing }) =>
		`Tile ${quote(token)} in ${at(place)} is too high.${lacking(missing)} Use each of 1 to ${highest} once.`,
	'repeated-tile': ({ tile, first, second, missing }) =>
		`Tile ${tile} is both in ${at(first)} and in ${at(second)}.${lacking(missing)} Use each tile once.`,
	'two-blanks': ({ first, second, missing }) =>
		`There is a blank both in ${at(first)} and in ${at(second)}.${lacking(missing)} Keep one blank.`
};

export const readingNotes: Wordings<ReadingNote> = {
	'title-skipped': ({ line, text }) => `Line ${line}, ${quote(text)}, was skipped as a title.`,
	'label-skipped': ({ line, text }) => `The label ${quote(text)} on line ${line} was skipped.`,
	'size-line-used': (size) => `Line ${size.line} was read as the size, ${sides(size)}.`,
	'instance-number-dropped': ({ token }) =>
		`The first number, ${quote(token)}, was read as the board’s number, not as a tile.`,
	'letter-as-blank': ({ letter }) => `The letter ${quote(letter)} was read as the blank.`,
	'highest-as-blank': ({ tile }) => `The highest number, ${tile}, was read as the blank.`,
	'empty-cell-as-blank': ({ place }) => `The empty cell in ${at(place)} was read as the blank.`,
	'gap-as-blank': ({ place }) => `The gap in ${at(place)} was read as the blank.`
};
