import { formatBoard } from '../../puzzle/board.ts';
import type { Brief } from '../../settings/check.ts';
import { Inquiry, type Conclusion, type Counted } from './inquiry.ts';
import { isCause, type Mistake } from './mistakes.ts';
import type { Reading } from './play.ts';
import type { Unread } from './unread.ts';

/** What the library returns and the command prints. Boards are in their short form. */
export interface CheckResult {
	/** As given, or as the output shows them. */
	start: string | null;
	goal: string | null;
	solution: {
		legal: boolean;
		reachesGoal: boolean;
		/** How many moves were printed. */
		length: number;
		/** Null if the shortest length could not be found in time. */
		shortest: boolean | null;
		/** Counts moves from 1. */
		firstIllegal: number | null;
		/** The legal moves, as the blank's. */
		moves: string;
		reading: Reading;
	} | null;
	order: {
		sound: boolean;
		/** Those before the first fault. The goal and skipped copies are not counted. */
		expansions: number;
		/** Counts expansions from 1. */
		firstFault: number | null;
	} | null;
	/** The number of nodes that the program reports. */
	count: number | null;
	/** Only what the evidence proves. */
	mistakes: Mistake[];
	/** What it points to, though a correct program might have printed the same. */
	suspicions: Mistake[];
	/** What could not be read, and so was not judged. */
	unread: { code: Unread['code']; line: number | null }[];
	/** A start for another run, which could settle a suspicion. */
	next: string | null;
}

export function resultOf(
	run: Counted | null,
	{ mistakes, suspicions }: Conclusion
): Omit<CheckResult, 'next'> {
	const { solution, order, optimum, unread = [{ code: 'no-start' } as Unread] } = run ?? {};
	return {
		start: run && formatBoard(run.start),
		goal: run && formatBoard(run.goal),
		solution: solution
			? {
					legal: !solution.illegal,
					reachesGoal: solution.reachesGoal,
					length: solution.length,
					shortest: solution.reachesGoal && (optimum === null ? null : solution.length === optimum),
					firstIllegal: solution.illegal && solution.moves.length + 1,
					moves: solution.moves,
					reading: solution.reading
				}
			: null,
		order: order
			? {
					sound: !order.fault,
					expansions: order.expansions,
					firstFault: order.fault && order.expansions + 1
				}
			: null,
		count: run?.count ?? null,
		mistakes,
		suspicions,
		unread: unread.map((own) => ({ code: own.code, line: 'line' in own ? own.line : null }))
	};
}

/** What the same program printed for another start. */
export interface FurtherRun extends Pick<Brief, 'start' | 'expanded'> {
	output: string;
}

export function checkOutput(output: string, brief: Brief, further: FurtherRun[] = []) {
	const inquiry = new Inquiry(brief, 'usual');
	const { run } = inquiry.add(output);
	for (const own of further) inquiry.add(own.output, own);
	const conclusion = inquiry.conclude();
	// A right answer raises no question, and the boards that would test it further take time to find.
	const isOpen = conclusion.tracing !== null || conclusion.suspicions.some(isCause);
	const next = isOpen ? inquiry.nextBoard(conclusion) : undefined;
	const result: CheckResult = {
		...resultOf(run, conclusion),
		next: next ? formatBoard(next) : null
	};
	return { result, run, conclusion, next };
}
