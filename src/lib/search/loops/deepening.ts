import type { Heuristic } from '../../heuristics/heuristic.ts';
import { blankOf, sameBoard } from '../../puzzle/board.ts';
import { NO_MOVE } from '../../puzzle/moves.ts';
import { moveOf, slideTo } from '../../puzzle/slide.ts';
import { factsOf } from '../algorithms/index.ts';
import { Evaluation, ROUNDING, roundOff } from '../evaluation.ts';
import type { Recorder } from '../recorder.ts';
import type { Ending, SearchLoop } from '../search.ts';
import { cells, estimates, frames, hDeltas } from '../structures/dfs-stack.ts';
import { FRAME, G, LONGEST_PATH, moveIn, moveOut, SLIDE, TURN } from '../structures/dfs-stack.ts';
import { readKeys } from '../structures/group-keys.ts';
import { firstTurn } from '../structures/legal-moves.ts';
import type { Task } from '../task.ts';
import { DeepeningRecorder, DISCARDED, WATCHED } from './deepening-recorder.ts';
import { ASKED, BETWEEN_ITERATIONS, GROUPS_ADDED, LARGER_VIEW, SUMMED } from './descend.ts';
import { descend, type Descent } from './descend.ts';
import { descend as descendAdding } from './descend.ts?adding&descend-copy';
import { descend as descendByLarger } from './descend.ts?larger&descend-copy';
import { descend as descendSumming } from './descend.ts?summing&descend-copy';

/** A copy of the loop for each way to find h is compiled for that way alone, and is up to twice as fast. */
const DESCENTS = {
	[ASKED]: descend,
	[SUMMED]: descendSumming,
	[GROUPS_ADDED]: descendAdding,
	[LARGER_VIEW]: descendByLarger
};

function estimatingBy({ hDeltas, grouped }: Heuristic) {
	if (grouped) return grouped.groups.joinedBy === 'max' ? LARGER_VIEW : GROUPS_ADDED;
	return hDeltas ? SUMMED : ASKED;
}

/** A function that seldom returns is compiled in mid-loop, into much slower code. */
const EXPANSIONS_PER_CALL = 128;

/** IDS and IDA*: depth-first passes under a rising bound, on one board moved in place. */
export class Deepening implements SearchLoop, Descent {
	readonly counts = { expanded: 0, generated: 1, maxFrontier: 1, maxDepth: 0 };
	depth = BETWEEN_ITERATIONS;
	floor = 0;
	bound = Infinity;
	/** NaN at first, as are the others that may be fractions, so that a later fraction changes no shape. */
	nextBound = NaN;
	readonly weight: number = NaN;
	private readonly startH: number = NaN;
	readonly estimating: keyof typeof DESCENTS;
	readonly board: Uint8Array;
	// Copied, as tasks differ in shape, and a new shape would throw the loop's compiled code away.
	readonly goalCells: Uint8Array;
	readonly goalBlank: number;
	readonly testsChildren: boolean;
	readonly costsTile: boolean;
	private readonly watcher: DeepeningRecorder;

	constructor(
		private readonly task: Task,
		readonly heuristic: Heuristic,
		private readonly recorder: Recorder | null
	) {
		this.board = cells.subarray(0, task.start.cells.length);
		this.goalCells = new Uint8Array(task.goal.cells);
		this.goalBlank = blankOf(task.goal);
		this.testsChildren = task.goalTest === 'generation';
		this.costsTile = task.cost === 'tile';
		this.estimating = estimatingBy(heuristic);
		this.weight = new Evaluation(task).hWeight;
		this.watcher = new DeepeningRecorder(task, heuristic, this.board, recorder);
		this.startH = heuristic.evaluate(task.start.cells);
		this.nextBound = this.weight * this.startH;
	}

	begin() {
		return null;
	}

	expandUntil(last: number): Ending | null {
		const { counts, watcher } = this;
		if (moveIn(this)) {
			watcher.layOutSlides();
			hDeltas.set((this.heuristic.grouped ?? this.heuristic).hDeltas ?? []);
			if (this.depth !== BETWEEN_ITERATIONS) this.readGroups(this.depth);
		}
		while (counts.expanded < last) {
			const { depth } = this;
			if (depth === BETWEEN_ITERATIONS) {
				const ending = this.beginIteration();
				if (ending) return ending;
				continue;
			}
			const slide = watcher.slideAt(frames[depth * FRAME + TURN]++, depth);
			if (slide === DISCARDED) continue;
			const budget = Math.min(last - counts.expanded, EXPANSIONS_PER_CALL) | 0;
			const mostExpanded = counts.expanded + EXPANSIONS_PER_CALL;
			const solved = DESCENTS[this.estimating](this, slide, budget);
			counts.maxFrontier = counts.maxDepth + 1;
			if (solved) return this.solution();
			if (counts.expanded === mostExpanded) this.descendNowhere();
			watcher.settle(this.depth);
			if (counts.maxFrontier === LONGEST_PATH) return 'nodes';
		}
		return null;
	}

	inUse() {
		return { size: this.board.length, depth: this.depth };
	}

	end(goal: number) {
		moveOut(this);
		this.recorder?.end(goal, this.depth + 1);
	}

	private beginIteration(): Ending | null {
		const { algorithm, depthLimit, start, goal } = this.task;
		const bound = this.nextBound;
		if (bound === Infinity) return 'depth';
		const boundsDepth = factsOf(algorithm).picks === 'within-depth';
		// Rounding must not keep out the node that set the bound, however large that is.
		this.bound = boundsDepth ? Infinity : bound * (1 + 8 * Number.EPSILON) + ROUNDING;
		this.floor = Math.min(boundsDepth ? bound : depthLimit, LONGEST_PATH - 1) | 0;
		this.nextBound = boundsDepth && bound < depthLimit ? bound + 1 : Infinity;
		this.recorder?.iteration(roundOff(bound), this.counts.expanded, this.counts.generated);
		this.watcher.beginAtRoot(this.startH);
		if (sameBoard(start, goal)) return { goal: this.watcher.newest, moves: [] };
		if (this.floor > 0) {
			cells.set(start.cells);
			this.heuristic.beginAt?.(this.board);
			this.readGroups(0);
			estimates[0] = this.startH;
			frames[SLIDE] = slideTo(blankOf(start), 0);
			frames[TURN] = firstTurn(blankOf(start), NO_MOVE);
			frames[G] = 0;
			this.depth = 0;
			this.counts.expanded++;
		}
		this.watcher.settle(this.depth);
		return null;
	}

	/** Node replaces code that was compiled in mid-loop only after calls that return without looping. */
	private descendNowhere() {
		frames[this.depth * FRAME + TURN]++;
		DESCENTS[this.estimating](this, WATCHED, 0);
	}

	private readGroups(depth: number) {
		if (this.heuristic.grouped) readKeys(this.heuristic.grouped.groups, this.board, depth);
	}

	private solution(): Ending {
		const moveTo = (_: unknown, at: number) => moveOf(frames[(at + 1) * FRAME + SLIDE]);
		return { goal: this.watcher.newest, moves: Array.from({ length: this.depth }, moveTo) };
	}
}
