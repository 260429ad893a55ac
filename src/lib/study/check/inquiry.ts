import { sort } from 'd3';
import { faultOf } from '../../heuristics/named.ts';
import { sameBoard, type Board } from '../../puzzle/board.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import type { Brief } from '../../settings/check.ts';
import { boundsFor, type Bounds } from './count/bounds.ts';
import { explain, type Explanation } from './count/explain.ts';
import { causesOf, isCommon } from './count/models.ts';
import { separatingBoard } from './count/next-board.ts';
import { boardAt } from './count/pool.ts';
import { provenCauses } from './count/proof.ts';
import { Suspects } from './count/suspects.ts';
import { trapsFor, wrapTraps } from './count/traps.ts';
import { isCause, sortOut, type Cause, type Finding, type Mistake } from './mistakes.ts';
import { Output } from './output.ts';
import { checkRun, type RunCheck } from './run.ts';
import { knownHeuristic, theoriesFor, USUAL_ALGORITHMS, USUAL_HEURISTICS } from './theories.ts';
import { allows } from './values.ts';

/** A run, with the number of nodes that it reports or lists. */
export interface Counted extends RunCheck {
	count: number | null;
	/** What any correct A* graph search expands there, with the heuristic named. */
	bounds: (Bounds & { heuristic: string; within: boolean }) | null;
}

export interface Conclusion {
	mistakes: Mistake[];
	suspicions: Mistake[];
	/**
	 * What the counts and solutions say together: that a correct program gives them all, and no
	 * faulty one does or some do too; that only faulty ones do, with proof or without; that none of
	 * the models does; or that they are too large to trace. Null if there is nothing to trace.
	 */
	tracing: 'correct' | 'open' | 'suspect' | 'proven' | 'unknown' | 'too-large' | null;
	explanations: Explanation[];
}

/**
 * What a program of no stated algorithm is taken for. `strict`: a search that finds shortest
 * solutions. `usual`: the same, unless its output shows another. `open`: any search at all.
 */
export type Stance = keyof typeof EXCUSED;

/** What is then no mistake, since greedy, weighted or depth-first search would do it too. */
const EXCUSED = {
	strict: [],
	usual: ['g-left-out', 'h-too-high'],
	open: ['g-left-out', 'h-too-high', 'not-shortest', 'no-answer']
} satisfies Record<string, Mistake[]>;

/** By whether some right model fits, and then some faulty one. */
const FITTING = [
	['unknown', 'suspect'],
	['correct', 'open']
] as const;

/** After this many, more runs are unlikely to settle anything. */
export const MOST_RUNS = 6;
const MOST_EXPLANATIONS = 8;

/** The runs of one program, and what follows from them together. */
export class Inquiry {
	readonly runs: Counted[] = [];
	private suspects: Suspects | undefined;
	private countLabel: string | undefined;

	constructor(
		private brief: Brief,
		private readonly stance: Stance
	) {}

	/** Later runs have their own start and count, but the first one's goal. Null without a start. */
	add(
		text: string,
		own: Pick<Brief, 'start' | 'expanded'> = this.brief
	): { output: Output; run: Counted | null } {
		const brief = {
			...this.brief,
			start: own.start,
			expanded: own.expanded ?? (this.brief.expanded === 0 ? 0 : undefined)
		};
		const output = new Output(text, brief, this.countLabel);
		if (brief.expanded) this.countLabel = output.count?.figure?.label;
		if (!output.start) return { output, run: null };
		const checked = checkRun(output, output.start, brief, this.stance === 'strict');
		const { start, goal, solution, optimum, solvable, unread } = checked;
		if (!checked.goalIsGuess) this.brief = { ...this.brief, goal };

		const isMisread = !solvable || unread.some(({ code }) => code === 'other-start');
		const isSolution =
			output.count?.figure &&
			checked.spans.solution[0]?.line === output.count.figure.span.line &&
			solution?.reading === 'tiles' &&
			output.totals.length === 1;
		const count =
			isMisread || isSolution || brief.cost === 'tile' ? null : (output.count?.value ?? null);
		const run = {
			...checked,
			findings: checked.findings.map(this.excuse),
			count,
			bounds: count === null ? null : boundsFor(checked, count, brief, output.mentions)
		};
		this.runs.push(run);

		const moves = solution?.reachesGoal ? solution.moves : null;
		const longer = run.promised && moves !== null && moves.length > (optimum ?? Infinity);
		if (!isMisread && (count !== null || moves !== null) && (!solution || solution.reachesGoal)) {
			if (!this.suspects || !sameBoard(this.suspects.goal, goal))
				this.suspects = new Suspects(this.theories(output, run), goal);
			// A cause that is already proven needs no tracing.
			if (!this.isExplained()) this.suspects.add({ start, count, moves, longer });
		}
		return { output, run };
	}

