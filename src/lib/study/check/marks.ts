import { group, range, sort } from 'd3';
import { sameBoard } from '../../puzzle/board.ts';
import { plainLines, type Span } from '../../puzzle/read/scan/items.ts';
import type { Counted } from './inquiry.ts';
import type { Output } from './output.ts';
import { VALUE_NAMES, valuesOf } from './read/numbers.ts';

/** Where two overlap, the earlier kind is shown. */
export const MARK_KINDS = [
	'fault',
	'solution',
	'order',
	'start',
	'goal',
	'count',
	'value',
	'unread'
] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A line of the output in pieces, or a number of lines that are left out. */
export type MarkedLine =
	{ line: number; pieces: { text: string; kind?: MarkKind }[] } | { skipped: number };

const [HEAD, TAIL, AROUND] = [80, 40, 8];
const MOST_COLUMNS = 400;

function spansOf(output: Output, run: Counted | null, lines: string[]): Record<MarkKind, Span[]> {
	const { boards: found, spoilt } = output.scan;
	const whole = (line: number) => ({ line, from: 0, to: lines[line - 1].length });
	const holding = (board?: Counted['start']) =>
		found.flatMap(({ spans }, index) =>
			board && sameBoard(output.boards[index], board) ? spans : []
		);
	const { solution, order, values } = run ?? {};
	const illegal = solution?.illegal?.code === 'not-one-move' ? solution.illegal.board : undefined;
	const inSolution = new Set(run?.spans.solution);
	return {
		fault: [
			...(values?.wrong.map(({ span }) => span) ?? []),
			...holding(order?.fault?.board)
				.filter(({ line }) => line >= (order?.fault?.line ?? 0))
				.slice(0, found[0]?.spans.length),
			...holding(illegal).filter((span) => inSolution.has(span))
		],
		solution: run?.spans.solution ?? [],
		order: run?.spans.order ?? [],
		start: holding(run?.start),
		goal: holding(run?.goal),
		count: run?.count && output.count?.figure ? [output.count.figure.span] : [],
		value: values
			? VALUE_NAMES.flatMap((name) => valuesOf(name, output.figures, found).map(({ span }) => span))
			: [],
		unread: [
			...(run?.unread ?? []).flatMap((own) =>
				'line' in own && lines[own.line - 1] ? whole(own.line) : []
			),
			...(solution?.reading === 'tiles' ? [] : spoilt).flatMap(({ line, lastLine }) =>
				range(line, lastLine + 1).map(whole)
			)
		]
	};
}

/** The output with what was read marked in it: of a long one, the ends and the lines round each finding. */
export function markedLines(text: string, output: Output, run: Counted | null): MarkedLine[] {
	const lines = plainLines(text);
	while (lines.at(-1)?.trim() === '' && lines.length > (output.scan.spoilt.at(-1)?.lastLine ?? 0))
		lines.pop();
	const spans = spansOf(output, run, lines);
	const focus = MARK_KINDS.flatMap((kind) =>
		spans[kind].slice(0, kind === 'fault' ? 3 : 1).map(({ line }) => line)
	);
	const isShown = (line: number) =>
		line <= HEAD ||
		line > lines.length - TAIL ||
		focus.some((own) => Math.abs(own - line) <= AROUND);
	const marks = group(
		MARK_KINDS.flatMap((kind) =>
			spans[kind]
				.filter(({ line, from }) => from < MOST_COLUMNS && isShown(line))
				.map((span) => ({ ...span, kind }))
		),
		({ line }) => line
	);

	const marked: MarkedLine[] = [];
	lines.forEach((source, index) => {
		const last = marked.at(-1);
		if (isShown(index + 1))
			marked.push({ line: index + 1, pieces: piecesOf(source, marks.get(index + 1) ?? []) });
		else if (last && 'skipped' in last) last.skipped++;
		else marked.push({ skipped: 1 });
	});
	return marked;
}

function piecesOf(source: string, marks: (Span & { kind: MarkKind })[]) {
	const text = source.length > MOST_COLUMNS ? `${source.slice(0, MOST_COLUMNS)}…` : source;
	const cuts = sort(
		new Set([0, text.length, ...marks.flatMap(({ from, to }) => [from, to])])
	).filter((at) => at <= text.length);
	return cuts.slice(1).map((end, at) => ({
		text: text.slice(cuts[at], end),
		kind: marks.find(({ from, to }) => from <= cuts[at] && end <= to)?.kind
	}));
}
