// The questions whose answers come from the search itself.
import { least, zip } from 'd3';
import type { Board } from '../puzzle/board.ts';
import { finish } from '../puzzle/job.ts';
import { markPick } from '../study/marking.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { pathTo } from '../trace/relatives.ts';
import { EXPANDED, WAITING, type Trace } from '../trace/trace.ts';
import type { MomentProblem } from './problems.ts';

export const LETTERS = ['A', 'B', 'C', 'D'];

export interface NextQuestion {
	ask: 'next';
	trace: Trace;
	step: number;
	next: number;
	/** Some nodes of the frontier, from left to right. One of them is `next`. */
	candidates: number[];
}

export interface HQuestion {
	ask: 'h';
	node: number;
	board: Board;
	goal: Board;
	h: number;
}

export type Question = NextQuestion | HQuestion;
export type Verdict = 'right' | 'tied' | 'wrong' | 'high' | 'low';

const isWaiting = (trace: Trace, node: number, step: number) =>
	trace.isShown(node, step) && trace.statusAt(node, step) === WAITING;

export function askNext(trace: Trace, step: number): NextQuestion | MomentProblem {
	const next = trace.steps.node[step + 1];
	if (step >= trace.lastStep || !isWaiting(trace, next, step)) return { code: 'nothing-next' };
	const { root, end } = trace.spanAt(step);
	const waiting: number[] = [];
	for (let node = root; node < end; node++) if (isWaiting(trace, node, step)) waiting.push(node);
	// What another search would take makes the most telling wrong answer.
	const closest = least(waiting, (node) => trace.nodes.h[node]) ?? next;
	const tempting = [closest, waiting[0], ...waiting.slice(-LETTERS.length).reverse()];
	const candidates = [...new Set([next, ...tempting])].slice(0, LETTERS.length);
	return { ask: 'next', trace, step, next, candidates: leftToRight(trace, candidates) };
}

export function askH(trace: Trace, step: number, node: number): HQuestion | MomentProblem {
	if (!trace.isShown(node, step)) return { code: 'no-such-node' };
	const board = new BoardCursor(trace).boardOf(node);
	return { ask: 'h', node, board, goal: trace.task.goal, h: trace.nodes.h[node] };
}

/** Undefined for a node that is no answer at all, as it is not on the frontier. */
export function markNext({ trace, step, next }: NextQuestion, node: number): Verdict | undefined {
	if (isWaiting(trace, node, step)) return markPick(trace, node, next);
}

/** Half of the last decimal that is shown. */
const TOLERANCE = 0.0051;

export function markH({ h }: HQuestion, given: number): Verdict {
	if (Math.abs(given - h) < TOLERANCE) return 'right';
	return given > h ? 'high' : 'low';
}

/** The n of the proof that A* is optimal: the first node of the solution not yet expanded. */
export function witnessAt(trace: Trace, step: number): number {
	const path = finish(pathTo(trace, trace.goal));
	return path.find((node) => trace.statusAt(node, step) !== EXPANDED) ?? trace.goal;
}

/** Where two paths part, the older child is drawn on the left. */
function leftToRight(trace: Trace, nodes: number[]): number[] {
	const paths = nodes.map((node) => ({ node, path: finish(pathTo(trace, node)) }));
	paths.sort((a, b) => {
		const [ours, theirs] = zip(a.path, b.path).find(([ours, theirs]) => ours !== theirs) ?? [0, 0];
		return ours - theirs;
	});
	return paths.map(({ node }) => node);
}
