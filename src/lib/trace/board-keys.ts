import { BoardHash } from '../puzzle/board-hash.ts';
import { blankOf, sameShape, type Board } from '../puzzle/board.ts';
import { cellOffsets } from '../puzzle/moves.ts';
import { scrambleBits } from '../puzzle/scramble-bits.ts';
import { NO_NODE } from '../search/recorder.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { Log } from './log.ts';
import { EXPANDED, REPLACED, type Trace } from './trace.ts';

/** Eight cells fit in a half exactly, at four bits each. */
const packed = (half: number) =>
	new BoardHash(Int32Array.from({ length: 16 }, (_, cell) => +(cell >> 3 === half) << (cell * 4)));

const halvesFor = ({ cells }: Board) =>
	[0, 1].map((half) => (cells.length > 16 ? BoardHash.seeded(half) : packed(half)));

/**
 * A 64-bit key for each node's board, to find it and to match it across panels.
 * Up to 16 cells the key is the board itself; beyond that it is a hash.
 */
export class BoardKeys {
	private readonly log;
	private readonly halves: BoardHash[];

	constructor(private readonly trace: Trace) {
		const columns = { low: new Int32Array(), high: new Int32Array(), blank: new Uint8Array() };
		this.log = new Log(columns, trace.task.maxNodes);
		this.halves = halvesFor(trace.task.start);
	}

	/** A test of whether a node that is recorded by now holds `board`. */
	*holders(board: Board): Job<(node: number) => boolean> {
		if (!sameShape(board, this.trace.task.start)) return () => false;
		yield* this.catchUp();
		const { low, high } = this.log.columns;
		const [wantedLow, wantedHigh] = this.halves.map((half) => half.of(board.cells));
		return (node) => low[node] === wantedLow && high[node] === wantedHigh;
	}

	/** The node that best stands for `board`, if possible in the tree of `root`; else NO_NODE. */
	*locate(board: Board, root: number): Job<number> {
		const { trace } = this;
		const count = trace.nodeCount;
		const holds = yield* this.holders(board);
		const merit = (node: number) =>
			(trace.rootOf(node) === root ? 4 : 0) +
			(trace.nodes.fate[node] === EXPANDED ? 2 : trace.nodes.fate[node] === REPLACED ? 0 : 1);
		let best = NO_NODE;
		yield* inChunks(0, count, (from, to) => {
			for (let node = from; node < to; node++)
				if (holds(node)) if (best === NO_NODE || merit(node) > merit(best)) best = node;
		});
		return best;
	}

	/** Marks with 1 each expanded node whose board `rival` never expanded, and counts them. */
	*expandedWithout(rival: BoardKeys): Job<{ marks: Uint8Array; countByStep: Int32Array }> {
		const countByStep = new Int32Array(this.trace.lastStep + 1);
		const marks = new Uint8Array(yield* this.catchUp());
		const rivalHas = yield* rival.expandedBoards();
		const comparable = sameShape(this.trace.task.start, rival.trace.task.start);
		const { low, high } = this.log.columns;
		yield* inChunks(1, countByStep.length, (from, to) => {
			for (let step = from; step < to; step++) {
				const node = this.trace.steps.node[step];
				if (!comparable || !rivalHas(low[node], high[node])) marks[node] = 1;
				countByStep[step] = countByStep[step - 1] + marks[node];
			}
		});
		return { marks, countByStep };
	}

	private *expandedBoards(): Job<(low: number, high: number) => boolean> {
		const steps = this.trace.lastStep;
		yield* this.catchUp();
		const { low, high } = this.log.columns;
		const expanded = this.trace.steps.node;
		const stepBySlot = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(steps, 1) * 2)));
		const slotOf = (keyLow: number, keyHigh: number) => {
			for (let probe = scrambleBits(keyLow ^ scrambleBits(keyHigh)); ; probe++) {
				const slot = probe & (stepBySlot.length - 1);
				const node = expanded[stepBySlot[slot]];
				if (stepBySlot[slot] === 0 || (low[node] === keyLow && high[node] === keyHigh)) return slot;
			}
		};
		yield* inChunks(1, steps + 1, (from, to) => {
			for (let step = from; step < to; step++)
				stepBySlot[slotOf(low[expanded[step]], high[expanded[step]])] = step;
		});
		return (keyLow, keyHigh) => stepBySlot[slotOf(keyLow, keyHigh)] !== 0;
	}

	/** Keys the nodes that have none yet, and returns how many have one. */
	private *catchUp(): Job<number> {
		const count = this.trace.nodeCount;
		// Another job may be doing the same, so each piece starts from what is done by then.
		yield* inChunks(this.log.length, count, (_, to) => {
			if (to > this.log.length) this.computeKeys(this.log.extend(to - this.log.length), to);
		});
		return count;
	}

	private computeKeys(from: number, to: number) {
		const { start } = this.trace.task;
		const { parent, move, tile } = this.trace.nodes;
		const { low, high, blank } = this.log.columns;
		const offsets = cellOffsets(start);
		const [lowHalf, highHalf] = this.halves;
		for (let node = from; node < to; node++) {
			const above = parent[node];
			if (above === NO_NODE) {
				const root = this.trace.originOf(node);
				[low[node], high[node], blank[node]] = [
					lowHalf.of(root.cells),
					highHalf.of(root.cells),
					blankOf(root)
				];
				continue;
			}
			const [filled, moved] = [blank[above], tile[node]];
			const emptied = (blank[node] = filled + offsets[move[node]]);
			low[node] = lowHalf.afterMove(low[above], moved, emptied, filled);
			high[node] = highHalf.afterMove(high[above], moved, emptied, filled);
		}
	}
}
