import type { Board } from '../puzzle/board.ts';
import { opposite, Replay } from '../puzzle/moves.ts';
import type { Trace } from './trace.ts';

/** Rebuilds nodes' boards from their moves, walking the tree from the node it was last at. */
export class BoardCursor {
	private node = 0;
	private readonly replay: Replay;

	constructor(private readonly trace: Trace) {
		this.replay = new Replay(trace.task.start);
	}

	boardOf(target: number): Board {
		const { parent, move, g } = this.trace.nodes;
		const descent: number[] = [];
		// Every iteration has a root of its own, and all of them hold the start.
		for (let from = this.node, to = target; from !== to && g[from] + g[to] > 0;) {
			if (g[from] >= g[to]) {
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
