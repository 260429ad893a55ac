import { greatest } from 'd3';
import type { Board } from '../../puzzle/board.ts';
import { isSolvable } from '../../puzzle/parity.ts';
import type { Span } from '../../puzzle/read/scan/items.ts';
import { factsOf, takes } from '../../search/algorithms/index.ts';
import type { Algorithm } from '../../search/task.ts';
import type { Brief } from '../../settings/check.ts';
import { findAnswer } from './answer.ts';
import { graphFor, type Graph } from './graph.ts';
import type { Finding, Mistake } from './mistakes.ts';
import { checkOrder, type OrderCheck } from './order.ts';
import type { Output } from './output.ts';
import { solves, type Puzzle } from './play.ts';
import { listBoards, Sorter, type Listed, type Series } from './read/boards.ts';
import { valuesOf } from './read/numbers.ts';
import { checkSolution, optimumOf, type SolutionCheck } from './solution.ts';
import {
	knownHeuristic,
	promisesShortest,
	theoriesFor,
	USUAL_ALGORITHMS,
	USUAL_HEURISTICS
} from './theories.ts';
import type { Unread } from './unread.ts';
import { allows, checkValues, type ValuesCheck } from './values.ts';

/** What one run of a program shows by itself. */
export interface RunCheck extends Puzzle {
	/** The goal was neither given nor shown, so it is only the likeliest. */
	goalIsGuess: boolean;
	solvable: boolean;
	/** Null if there is none, or if it was not found in time. */
	optimum: number | null;
	/** The program is held to finding a shortest solution. */
	promised: boolean;
	solution: SolutionCheck | null;
	order: OrderCheck | null;
	values: ValuesCheck | null;
	/** The length that it states, where it prints no solution. */
	claimed: number | null;
	saysNone: boolean;
	unread: Unread[];
	findings: Finding[];
	/** Where the solution and the order are in the output. */
	spans: { solution: Span[]; order: Span[] };
}

/** These hold whatever the goal is. */
const FOR_ANY_GOAL: Mistake[] = ['illegal-move', 'row-wrap', 'wrong-g', 'wrong-f'];

/**
 * `strict` holds a program of no stated algorithm to one that finds shortest solutions. Without
 * it, an order that a greedy or depth-first search would make shows that the program is one.
 */
export function checkRun(output: Output, start: Board, brief: Brief, strict: boolean): RunCheck {
	const { goals, known } = output.goalsFrom(start);
	const runs = goals.map((goal) => new Run(output, { start, goal }, brief, strict).check());
	const merit = ({ solution, order, findings }: RunCheck) =>
		Number(solution?.reachesGoal ?? 0) * 4 +
		Number(order?.complete ?? 0) * 2 +
		Number(findings.length === 0);
	const run = greatest(runs, merit) as RunCheck;
	const goalIsGuess = !known && !run.solution?.reachesGoal && !run.order?.complete;
	const startIsGuess = output.startIsGuess && run.solution?.reading !== 'boards' && !run.order;
	const holds = (mistake: Mistake) =>
		!startIsGuess && (!goalIsGuess || FOR_ANY_GOAL.includes(mistake));
	const findings = run.findings.map(({ mistake, proven }) => ({
		mistake,
		proven: proven && holds(mistake)
	}));
	return { ...run, goalIsGuess, findings };
}

/** An output, held against one goal. */
class Run {
	private readonly graph: Graph;
	private readonly ids: number[];
	private readonly unread: Unread[] = [];
	private readonly findings: Finding[] = [];

	constructor(
		private readonly output: Output,
		private readonly puzzle: Puzzle,
		private readonly brief: Brief,
		private readonly strict: boolean
	) {
		this.graph = graphFor(puzzle.start);
		this.ids = output.boards.map(({ cells }) => this.graph.idOf(cells));
	}

	check(): RunCheck {
		const { output, puzzle, brief, findings, unread } = this;
		const solvable = isSolvable(puzzle.start, puzzle.goal);
		const optimum = solvable ? optimumOf(puzzle) : null;
		const run: RunCheck = {
			...puzzle,
			goalIsGuess: false,
			solvable,
			optimum,
			promised: [brief.algorithm, ...(brief.algorithm ? [] : output.mentions)].every((algorithm) =>
				promisesShortest({ ...brief, algorithm }, puzzle.goal)
			),
			solution: null,
			order: null,
			values: null,
			claimed: null,
			saysNone: output.saysNone,
			unread,
			findings,
			spans: { solution: [], order: [] }
		};
		if (output.otherStart) unread.push({ code: 'other-start', board: output.otherStart });
		if (output.otherStart || !solvable) return run;

		const series = this.sortBoards();
		if (brief.cost === 'tile') unread.push({ code: 'tile-costs' });
		else
			run.values = this.checkValues(
				series.length > 0 && unread.length === 0 && output.doubt === Infinity
			);
		if (run.values?.greedy && !brief.algorithm && !this.strict) run.promised = false;
		this.judgeBoardsAndMoves(run, series);

		// A move that is not legal breaks the chain of costs too, and a wrong h explains a wrong order.
		const isBroken = run.solution?.illegal || run.order?.fault?.code === 'not-generated';
		if (run.values && isBroken)
			run.values.wrong = run.values.wrong.filter(({ name }) => name !== 'g');
		const ofValues =
			run.values?.findings.filter(({ mistake }) => !(isBroken && mistake === 'wrong-g')) ?? [];
		const isExplained = ofValues.some(({ proven }) => proven);
		const ofOrder =
			run.order?.findings.filter(({ mistake }) => !(isExplained && mistake === 'wrong-order')) ??
			[];
		return { ...run, findings: [...findings, ...ofValues, ...ofOrder] };
	}

