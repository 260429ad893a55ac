import { greatest, least } from 'd3';
import type { Board } from '../../puzzle/board.ts';
import { isSolvable } from '../../puzzle/parity.ts';
import type { Span } from '../../puzzle/read/scan/items.ts';
import { factsOf } from '../../search/algorithms/index.ts';
import type { Algorithm } from '../../search/task.ts';
import type { Brief } from '../../settings/check.ts';
import type { Answer } from './choose-moves.ts';
import { graphFor, type Graph } from './graph.ts';
import type { Finding, Mistake } from './mistakes.ts';
import { checkOrder, type OrderCheck } from './order.ts';
import type { Output } from './output.ts';
import { playBoards, solves, type Puzzle } from './play.ts';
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
import { checkValues, type ValuesCheck } from './values.ts';

/** What could not be read, and so was not judged. */
export type Unread =
	| { code: 'no-start' | 'tile-costs' }
	| { code: 'other-start'; board: Board }
	| { code: 'unplaced' | 'spoilt'; line: number }
	| { code: 'stray'; line: number; text: string }
	| { code: 'no-order-rule'; algorithm: Algorithm };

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
		findings.push(...(run.values?.findings ?? []));
		if (run.values?.greedy && !brief.algorithm && !this.strict) run.promised = false;

		const log = series.find(
			({ kind, logged }) => kind === 'order' || (kind === 'either' && logged)
		);
		const answer = this.findAnswer(series, log, run);
		const listed = log ?? series.find((own) => own.kind === 'either' && own === answer.doubtful);
		if (listed && brief.cost !== 'tile') run.order = this.checkOrder(listed.log, run.values);
		if (
			run.order &&
			!run.order.fault &&
			!promisesShortest({ ...brief, algorithm: run.order.theory.algorithm }, puzzle.goal) &&
			log
		)
			run.promised = false;

		// A chain that is no shortest solution, but is a sound order, is taken for an order.
		const isOrder =
			answer.doubtful &&
			run.order &&
			!run.order.fault &&
			(log || promisesShortest({ ...brief, algorithm: run.order.theory.algorithm }, puzzle.goal));
		if (!log && !isOrder) run.order = null;
		if (answer.found && !(isOrder && (log || solves(answer.found.played, puzzle.goal)))) {
			run.solution = checkSolution(answer.found, puzzle, optimum);
			run.spans.solution = answer.found.spans;
			this.judgeSolution(
				run,
				run.solution,
				Boolean(answer.doubtful) && (Boolean(isOrder || log) || !run.solution.detour)
			);
		} else if (!run.order) this.judgeClaim(run);
		if (run.order) {
			const isExplained = run.values?.findings.some(({ proven }) => proven);
			findings.push(
				...run.order.findings.filter(({ mistake }) => !(isExplained && mistake === 'wrong-order'))
			);
			run.spans.order = this.spansOf((listed as Series).log);
		}
		// A move that is not legal breaks the chain of costs too.
		if (run.values && (run.solution?.illegal || run.order?.fault?.code === 'not-generated')) {
			run.values.wrong = run.values.wrong.filter(({ name }) => name !== 'g');
			run.findings = findings.filter(({ mistake }) => mistake !== 'wrong-g');
		}
		return run;
	}

	private spansOf = (boards: Listed[]) =>
		boards.flatMap(({ index }) => this.output.scan.boards[index]?.spans ?? []);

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
			: this.strict && output.mentions.length === 0;
		return checkValues({ g: printed('g'), h: printed('h'), f: printed('f') }, this.ids, graph, {
			start: graph.idOf(puzzle.start.cells),
			goal: puzzle.goal,
			heuristic: knownHeuristic(brief),
			weight: brief.weight ?? 1,
			whole,
			adds
		});
	}

	/** The best of what may be the solution. It is `doubtful` if its boards may be an order instead. */
	private findAnswer(
		series: Series[],
		log: Series | undefined,
		{ optimum }: RunCheck
	): { found?: Answer; doubtful?: Series } {
		const { output, puzzle, graph } = this;
		const paths = series
			.filter(({ kind }) => kind !== 'order')
			.map((own) => ({
				own,
				played: playBoards(
					puzzle,
					own.boards.slice(1).map(({ id }) => graph.boardOf(id))
				),
				spans: this.spansOf(own.boards)
			}));
		const moves = output.movesFor(puzzle.start);
		const written = moves.solving(puzzle);
		const solved = least(
			paths.filter(({ played }) => solves(played, puzzle.goal)),
			({ played }) => played.length
		);
		if (written && !(solved && solved.played.length <= written.played.length && solved.own !== log))
			return { found: written };
		if (solved) {
			const isSure = solved.own.kind === 'path' || solved.played.length === optimum;
			return { found: solved, doubtful: isSure ? undefined : solved.own };
		}

		const path =
			paths.find(({ own }) => own.kind === 'path') ?? paths.find(({ own }) => own !== log);
		if (!path) {
			const { answer, stray } = moves.failing(puzzle);
			const lastLogged = log?.boards[log.boards.length - 1].line ?? 0;
			// A log may name the move that led to each of its boards.
			const isInLog = log && answer && answer.spans.length > 1 && answer.spans[0].line < lastLogged;
			if (stray && !log) this.unread.push({ code: 'stray', ...stray });
			if (!answer && !log && output.scan.spoilt.length > 0 && !output.count)
				this.unread.push({ code: 'spoilt', line: output.scan.spoilt[0].line });
			return isInLog ? {} : { found: answer };
		}
		const failsAt = path.played.illegal
			? path.own.boards[path.played.moves.length + 1].line
			: Infinity;
		if (output.doubt < Infinity && output.doubt <= failsAt + puzzle.start.rows) {
			this.unread.push({ code: 'spoilt', line: output.doubt });
			return {};
		}
		return {
			found: path,
			doubtful: path.own.kind === 'either' && !path.played.illegal ? path.own : undefined
		};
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
		if (saysNone) this.findings.push({ mistake: 'no-answer', proven: run.promised });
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
			theories: theoriesFor(algorithms, heuristics, brief.weight ?? 1, puzzle.goal),
			knowsHeuristic: known !== undefined,
			expandsCopies:
				brief.duplicates !== undefined &&
				['none', 'parent', 'path', 'closed-children'].includes(brief.duplicates)
		};
		const order = checkOrder(boards, graph, rules);
		if (!order.fault || order.fault.line + puzzle.start.rows < output.doubt) return order;
		this.unread.push({ code: 'spoilt', line: output.doubt });
		const readable = boards.filter(({ line }) => line + puzzle.start.rows <= output.doubt);
		return readable.length > 1 ? checkOrder(readable, graph, rules) : null;
	}
}
