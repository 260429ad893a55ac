import type { Board } from '../../puzzle/board.ts';

import type { Brief } from '../../settings/check.ts';

import { Inquiry, MOST_RUNS, type Conclusion, type Counted } from './inquiry.ts';
import { markedLines, type MarkedLine } from './marks.ts';
import type { Output } from './output.ts';
import { replay, type Replay } from './replay.ts';
import type { FurtherRun } from './result.ts';
import { taskFor } from './theories.ts';

/** One run as a page shows it. It stays small however long the output is. */
export interface RunReview {
	run: Counted | null;
	lines: MarkedLine[];
	/** The readings that could be overruled, as they were taken. */
	readings: Pick<Brief, 'directions' | 'cells' | 'boards'>;
	/** The numbers that might be the count. */
	totals: { value: number; line: number }[];
	/** Its order of expansion, for a panel beside a correct search. */
	panel: Replay | null;
}

export interface Review {
	runs: RunReview[];
	conclusion: Conclusion;
	next: Board | undefined;
}

const MOST_TOTALS = 12;

function reviewOf(text: string, output: Output, run: Counted | null, brief: Brief): RunReview {
	const { solution, order } = run ?? {};
	const directions =
		solution && { blank: 'blank', 'tile-moves': 'tiles' }[solution.reading as string];
	const totals = [
		...output.totals.slice(-MOST_TOTALS),
		...(output.count?.figure ? [output.count.figure] : [])
	];
	let panel = null;
	if (run && order) {
		const { algorithm, heuristic } = order.theory;
		const task = taskFor(
			{ algorithm, heuristic: heuristic ?? undefined, weight: brief.weight },
			run.start,
			run.goal
		);
		const expanded = order.expanded.map((index) => output.boards[index] ?? run.start);
		panel = replay(task, expanded, order.fault?.board);
	}
	return {
		run: run && {
			...run,
			spans: { solution: [], order: [] },
			order: order ? { ...order, expanded: [] } : null
		},
		lines: markedLines(text, output, run),
		readings: {
			directions: (directions as Brief['directions']) ?? undefined,
			...(output.boards.length > 0 && { cells: output.cells }),
			...(output.boards.length > 2 && {
				boards: order ? 'order' : solution?.reading === 'boards' ? 'path' : 'neither'
			})
		},
		totals: [
			...new Map(totals.map(({ value, span }) => [value, { value, line: span.line }])).values()
		].filter(({ value }) => value > 0),
		panel
	};
}

let last: { brief: string; given: FurtherRun[]; inquiry: Inquiry; runs: RunReview[] } | undefined;

const sameRun = (a: FurtherRun, b?: FurtherRun) =>
	a.output === b?.output && String(a.start?.cells) === String(b.start?.cells);

/** All that a page shows of a program's runs. When one more is added, the earlier ones are not traced again. */
export function review(output: string, brief: Brief, further: FurtherRun[]): Review {
	const given = [{ output, start: brief.start, expanded: brief.expanded }, ...further];
	const key = JSON.stringify(brief);
	const kept =
		last?.brief === key && last.given.every((own, at) => sameRun(own, given[at]))
			? last
			: undefined;
	const { inquiry, runs } = kept ?? {
		inquiry: new Inquiry(brief, 'open'),
		runs: [] as RunReview[]
	};
	last = undefined;
	for (const own of given.slice(runs.length)) {
		const { output, run } = inquiry.add(own.output, own);
		runs.push(reviewOf(own.output, output, run, brief));
	}
	last = { brief: key, given, inquiry, runs };
	const conclusion = inquiry.conclude();
	return {
		runs,
		conclusion,
		next: runs.length < MOST_RUNS ? inquiry.nextBoard(conclusion) : undefined
	};
}