	private judgeBoardsAndMoves(run: RunCheck, series: Series[]) {
		const { output, puzzle } = this;
		const log = series.find(
			({ kind, logged }) => kind === 'order' || (kind === 'either' && logged)
		);
		const { answer, chain, unread } = findAnswer(output, { series, log }, this.graph, run);
		if (unread) this.unread.push(unread);

		const listed = log ?? chain;
		const order =
			listed && this.brief.cost !== 'tile' ? this.checkOrder(listed.log, run.values) : null;
		const isSound = order !== null && !order.fault;
		const isOptimal =
			isSound &&
			promisesShortest({ ...this.brief, algorithm: order.theory.algorithm }, puzzle.goal);
		// A chain of moves that is no shortest solution, but is what A* would expand, is taken for that.
		if (order && listed && (log || isOptimal))
			[run.order, run.spans.order] = [order, output.spansOf(listed.log)];
		if (log && isSound && !isOptimal) run.promised = false;

		const isOnlyOrder =
			chain && run.order && isSound && (log || (answer && solves(answer.played, puzzle.goal)));
		if (answer && !isOnlyOrder) {
			run.solution = checkSolution(answer, puzzle, run.optimum);
			run.spans.solution = answer.spans;
			this.judgeSolution(run, run.solution, Boolean(chain && (run.order || !run.solution.detour)));
		} else if (!run.order) this.judgeClaim(run);
	}

	private sortBoards(): Series[] {
		const { graph, output, puzzle } = this;
		const [start, goal] = [graph.idOf(puzzle.start.cells), graph.idOf(puzzle.goal.cells)];
		const { series, unplaced } = new Sorter(graph, start, goal, this.brief.boards).sort(
			listBoards(output.scan, this.ids),
			({ index }) => output.scan.boards[index].role === 'goal'
		);
		if (unplaced.length > 0 && this.brief.boards !== 'neither')
			this.unread.push({ code: 'unplaced', line: unplaced[0].line });
		return series;
	}

	private checkValues(whole: boolean) {
		const { output, graph, brief, puzzle } = this;
		const printed = (name: 'g' | 'h' | 'f') => valuesOf(name, output.figures, output.scan.boards);
		const adds = brief.algorithm
			? factsOf(brief.algorithm).ranksBy === 'f'
			: (this.strict && output.mentions.length === 0) || null;
		return checkValues({ g: printed('g'), h: printed('h'), f: printed('f') }, this.ids, graph, {
			start: graph.idOf(puzzle.start.cells),
			goal: puzzle.goal,
			heuristic: knownHeuristic(brief),
			weight: brief.weight ?? 1,
			whole,
			adds
		});
	}

	private judgeSolution(run: RunCheck, solution: SolutionCheck, mayBeOrder: boolean) {
		const found = (mistake: Mistake, proven = true) => this.findings.push({ mistake, proven });
		if (solution.illegal) found('illegal-move');
		else if (!solution.reachesGoal) found('goal-not-reached', !mayBeOrder && this.isComplete());
		else if (run.promised && solution.length > (run.optimum ?? Infinity))
			found('not-shortest', !mayBeOrder);
		if (solution.wraps) found('row-wrap');
	}

	/** A local search may stop short of the goal. */
	private isComplete = () =>
		!this.brief.algorithm || factsOf(this.brief.algorithm).group !== 'local';

	/** A program may count the boards of its path, which are one more than the moves. */
	private judgeClaim(run: RunCheck) {
		const { claimed, saysNone } = this.output;
		if (saysNone && !claimed) this.findings.push({ mistake: 'no-answer', proven: run.promised });
		else if (claimed && run.optimum !== null) {
			run.claimed = claimed.value;
			if (run.promised && claimed.value > run.optimum + 1)
				this.findings.push({ mistake: 'not-shortest', proven: false });
		}
	}

	private checkOrder(boards: Listed[], values: ValuesCheck | null): OrderCheck | null {
		const { brief, output, puzzle, graph } = this;
		const loose: Algorithm[] = this.strict ? [] : ['greedy', 'dfs'];
		const algorithms = brief.algorithm
			? [brief.algorithm]
			: [...new Set([...output.mentions, ...USUAL_ALGORITHMS, ...loose])];
		const unruled = algorithms.find((algorithm) => factsOf(algorithm).loop !== 'best-first');
		if (unruled) {
			this.unread.push({ code: 'no-order-rule', algorithm: unruled });
			return null;
		}
		const printed = values?.estimating?.cause ? undefined : values?.estimating?.heuristic;
		const known = printed ?? knownHeuristic(brief);
		const heuristics = [...new Set([...(known ? [known] : []), ...USUAL_HEURISTICS])];
		const rules = {
			goal: puzzle.goal,
			theories: theoriesFor(algorithms, heuristics, brief.weight ?? 1, puzzle.goal).filter(
				(theory) => allows(values, theory)
			),
			isKnown:
				brief.algorithm !== undefined &&
				(known !== undefined || !takes(brief.algorithm, 'heuristic')),
			expandsCopies:
				brief.duplicates !== undefined &&
				['none', 'parent', 'path', 'closed-children'].includes(brief.duplicates)
		};
		const order = checkOrder(boards, graph, rules);
		if (!order.fault || !output.isInDoubt(order.fault.line)) return order;
		this.unread.push({ code: 'spoilt', line: output.doubt });
		const readable = boards.filter(({ line }) => !output.isInDoubt(line));
		return readable.length > 1 ? checkOrder(readable, graph, rules) : null;
	}
}
