import type { Board } from '../puzzle/board.ts';
import { opposite, Replay } from '../puzzle/moves.ts';
import type { Trace } from './trace.ts';

/** Rebuilds nodes' boards from their moves, walking the tree from the node it was last at. */
export class BoardCursor {
	private node = 0;
	private replay: Replay;

	constructor(private readonly trace: Trace) {
		this.replay = new Replay(trace.task.start);
	}

	boardOf(target: number): Board {
		const { parent, move, depth, side } = this.trace.nodes;
		if (side[target] !== side[this.node]) {
			this.node = this.trace.roots(0)[side[target]];
			this.replay = new Replay(this.trace.originOf(target));
		}
		const descent: number[] = [];
		// Every iteration has a root of its own, and all of them hold the start.
		for (let from = this.node, to = target; from !== to && depth[from] + depth[to] > 0;) {
			if (depth[from] >= depth[to]) {
				this.replay.slide(opposite(move[from]));
				from = parent[from];
			} else {
				descent.push(move[to]);
				to = parent[to];
			}
		}
		for (let index = descent.length - 1; index >= 0; index--) this.replay.slide(descent[index]);
		this.node = target;
		return this.replay.board;
	}
}
