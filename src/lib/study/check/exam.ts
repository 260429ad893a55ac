import { sort } from 'd3';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import { GOAL_NAMES, namedGoal } from '../../puzzle/goals.ts';
import { isSolvable } from '../../puzzle/parity.ts';
import type { Brief } from '../../settings/check.ts';
import { goalFor } from '../../settings/to-task.ts';
import { boardAt, type Candidate } from './count/pool.ts';
import { wrapTraps } from './count/traps.ts';
import { Inquiry, type Conclusion, type Counted } from './inquiry.ts';
import { isCause } from './mistakes.ts';
import { optimumOf } from './solution.ts';
import { promisesShortest } from './theories.ts';

/** One run of a program, as whoever ran it saw it. */
export interface Execution {
	output: string;
	seconds: number;
	/** Why it did not end well by itself, with what it last said. */
	failure?: { code: 'crash' | 'hang' | 'flood'; detail: string };
}

export interface Trial {
	start: Board;
	distance: number;
	execution: Execution;
	/** Null where the run was cut off, so that its output is not whole. */
	run: Counted | null;
	/** `excused`: it ran out of time or room on a hard board, as a slow but correct program might. */
	mark: 'passed' | 'failed' | 'excused' | 'unread';
	/** With this run, no correct program is left that prints the same as it has. */
	departs?: boolean;
}

export interface ExamResult {
	goal: Board;
	trials: Trial[];
	conclusion: Conclusion;
	/** Null if it cannot be told. */
	passed: boolean | null;
}

const USUAL_SHAPE = { rows: 3, cols: 3 };
/** The distances of the boards that every program gets. */
const LADDER = [2, 3, 5, 8, 11, 14];

const MOST_FOLLOW_UPS = 4;
/** No correct search grows faster than this with each further move. */
const GROWTH = 3;
/** Any correct search solves a board this easy at once. */
const EASY = 5;

/** Runs a program on boards that show the known mistakes, easy ones first, until one is proven or none is left. */
export class Exam {
	private readonly trials: Trial[] = [];
	private inquiry!: Inquiry;
	private goal!: Board;

	constructor(
		private readonly brief: Brief,
		private readonly execute: (start: Board) => Promise<Execution>,
		private readonly onTrial: (trial: Trial) => void
	) {}

	async take(): Promise<ExamResult> {
		await this.findGoal();
		const { goal, inquiry } = this;
		const ladder = LADDER.slice(1).map((distance) => boardAt(goal, distance, distance));
		await this.tryAll(ladder.slice(0, 3));
		if (this.goesOn()) {
			const isPromised = this.trials.every(({ run }) => run?.promised !== false);
			const traps = isPromised ? inquiry.traps(goal) : [];
			await this.tryAll(
				sort([...ladder.slice(3), ...wrapTraps(goal), ...traps], ({ distance }) => distance)
			);
		}
		for (let count = 0; count < MOST_FOLLOW_UPS && this.goesOn(); count++) {
			const conclusion = inquiry.conclude();
			const isOpen = conclusion.tracing === 'open' || conclusion.suspicions.some(isCause);
			const start = isOpen && inquiry.nextBoard(conclusion);
			if (!start) break;
			await this.tryAll([{ start, distance: optimumOf({ start, goal }) ?? Infinity }]);
		}
		return this.result();
	}

	/** Without a goal, the program is held to the standard one that its first answer shows. */
	private async findGoal() {
		const { goal: given } = this.brief;
		const goals = given
			? [goalFor(typeof given === 'string' ? USUAL_SHAPE : given, given)]
			: GOAL_NAMES.map((name) => namedGoal(name, USUAL_SHAPE));
		let first: { trial: Trial; inquiry: Inquiry; goal: Board } | undefined;
		let hint: Board | undefined;
		for (const goal of goals) {
			// A goal that the first board could reach is tried only if the answer pointed to it.
			if (first && isSolvable(goal, first.goal) && !(hint && sameBoard(hint, goal))) continue;
			[this.goal, this.inquiry] = [goal, new Inquiry({ ...this.brief, goal }, 'strict')];
			const trial = await this.attempt(boardAt(goal, LADDER[0], 1));
			if (trial.mark === 'passed' || !first) first = { trial, inquiry: this.inquiry, goal };
			if (trial.mark === 'passed') break;
			if (!trial.execution.failure)
				hint ??= new Inquiry({}, 'open').add(trial.execution.output, { start: trial.start }).run
					?.goal;
		}
		if (!first) return;
		({ goal: this.goal, inquiry: this.inquiry } = first);
		this.record(first.trial);
	}

