import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import type { Wordings } from '../../puzzle/input-error.ts';
import { MAX_BOARD_TEXT } from '../../puzzle/read/limits.ts';
import type { BoardProblem, Place, ReadingNote } from '../../puzzle/read/problems.ts';
import { textSize } from '../formats.ts';
import { shapeOf as sides } from '../notation.ts';
import { allOf, number, quoted } from './formats.ts';

const quote = (text: string) => quoted(text, 24);

const cells = (count: number) => `${number(count)} 格`;

const at = ({ row, col }: Place) => `第 ${row} 行第 ${col} 列`;

/** A sentence, or nothing when no tile is missing. */
function lacking(missing: number[]): string {
	const names = missing.filter((tile) => tile !== 0).map(String);
	if (names.length === 0) return missing.length > 0 ? '缺少空格。' : '';
	if (missing.includes(0)) names.push('空格');
	return `缺少滑块 ${allOf(names)}。`;
}

const lacksOnlyBlank = (missing: number[]) => missing.length === 1 && missing[0] === 0;

export const boardProblems: Wordings<Exclude<BoardProblem, { code: 'bad-list-entry' }>> = {
	'other-shape': ({ shape, expected }) => `它是 ${sides(shape)}，但应为 ${sides(expected)}。`,
	'text-too-long': ({ limit }) =>
		`文本超过 ${textSize(limit)}。请${limit > MAX_BOARD_TEXT ? '减少棋局数量' : '只给出一个棋局'}。`,
	'unreadable-file': () => '无法打开该文件。',
	'not-text': () => '该文件不是纯文本。请另存为 UTF-8 文本或 CSV。',
	unpaired: ({ starts, goals }) =>
		`有 ${number(starts)} 个初始状态和 ${number(goals)} 个目标。请为每个初始状态给出目标，或标明一个共同的目标。`,
	'no-board': () => '文本中没有找到棋局。请写成 724/506/831 这样的形式，用 0 表示空格。',
	'stray-token': ({ line, token }) =>
		`第 ${line} 行的${quote(token)}既不是滑块也不是空格。请改正，空格写作 0；如果是注释，请在前面加 #。`,
	'long-run': ({ line, token }) =>
		`第 ${line} 行的${quote(token)}连写了太多滑块。请用空白或逗号隔开。`,
	'several-boards': ({ line }) =>
		`这些滑块在第 ${line} 行再次出现，看起来不止一个棋局。请每次只给出一个。`,
	'size-mismatch': ({ line, size, found }) =>
		`第 ${line} 行给出的尺寸是 ${sides(size)}，但棋局${found.rows === 1 ? `有 ${cells(found.cols)}` : `是 ${sides(found)}`}。请改正棋局或该行。`,
	'ambiguous-shape': ({ count, shape }) =>
		`${cells(count)}的列表可能是 ${sides(shape)}，也可能是 ${sides({ rows: shape.cols, cols: shape.rows })}。请分行书写，或用 / 分隔各行。`,
	'not-square': ({ count, missing }) =>
		`列表有 ${cells(count)}，排不成正方形。${lacking(missing)}${lacksOnlyBlank(missing) ? '请在空格处写 0。' : '请给出 4、9、16… 格，或用 / 分隔各行。'}`,
	'ragged-row': ({ row, count, expected, missing }) =>
		`第 ${row} 行有 ${cells(count)}，应为 ${cells(expected)}。${lacking(missing)}${count === expected - 1 && lacksOnlyBlank(missing) ? '请在空格处写 0。' : '请使各行等长。'}`,
	'side-out-of-range': (shape) =>
		`棋局是 ${sides(shape)}。行数和列数须在 ${MIN_SIDE} 到 ${MAX_SIDE} 之间。`,
	'tile-out-of-range': ({ token, place, highest, missing }) =>
		`${at(place)}的滑块${quote(token)}太大。${lacking(missing)}1 到 ${highest} 须各用一次。`,
	'repeated-tile': ({ tile, first, second, missing }) =>
		`滑块 ${tile} 同时出现在${at(first)}和${at(second)}。${lacking(missing)}每个滑块只能用一次。`,
	'two-blanks': ({ first, second, missing }) =>
		`${at(first)}和${at(second)}都是空格。${lacking(missing)}请只保留一个空格。`
};

export const readingNotes: Wordings<ReadingNote> = {
	'title-skipped': ({ line, text }) => `第 ${line} 行${quote(text)}视为标题，已跳过。`,
	'label-skipped': ({ line, text }) => `已跳过第 ${line} 行的标签${quote(text)}。`,
	'size-line-used': (size) => `第 ${size.line} 行视为尺寸：${sides(size)}。`,
	'instance-number-dropped': ({ token }) => `第一个数${quote(token)}视为棋局编号，而非滑块。`,
	'letter-as-blank': ({ letter }) => `字母${quote(letter)}视为空格。`,
	'highest-as-blank': ({ tile }) => `最大的数 ${tile} 视为空格。`,
	'empty-cell-as-blank': ({ place }) => `${at(place)}的空单元格视为空格。`,
	'gap-as-blank': ({ place }) => `${at(place)}的空缺视为空格。`
};
