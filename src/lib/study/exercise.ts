import { range } from 'd3';
import { heuristicOf } from '../search/index.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { Task } from '../search/task.ts';
import type { Answer } from '../settings/answers.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { Recording } from '../trace/recording.ts';
import { Trace, WAITING } from '../trace/trace.ts';
import { markEstimate, markPick, type Slip } from './marking.ts';

export const MOST_STEPS = 25;

export type Feedback =
	| { kind: 'slip'; node: number; slip: Slip }
	| { kind: 'estimated'; node: number }
	| { kind: ReturnType<typeof markPick>; picked: number; next: number };

/** A question that was not answered rightly at the first try, after `step` expansions. */
export interface Mistake {
	step: number;
	answer: Answer;
	feedback: Feedback;
}

/** The engine's own record of as much of a search as can be played by hand. */
export function answerKey(task: Task): Trace {
	const trace = new Trace({ ...task, maxNodes: MOST_STEPS * 5 });
	trace.append(
		new Recording(trace.task, heuristicOf(trace.task)).advance(Infinity, MOST_STEPS + 1)
	);
	return trace;
}

/** How a search, played by hand, stands after some answers. */
export class Exercise {
	readonly boards: BoardCursor;
	/** The answers that fitted their questions. An edited link may hold others. */
	readonly answers: Answer[] = [];
	readonly mistakes: Mistake[] = [];
	readonly score = { right: 0, asked: 0 };
	/** Expansions made. */
	step = 0;
	feedback: Feedback | null = null;
	/** Wrong answers to the present question. */
	misses = 0;
	/** The nodes wrongly picked for the present question. */
	refused: number[] = [];
	/** The nodes before this one have their h and f. */
	private estimated = 0;
	private goalTaken = false;

	constructor(
		readonly trace: Trace,
		answers: readonly Answer[] = []
	) {
		this.boards = new BoardCursor(trace);
		for (const answer of answers) {
			if (!this.fits(answer)) break;
			this.answers.push(answer);
			if ('node' in answer) this.pick(answer);
			else this.estimate(answer);
		}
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

	private fits(answer: Answer) {
		if (this.asked !== NO_NODE) return 'h' in answer;
		return !this.outcome && 'node' in answer && this.frontier.includes(answer.node);
	}

	private estimate(answer: { h: number; f?: number }) {
		const node = this.asked;
		const slip = markEstimate(this.trace, node, this.boards.boardOf(node), answer);
		this.feedback = slip ? { kind: 'slip', node, slip } : { kind: 'estimated', node };
		if (this.mark(!slip, answer, this.feedback)) this.estimated++;
	}

	private pick(answer: { node: number }) {
		const { trace, step } = this;
		const next = step < trace.lastStep ? trace.currentAt(step + 1) : trace.goal;
		const kind = markPick(trace, answer.node, next);
		this.feedback = { kind, picked: answer.node, next };
		this.refused = kind === 'wrong' ? [...this.refused, answer.node] : [];
		// With one node waiting there is nothing to get right.
		if (this.frontier.length > 1 && !this.mark(kind !== 'wrong', answer, this.feedback)) return;
		if (next === trace.goal) this.goalTaken = true;
		else this.step++;
	}

	/** Only the first answer to a question counts. */
	private mark(right: boolean, answer: Answer, feedback: Feedback) {
		if (this.misses === 0) {
			this.score.asked++;
			if (right) this.score.right++;
			else this.mistakes.push({ step: this.step, answer, feedback });
		}
		this.misses = right ? 0 : this.misses + 1;
		return right;
	}
}
