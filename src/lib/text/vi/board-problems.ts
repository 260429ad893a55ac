import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import type { Wordings } from '../../puzzle/input-error.ts';
import { MAX_BOARD_TEXT } from '../../puzzle/read/limits.ts';
import type { BoardProblem, Place, ReadingNote } from '../../puzzle/read/problems.ts';
import { textSize } from '../formats.ts';
import { shapeOf as sides } from '../notation.ts';
import { allOf, number, quoted } from './formats.ts';

const quote = (text: string) => quoted(text, 24);

const cells = (count: number) => `${number(count)} ô`;

const at = ({ row, col }: Place) => `hàng ${row}, cột ${col}`;

/** A sentence with a space before it, or nothing when no tile is missing. */
function lacking(missing: number[]): string {
	const names = missing.filter((tile) => tile !== 0).map(String);
	if (names.length === 0) return missing.length > 0 ? ' Thiếu ô trống.' : '';
	if (missing.includes(0)) names.push('ô trống');
	return ` Thiếu ô ${allOf(names)}.`;
}

const lacksOnlyBlank = (missing: number[]) => missing.length === 1 && missing[0] === 0;

export const boardProblems: Wordings<Exclude<BoardProblem, { code: 'bad-list-entry' }>> = {
	'other-shape': ({ shape, expected }) =>
		`Nó có cỡ ${sides(shape)}, trong khi cần ${sides(expected)}.`,
	'text-too-long': ({ limit }) =>
		`Văn bản dài quá ${textSize(limit)}. Hãy nhập ${limit > MAX_BOARD_TEXT ? 'ít bàn cờ hơn' : 'chỉ một bàn cờ'}.`,
	'unreadable-file': () => 'Không mở được tệp này.',
	'not-text': () => 'Tệp này không phải văn bản thuần. Hãy lưu nó thành văn bản UTF-8 hoặc CSV.',
	unpaired: ({ starts, goals }) =>
		`Có ${number(starts)} trạng thái đầu và ${number(goals)} đích. Hãy cho mỗi trạng thái đầu một đích, hoặc ghi nhãn một đích chung.`,
	'no-board': () =>
		'Không thấy bàn cờ nào trong văn bản. Hãy viết như 724/506/831, với 0 là ô trống.',
	'stray-token': ({ line, token }) =>
		`Dòng ${line} có ${quote(token)}, không phải ô số hay ô trống. Hãy sửa, viết 0 cho ô trống, hoặc đặt # trước chú thích.`,
	'long-run': ({ line, token }) =>
		`Dòng ${line} có quá nhiều ô viết liền trong ${quote(token)}. Hãy tách bằng dấu cách hoặc dấu phẩy.`,
	'several-boards': ({ line }) =>
		`Các ô lặp lại ở dòng ${line}, nên có vẻ đây là nhiều bàn cờ. Hãy nhập mỗi lần một bàn cờ.`,
	'size-mismatch': ({ line, size, found }) =>
		`Dòng ${line} ghi cỡ ${sides(size)}, nhưng bàn cờ có ${found.rows === 1 ? cells(found.cols) : `cỡ ${sides(found)}`}. Hãy sửa bàn cờ hoặc dòng đó.`,
	'ambiguous-shape': ({ count, shape }) =>
		`Danh sách ${cells(count)} có thể là ${sides(shape)} hoặc ${sides({ rows: shape.cols, cols: shape.rows })}. Hãy viết mỗi hàng một dòng, hoặc đặt / giữa các hàng.`,
	'not-square': ({ count, missing }) =>
		`Danh sách có ${cells(count)}, không xếp được thành hình vuông.${lacking(missing)} ${lacksOnlyBlank(missing) ? 'Hãy viết 0 vào chỗ ô trống.' : 'Hãy nhập 4, 9, 16… ô, hoặc đặt / giữa các hàng.'}`,
	'ragged-row': ({ row, count, expected, missing }) =>
		`Hàng ${row} có ${cells(count)} thay vì ${expected}.${lacking(missing)} ${count === expected - 1 && lacksOnlyBlank(missing) ? 'Hãy viết 0 vào chỗ ô trống.' : 'Các hàng phải dài bằng nhau.'}`,
	'side-out-of-range': (shape) =>
		`Bàn cờ có cỡ ${sides(shape)}. Số hàng và số cột phải từ ${MIN_SIDE} đến ${MAX_SIDE}.`,
	'tile-out-of-range': ({ token, place, highest, missing }) =>
		`Ô ${quote(token)} ở ${at(place)} quá lớn.${lacking(missing)} Hãy dùng mỗi số từ 1 đến ${highest} một lần.`,
	'repeated-tile': ({ tile, first, second, missing }) =>
		`Ô ${tile} có ở cả ${at(first)} và ${at(second)}.${lacking(missing)} Hãy dùng mỗi ô một lần.`,
	'two-blanks': ({ first, second, missing }) =>
		`Có ô trống ở cả ${at(first)} và ${at(second)}.${lacking(missing)} Hãy giữ một ô trống.`
};

export const readingNotes: Wordings<ReadingNote> = {
	'title-skipped': ({ line, text }) => `Đã bỏ qua dòng ${line}, ${quote(text)}, vì coi là tiêu đề.`,
	'label-skipped': ({ line, text }) => `Đã bỏ qua nhãn ${quote(text)} ở dòng ${line}.`,
	'size-line-used': (size) => `Dòng ${size.line} được hiểu là cỡ ${sides(size)}.`,
	'instance-number-dropped': ({ token }) =>
		`Số đầu tiên, ${quote(token)}, được hiểu là số thứ tự của bàn cờ, không phải một ô.`,
	'letter-as-blank': ({ letter }) => `Chữ ${quote(letter)} được hiểu là ô trống.`,
	'highest-as-blank': ({ tile }) => `Số lớn nhất, ${tile}, được hiểu là ô trống.`,
	'empty-cell-as-blank': ({ place }) => `Ô để rỗng ở ${at(place)} được hiểu là ô trống.`,
	'gap-as-blank': ({ place }) => `Khoảng hở ở ${at(place)} được hiểu là ô trống.`
};
