import { bisector, least, rollup } from 'd3';
import type { FoundBoard } from '../../../puzzle/read/scan/index.ts';
import { endOf, isNumber, isWord, type Item, type Span } from '../../../puzzle/read/scan/items.ts';
import { wordsOf } from '../../../puzzle/read/scan/labels.ts';

/** A number that is in no board, with the words that name it. */
export interface Figure {
	value: number;
	/** How many digits follow its point. */
	decimals: number;
	label: string;
	/** No other number follows under the same words, as in “2 + 5” or “(7, 2)”. */
	alone: boolean;
	span: Span;
}

const THOUSANDS_MARK = /^[,.'_]$/;
const endsClause = (item: Item) => isNumber(item) || /^[,;|!]$/.test(item.text);

export function figuresIn(lines: Item[][]): Figure[] {
	const figures: Figure[] = [];
	lines.forEach((items, index) => {
		for (let at = 0, clause = 0; at < items.length; at++) {
			const first = items[at];
			if (!isNumber(first)) {
				if (endsClause(first)) clause = at + 1;
				continue;
			}
			// The 2 of “h2 = 7” is part of a name.
			if (
				at > 0 &&
				isWord(items[at - 1]) &&
				endOf(items[at - 1]) === first.at &&
				/^[=:(]$/.test(items[at + 1]?.text)
			)
				continue;
			const before = wordsOf(items.slice(clause, at));
			let text = first.text;
			while (
				THOUSANDS_MARK.test(items[at + 1]?.text) &&
				/^\d{3}$/.test(items[at + 2]?.text) &&
				items[at + 2].at === endOf(items[at]) + 1
			)
				text += items[(at += 2)].text;
			let end = at + 1;
			while (end < items.length && !endsClause(items[end])) end++;
			// Words that lead up to the next number, as in “4 cost: 7”, name that one.
			const following = items.slice(at + 1, end);
			const namesNext = following.some(({ text }) => text === ':' || text === '=');
			const isNamed = items[at - 1]?.text === ':' || items[at - 1]?.text === '=';
			const after = namesNext ? [] : following.filter(isWord).slice(0, isNamed ? 1 : 3);
			figures.push({
				value: Number(text),
				decimals: text.includes('.') ? text.length - text.indexOf('.') - 1 : 0,
				label: `${before}|${wordsOf(after)}`,
				alone: !items
					.slice(at + 1, at + 3)
					.some((item, index, [next]) => isNumber(item) && (index === 0 || !isWord(next))),
				span: { line: index + 1, from: first.at, to: endOf(items[at]) }
			});
			clause = at + 1;
		}
	});
	return figures;
}

/** Likeliest first. */
const COUNT_WORDS = [
	/expan|mở rộng|扩展|拓展/,
	/explor|visit|closed|popped|examin|process|searched|checked|consider|evaluat|dequeu|duyệt|访问|搜索/,
	/generat|created|enqueued|pushed|sinh|生成/,
	/\b(?:nodes|states|iterations|count)\b|nút|trạng thái|节点|状态/
];
const OTHER_MEASURE =
	/\b(?:max|maximum|peak|largest|frontier|fringe|queue|open|memory|per|path|length|depth|cost|limit)\b|时间|最大|路径/;
const UNIT = /\|(?:m?s|sec|seconds?|milliseconds?|[km]b|moves?|steps?|giây|秒|步)\b/;

function rankAsCount({ label }: Figure): number {
	const [before, after] = label.split('|');
	const lastWords = before.split(' ').slice(-5).join(' ');
	if (UNIT.test(label) || /\btime\b/.test(lastWords)) return -1;
	const ranks = [lastWords, after]
		.map((words) =>
			OTHER_MEASURE.test(words) ? -1 : COUNT_WORDS.findIndex((own) => own.test(words))
		)
		.filter((rank) => rank >= 0);
	return ranks.length > 0 ? Math.min(...ranks) : -1;
}

/** Figures that are given once or twice, and so are totals and no running counters. */
export function totalsAmong(figures: Figure[]): Figure[] {
	const uses = rollup(
		figures,
		({ length }) => length,
		({ label }) => label
	);
	return figures
		.filter(({ label }) => (uses.get(label) ?? 0) <= 2)
		.map((figure) =>
			// In much of the world, 1.234 nodes are over a thousand.
			figure.decimals === 3 && figure.value >= 1 && rankAsCount(figure) >= 0
				? { ...figure, value: Math.round(figure.value * 1000), decimals: 0 }
				: figure
		)
		.filter(({ decimals }) => decimals === 0);
}

/** The total that is likeliest to be the number of nodes that the search expanded. */
export const countAmong = (totals: Figure[]) =>
	least(totals.filter((total) => rankAsCount(total) >= 0).reverse(), rankAsCount);

const LENGTH_WORDS = /\b(?:moves|length|cost of path|path cost|solution (?:cost|depth))\b/;

/** The total that gives the length of a solution. */
export const lengthAmong = (totals: Figure[]) =>
	totals.findLast(
		(total) =>
			LENGTH_WORDS.test(total.label) &&
			rankAsCount(total) < 0 &&
			!/max|first|last|tried|queue|list/.test(total.label)
	);

export const VALUE_NAMES = ['g', 'h', 'f'] as const;
export type ValueName = (typeof VALUE_NAMES)[number];

const VALUE_WORDS = VALUE_NAMES.map(
	(name) =>
		new RegExp(
			`(?:^| )(?:${name} ?(?:[nxs]|cost|score|val|value)?${name === 'h' ? '|heuristic(?: value| cost)?' : ''})\\|`
		)
);

export interface Value extends Figure {
	/** The index of the board on its line, or else of the next board. */
	board: number;
	onItsLine: boolean;
}

const lastLineOf = ({ spans }: FoundBoard) => spans[spans.length - 1].line;
const firstFromLine = bisector(lastLineOf).left;

/** The g, h or f that goes with each board. Where several might, none is taken. */
export function valuesOf(name: ValueName, figures: Figure[], boards: FoundBoard[]): Value[] {
	const words = VALUE_WORDS[VALUE_NAMES.indexOf(name)];
	const values = figures
		// In “f = g + h = 7” and “g + h = 2 + 5”, the letter before the number does not name it.
		.filter(({ label, alone }) => alone && words.test(label) && !/\bg (?:n )?h\b/.test(label))
		.flatMap((figure) => {
			const { line } = figure.span;
			const board = firstFromLine(boards, line);
			const onItsLine = boards[board]?.line <= line;
			return onItsLine && boards[board + 1]?.line <= line ? [] : { ...figure, board, onItsLine };
		});
	const uses = rollup(
		values,
		({ length }) => length,
		({ board }) => board
	);
	const sole = values.filter(({ board }) => uses.get(board) === 1);
	// A value between two boards is theirs only if most boards have one.
	const isHabit = sole.length > boards.length / 4 && sole.length > values.length / 2;
	return sole.filter(({ onItsLine }) => onItsLine || isHabit);
}
