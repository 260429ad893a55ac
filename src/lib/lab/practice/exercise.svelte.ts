import { range } from 'd3';
import { NO_NODE } from '../../search/recorder.ts';
import type { Task } from '../../search/task.ts';
import { markEstimate, markPick, type Slip } from '../../study/marking.ts';
import { BoardCursor } from '../../trace/board-cursor.ts';
import { Recording } from '../../trace/recording.ts';
import { Trace, WAITING } from '../../trace/trace.ts';

export const MOST_STEPS = 25;

export type Feedback =
	| { kind: 'slip'; slip: Slip }
	| { kind: 'estimated'; node: number }
	| { kind: ReturnType<typeof markPick>; picked: number; next: number };

/** One search, played by hand. The engine's own record is the answer key. */
export class Exercise {
	readonly trace: Trace;
	readonly boards: BoardCursor;
	/** Expansions made. */
	step = $state(0);
	/** The nodes before this one have their h and f. */
	estimated = $state(0);
	feedback = $state.raw<Feedback | null>(null);
	score = $state({ right: 0, asked: 0 });
	/** Wrong answers to the present question. */
	misses = $state(0);
	/** The nodes wrongly picked for the present question. */
	refused = $state.raw<number[]>([]);
	private goalTaken = $state(false);

	constructor(task: Task) {
		this.trace = new Trace({ ...task, maxNodes: MOST_STEPS * 5 });
		this.trace.append(new Recording(this.trace.task).advance(Infinity, MOST_STEPS + 1));
		this.boards = new BoardCursor(this.trace);
	}

	get nodeCount() {
		return this.trace.steps.nodeEnd[this.step];
	}

	/** The node whose h and f are being asked for, or NO_NODE. */
	get asked() {
		return this.trace.task.heuristic && this.estimated < this.nodeCount ? this.estimated : NO_NODE;
	}

	/** In order of generation, which says nothing about f. */
	get frontier() {
		const { trace, step } = this;
		return range(this.nodeCount).filter(
			(node) => node === trace.goal || trace.statusAt(node, step) === WAITING
		);
	}

	get outcome(): 'solved' | 'stopped' | null {
		const { goal, lastStep, task } = this.trace;
		if (this.asked !== NO_NODE || this.step < Math.min(lastStep, MOST_STEPS)) return null;
		if (goal === NO_NODE || lastStep > MOST_STEPS) return 'stopped';
		return this.goalTaken || task.goalTest === 'generation' ? 'solved' : null;
	}

	estimate(given: { h: number; f: number }) {
		const slip = markEstimate(this.trace, this.asked, this.boards.boardOf(this.asked), given);
		this.feedback = slip ? { kind: 'slip', slip } : { kind: 'estimated', node: this.asked };
		if (this.mark(!slip)) this.estimated++;
	}

	pick(picked: number) {
		const { trace, step } = this;
		const next = step < trace.lastStep ? trace.currentAt(step + 1) : trace.goal;
		const kind = markPick(trace, picked, next);
		this.feedback = { kind, picked, next };
		this.refused = kind === 'wrong' ? [...this.refused, picked] : [];
		// With one node waiting there is nothing to get right.
		if (this.frontier.length > 1 && !this.mark(kind !== 'wrong')) return;
		if (next === trace.goal) this.goalTaken = true;
		else this.step++;
	}

	/** Only the first answer to a question counts. */
	private mark(right: boolean) {
		if (this.misses === 0) {
			this.score.asked++;
			this.score.right += Number(right);
		}
		this.misses = right ? 0 : this.misses + 1;
		return right;
	}
}