	conclude(): Conclusion {
		const { suspects } = this;
		const findings: Finding[] = this.runs.flatMap(({ findings }) => findings);

		if (!suspects?.hasClues || this.isExplained())
			return { ...sortOut(findings), tracing: null, explanations: [] };

		const left = suspects.left ?? [];
		const proven = provenCauses(suspects);
		const kinds = left.map(({ model }) => causesOf(model));
		const [someRight, someWrong] = [
			kinds.some(({ length }) => length === 0),
			kinds.some(({ length }) => length > 0)
		];
		const suspected: Cause[] =
			proven.length > 0 ? proven : someRight ? [] : kinds.map((causes) => causes[0]);
		findings.push(
			...[...new Set(suspected)].map((mistake) =>
				this.excuse({ mistake, proven: proven.length > 0 })
			)
		);
		const isTooLarge = !suspects.settled && (!suspects.left || left.length > 0);
		const fitting = FITTING[Number(someRight)][Number(someWrong)];
		return {
			...sortOut(findings),
			tracing: isTooLarge ? 'too-large' : proven.length > 0 ? 'proven' : fitting,
			explanations: suspects.settled
				? explain(
						left,
						{ start: suspects.observed[0].start, goal: suspects.goal },
						MOST_EXPLANATIONS
					)
				: []
		};
	}

	/** The board for another run, if one could settle what is still open. */
	nextBoard({ tracing, mistakes, suspicions }: Conclusion): Board | undefined {
		const { suspects, runs } = this;
		const last = runs.at(-1);
		if (
			!last?.solvable ||
			!(suspects || last.order || last.solution) ||
			mistakes.some(isCause) ||
			tracing === 'proven'
		)
			return;
		const taken = runs.map(({ start }) => start);
		const isFresh = (start: Board) => !taken.some((board) => sameBoard(board, start));
		if (suspects?.left?.length && ['open', 'suspect'].includes(tracing ?? ''))
			return separatingBoard(suspects, suspects.left, taken);
		if (tracing === 'too-large') {
			if (suspects?.left || last.count === null) return;
			const easiest = Math.min(...runs.map(({ optimum }) => optimum ?? Infinity));
			const start = boardAt(last.goal, Math.min(Math.ceil(easiest / 3), 10), runs.length).start;
			return isFresh(start) ? start : undefined;
		}
		// A right answer on one board leaves room for mistakes that only some boards show.
		const isBroken = [...mistakes, ...suspicions].some(
			(mistake) =>
				!isCause(mistake) && !['not-shortest', 'wrong-order', 'wrong-h'].includes(mistake)
		);
		// Moves off the edge are in no model, so counts that fit none may come from them.
		if (tracing === 'unknown' && runs.length < 3 && mistakes.length + suspicions.length === 0)
			return wrapTraps(last.goal).find(({ start }) => isFresh(start))?.start;
		if (isBroken || !last.promised || (tracing !== null && !suspicions.some(isCause))) return;
		return this.traps(last.goal).find(({ start }) => isFresh(start))?.start;
	}

	/** Boards on which the usual mistakes give a solution that is too long. */
	traps(goal: Board) {
		const { algorithm = USUAL_ALGORITHMS[0], weight = 1 } = this.brief;
		const { values, order } = this.runs[this.runs.length - 1] ?? {};
		const shown = values?.estimating?.heuristic ?? order?.theory.heuristic;
		const heuristic =
			knownHeuristic(this.brief) ?? (shown === 'linear-conflict' ? shown : undefined);
		const heuristics = heuristic ? [heuristic] : ['manhattan', 'linear-conflict'];
		// Of the second heuristic, only its own usual fault is worth more boards.
		const theories = theoriesFor([algorithm], heuristics, weight, goal).filter(
			(theory) =>
				theory.heuristic === heuristics[0] ||
				theory.cause === 'pairwise-conflict' ||
				theory.heuristic === faultOf(heuristics[0])
		);
		// The heuristic's own fault is the commonest mistake, so its board comes first.
		return trapsFor(
			sort(theories, (theory) => theory.heuristic !== faultOf(heuristics[0])),
			goal
		);
	}

	private excuse = ({ mistake, proven }: Finding): Finding => {
		const excused: Mistake[] = this.brief.algorithm ? [] : EXCUSED[this.stance];
		return { mistake, proven: proven && !excused.includes(mistake) };
	};

	private isExplained = () =>
		this.runs.some(({ findings }) =>
			findings.some(({ mistake, proven }) => proven && isCause(mistake))
		);

	private theories({ mentions }: Output, { goal, promised, values }: RunCheck) {
		const { algorithm, weight = 1 } = this.brief;
		const heuristic = knownHeuristic(this.brief);
		const algorithms = algorithm ? [algorithm] : [...new Set([...mentions, ...USUAL_ALGORITHMS])];
		const modelled = algorithms.filter((own) =>
			['best-first', 'deepening'].includes(factsOf(own).loop)
		);
		const heuristics = heuristic ? [heuristic] : USUAL_HEURISTICS;
		const theories = theoriesFor(modelled, heuristics, weight, goal).filter(
			(theory) => isCommon(theory, heuristics[0]) && allows(values, theory)
		);
		// Leaving g out is no mistake in a program that was never said to be A*.
		return promised || algorithm
			? theories
			: theories.filter(({ cause }) => cause !== 'g-left-out' && cause !== 'h-too-high');
	}
}
