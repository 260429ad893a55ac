import { prepareHeuristic } from '../heuristics/index.ts';
import { faultOf, HEURISTICS, type HeuristicName } from '../heuristics/named.ts';
import type { Board } from '../puzzle/board.ts';
import { finish } from '../puzzle/job.ts';
import { factsOf } from '../search/algorithms/index.ts';
import type { Trace } from '../trace/trace.ts';

/** One number can have many causes, so these are only ever put to the student as questions. */
export type Guess =
	| { code: 'other-heuristic'; heuristic: HeuristicName }
	| { code: 'blank-counted' | 'pairwise-conflict' | 'counted-placed' | 'forgot-g' | 'parents-g' };

/** What is certainly wrong with a student's h or f, and what would explain it. */
export type Slip = ({ code: 'too-high' | 'too-low' } | { code: 'wrong-f'; g: number }) & {
	guess?: Guess;
};

/** Those that a student is likely to mix up. */
const FIRST_TAUGHT = ['misplaced', 'manhattan'] as const;

/** Half of the last decimal that is shown. */
const near = (a: number, b: number) => Math.abs(a - b) < 0.0051;

function guessAtH(
	{ task: { heuristic, goal } }: Trace,
	board: Board,
	h: number
): Guess | undefined {
	const estimate = (name: HeuristicName) =>
		finish(prepareHeuristic(name, goal)).evaluate(board.cells);
	const faulty = faultOf(heuristic);
	const mistake = faulty && estimate(faulty) === h && HEURISTICS[faulty].fault?.mistake;
	if (mistake) return { code: mistake };
	const other = FIRST_TAUGHT.find((name) => estimate(name) === h);
	if (other) return { code: 'other-heuristic', heuristic: other };
	const [counting] = FIRST_TAUGHT;
	if (heuristic === counting && h === board.cells.length - 1 - estimate(counting))
		return { code: 'counted-placed' };
}

/** Null if the answer is right. `f` is read only where it differs from h. */
export function markEstimate(
	trace: Trace,
	node: number,
	board: Board,
	given: { h: number; f?: number }
): Slip | null {
	const [g, h, f] = [trace.nodes.g[node], trace.nodes.h[node], trace.f(node)];
	if (given.h !== h)
		return { code: given.h > h ? 'too-high' : 'too-low', guess: guessAtH(trace, board, given.h) };
	const gave = (value: number) => given.f !== undefined && near(given.f, value);
	if (factsOf(trace.task.algorithm).ranksBy !== 'f' || gave(f)) return null;
	const guess = gave(f - g) ? 'forgot-g' : g > 0 && gave(f - 1) ? 'parents-g' : undefined;
	return { code: 'wrong-f', g, guess: guess && { code: guess } };
}

/** `tied` is no mistake: only a convention prefers `next`. In a queue, that is so only of siblings. */
export function markPick(trace: Trace, picked: number, next: number) {
	if (picked === next) return 'right';
	const { parent } = trace.nodes;
	const tied =
		factsOf(trace.task.algorithm).picks === 'oldest'
			? parent[picked] === parent[next]
			: trace.f(picked) === trace.f(next);
	return tied ? 'tied' : 'wrong';
}