	private async tryAll(candidates: Candidate[]) {
		for (const candidate of candidates) {
			const tooHard = this.trials.find(({ mark }) => mark === 'excused')?.distance ?? Infinity;
			const isNew = !this.trials.some(({ start }) => sameBoard(start, candidate.start));
			if (this.goesOn() && isNew && candidate.distance < tooHard)
				this.record(await this.attempt(candidate));
		}
	}

	private record(trial: Trial) {
		const { tracing } = this.inquiry.conclude();
		this.trials.push({ ...trial, departs: tracing === 'suspect' || tracing === 'proven' });
		this.onTrial(trial);
	}

	private async attempt({ start, distance }: Candidate): Promise<Trial> {
		const execution = await this.execute(start);
		const trial = { start, distance, execution };
		const { failure } = execution;
		if (failure && failure.code !== 'crash')
			return {
				...trial,
				run: null,
				mark: this.mayBeSlow(distance, execution) ? 'excused' : 'failed'
			};
		const run = this.inquiry.add(execution.output, { start }).run as Counted;
		if (run.findings.some(({ proven }) => proven)) return { ...trial, run, mark: 'failed' };
		const answers = run.solution?.reachesGoal || (run.order?.complete && !run.order.fault);
		const states = run.claimed === distance || run.claimed === distance + 1;
		if (answers || states || (!run.promised && (run.solution || run.saysNone)))
			return { ...trial, run, mark: 'passed' };
		// A number that was the solution's length on other boards is that here too.
		const statedRightly =
			this.trials.filter((own) => own.mark === 'passed' && own.run?.claimed).length >= 2;
		const isLonger =
			statedRightly && run.findings.some(({ mistake }) => mistake === 'not-shortest');
		const isSilent = run.unread.length === 0 && !/\d/.test(execution.output);
		return { ...trial, run, mark: failure || isSilent || isLonger ? 'failed' : 'unread' };
	}

	/** Whether the time and the output of easier runs could grow to this by slowness alone. */
	private mayBeSlow(distance: number, { seconds, output, failure }: Execution): boolean {
		const earlier = this.trials.filter(({ mark }) => mark === 'passed');
		// Depth-first search may wander far even on an easy board.
		if (!promisesShortest(this.brief, this.goal) || earlier.some(({ run }) => !run?.promised))
			return true;
		const size = (execution: Execution) =>
			failure?.code === 'flood' ? execution.output.length : execution.seconds;
		const reached = size({ seconds, output });
		const hardest = Math.max(...earlier.map((trial) => trial.distance));
		// Easy boards tell little of a search, so growth is reckoned from the hardest one solved.
		const growth = GROWTH ** Math.max(distance - hardest, 2);
		return distance > EASY && earlier.some(({ execution }) => size(execution) * growth >= reached);
	}

	/** More runs can only find the cause of a solution that is too long, or of a wrong order or value. */
	private goesOn(): boolean {
		const { mistakes } = this.inquiry.conclude();
		const isFinal = ({ mark, run }: Trial) =>
			mark === 'unread' || (mark === 'failed' && !run?.solution?.reachesGoal && !run?.order);
		const mayWrap = mistakes.includes('illegal-move') && this.trials.filter(isFinal).length < 2;
		return !mistakes.some(isCause) && (mayWrap || !this.trials.some(isFinal));
	}

	private result(): ExamResult {
		const { goal, trials } = this;
		const conclusion = this.inquiry.conclude();
		for (const { mark, run } of trials) {
			if (mark !== 'failed' || run?.findings.some(({ proven }) => proven)) continue;

			const mistake =
				run?.findings.find(({ mistake }) => mistake === 'not-shortest')?.mistake ?? 'no-answer';
			if (!conclusion.mistakes.includes(mistake)) conclusion.mistakes.push(mistake);
		}
		conclusion.suspicions = conclusion.suspicions.filter(
			(own) => !conclusion.mistakes.includes(own)
		);
		const marks = trials.map(({ mark }) => mark);
		const isRead = marks.includes('passed') && !marks.includes('unread');
		return {
			goal,
			trials,
			conclusion,
			passed: conclusion.mistakes.length > 0 ? false : isRead || null
		};
	}
}
