import type { Heuristic } from '../../heuristics/heuristic.ts';
import { blankOf, sameBoard } from '../../puzzle/board.ts';
import { NO_MOVE } from '../../puzzle/moves.ts';
import { cellOf, moveOf, slidesOn, slideTo } from '../../puzzle/slide.ts';
import { factsOf } from '../algorithms/index.ts';
import { Evaluation, ROUNDING, roundOff } from '../evaluation.ts';
import type { Recorder } from '../recorder.ts';
import type { Ending, SearchLoop } from '../search.ts';
import { cells, estimates, frames, hDeltas, slides } from '../structures/dfs-stack.ts';
import { FRAME, G, LONGEST_PATH, moveIn, moveOut, SLIDE, TURN } from '../structures/dfs-stack.ts';
import { firstTurn } from '../structures/legal-moves.ts';
import type { Task } from '../task.ts';
import { DeepeningRecorder, DISCARDED, WATCHED } from './deepening-recorder.ts';

const BETWEEN_ITERATIONS = -1;

/** A function that seldom returns is compiled in mid-loop, into much slower code. */
const EXPANSIONS_PER_CALL = 128;

/** IDS and IDA*: depth-first passes under a rising bound, on one board moved in place. */
export class Deepening implements SearchLoop {
	readonly counts = { expanded: 0, generated: 1, maxFrontier: 1, maxDepth: 0 };
	private depth = BETWEEN_ITERATIONS;
	/** The most f that is let in. */
	private bound = Infinity;
	/** The least f over the bound in this iteration, or the next depth to go to. */
	private nextBound = NaN;
	/** Nodes at this depth are tested and not expanded. */
	private floor = 0;
	/** The part of the stack's board that is in use. */
	private readonly board: Uint8Array;
	private readonly startH: number = NaN;
	private readonly goalCells: Uint8Array;
	private readonly goalBlank: number;
	// Copied, as tasks differ in shape, and a new shape would throw the loop's compiled code away.
	private readonly testsChildren: boolean;
	private readonly costsTile: boolean;
	private readonly summed: boolean;
	/** NaN at first, as are the others that may be fractions, so that a later fraction changes no shape. */
	private readonly weight: number = NaN;
	private readonly watcher: DeepeningRecorder;

	constructor(
		private readonly task: Task,
		private readonly heuristic: Heuristic,
		private readonly recorder: Recorder | null
	) {
		this.board = cells.subarray(0, task.start.cells.length);
		this.goalCells = new Uint8Array(task.goal.cells);
		this.goalBlank = blankOf(task.goal);
		this.testsChildren = task.goalTest === 'generation';
		this.costsTile = task.cost === 'tile';
		this.summed = heuristic.hDeltas !== null;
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
			hDeltas.set(this.heuristic.hDeltas ?? []);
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
			const solved = this.descend(slide, Math.min(last - counts.expanded, EXPANSIONS_PER_CALL) | 0);
			counts.maxFrontier = counts.maxDepth + 1;
			if (solved) return this.solution();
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
		this.bound = boundsDepth ? Infinity : bound + ROUNDING;
		this.floor = Math.min(boundsDepth ? bound : depthLimit, LONGEST_PATH - 1) | 0;
		this.nextBound = boundsDepth && bound < depthLimit ? bound + 1 : Infinity;
		this.recorder?.iteration(roundOff(bound), this.counts.expanded, this.counts.generated);
		this.watcher.beginAtRoot(this.startH);
		if (sameBoard(start, goal)) return { goal: this.watcher.newest, moves: [] };
		if (this.floor > 0) {
			cells.set(start.cells);
			this.heuristic.beginAt?.(this.board);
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

	/**
	 * Makes the slide `first`, and searches on until the budget or the iteration runs out, or the
	 * next slide is watched. True once the goal is found.
	 */
	private descend(first: number, budget: number): boolean {
		const { board, floor, goalBlank, counts } = this;
		// The comparisons and conversions let these stay in registers.
		const summed = this.summed === true;
		const testsChildren = this.testsChildren === true;
		const costsTile = this.costsTile === true;
		const slideCount = slidesOn(board.length);
		const bound = +this.bound;
		const weight = +this.weight;
		let nextBound = +this.nextBound;
		let depth = this.depth | 0;
		let maxDepth = counts.maxDepth | 0;
		let blank = cellOf(frames[depth * FRAME + SLIDE]);
		let turn = frames[depth * FRAME + TURN];
		let h = estimates[depth];
		let expanded = 0;
		let generated = 0;
		let solved = false;
		for (let slide = first | 0; ; slide = slides[turn++]) {
			if (slide < 0) {
				if (slide === WATCHED) {
					turn--;
					break;
				}
				// No move is left here, so back up to the parent.
				if (--depth === BETWEEN_ITERATIONS) break;
				const before = cellOf(frames[depth * FRAME + SLIDE]);
				cells[blank] = cells[before];
				cells[(blank = before)] = 0;
				turn = frames[depth * FRAME + TURN];
				h = estimates[depth];
				continue;
			}
			const from = cellOf(slide);
			const tile = cells[from];
			const childDepth = depth + 1;
			const childG = costsTile ? (frames[depth * FRAME + G] + tile) | 0 : childDepth;
			const childH = summed
				? h + hDeltas[(Math.imul(tile, slideCount) + slide) | 0]
				: +this.heuristic.afterMove(h, depth, tile, from, blank, board);
			const f = childG + weight * childH;
			generated++;
			if (childDepth > maxDepth) maxDepth = childDepth;
			if (f > bound && !(testsChildren && from === goalBlank && this.leadsToGoal(from, blank))) {
				nextBound = f < nextBound ? f : nextBound;
				continue;
			}
			frames[childDepth * FRAME + SLIDE] = slide;
			if (from === goalBlank && this.leadsToGoal(from, blank)) {
				depth = childDepth;
				solved = true;
				break;
			}
			if (childDepth >= floor) continue;
			// Go down to the child.
			cells[blank] = tile;
			cells[(blank = from)] = 0;
			frames[depth * FRAME + TURN] = turn;
			frames[childDepth * FRAME + G] = childG;
			estimates[(depth = childDepth)] = h = childH;
			turn = firstTurn(from, moveOf(slide));
			if (++expanded === budget) break;
		}
		if (depth !== BETWEEN_ITERATIONS) frames[depth * FRAME + TURN] = turn;
		this.depth = depth;
		this.nextBound = nextBound;
		counts.expanded += expanded;
		counts.generated += generated;
		counts.maxDepth = maxDepth;
		return solved;
	}

	/** For a move to the goal’s blank. A quick refusal first would leave the loop too seldom run to be compiled. */
	private leadsToGoal(from: number, to: number): boolean {
		const { goalCells } = this;
		for (let cell = 0; cell < goalCells.length; cell++)
			if (cells[cell] !== goalCells[cell] && cell !== from && cell !== to) return false;
		return true;
	}

	private solution(): Ending {
		const moveTo = (_: unknown, at: number) => moveOf(frames[(at + 1) * FRAME + SLIDE]);
		return { goal: this.watcher.newest, moves: Array.from({ length: this.depth }, moveTo) };
	}
}
