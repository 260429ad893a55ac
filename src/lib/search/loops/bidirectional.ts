import { opposite } from '../../puzzle/moves.ts';
import { NO_NODE } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { BoardTable } from '../structures/board-table.ts';
import { JudgeBy } from '../structures/judge.ts';
import { START, TreeLoop } from './tree-loop.ts';

/**
 * Breadth-first from the start and from the goal, a layer each in turn, until they meet. That is
 * the order in which the nodes are made, so the frontier is all nodes from `next` on.
 */
export class Bidirectional extends TreeLoop {
	private next = START;
	/** The side whose turn it is, and the other one. */
	private own = { reached: new BoardTable(this.tree), layerEnd: 1 };
	private other = { reached: new BoardTable(this.tree), layerEnd: 2 };
	/** The layers expanded on both sides. No solution has as few moves as this. */
	private layers = 0;

	begin(): Ending | null {
		const ending = super.begin();
		if (ending) return ending;
		this.own.reached.add(START);
		this.other.reached.add(this.tree.plant(this.task.goal));
		return this.tree.isFull ? 'nodes' : null;
	}

	expandUntil(last: number): Ending | null {
		const { tree } = this;
		while (tree.expanded < last) {
			if (this.next === this.own.layerEnd) this.changeSides();
			if (this.layers >= this.task.depthLimit) return this.cutFrontier();
			const node = this.next++;
			tree.take(node);
			tree.expand(node, this.judge);
			tree.endExpansion();
			if (this.ending) return this.ending;
		}
		return null;
	}

	private readonly judge = new JudgeBy((child) => {
		const { tree, own, other } = this;
		const twin = own.reached.find(child);
		if (twin !== NO_NODE) {
			tree.discard(child, twin);
			return true;
		}
		tree.keep(child);
		own.reached.set(child);
		const met = other.reached.find(child);
		if (met !== NO_NODE) this.ending = this.meeting(child, met);
		else if (tree.isFull) this.ending = 'nodes';
		return this.ending === null;
	});

	private changeSides() {
		this.own.layerEnd = this.tree.count;
		[this.own, this.other] = [this.other, this.own];
		this.layers++;
	}

	private meeting(child: number, met: number): Ending {
		const { tree } = this;
		tree.take(child);
		tree.take(met);
		this.recorder?.meet(met);
		const [forward, backward] = this.layers % 2 === 0 ? [child, met] : [met, child];
		const toGoal = tree.movesTo(backward).reverse().map(opposite);
		return { goal: child, moves: tree.movesTo(forward).concat(toGoal) };
	}

	private cutFrontier(): Ending {
		for (let node = this.next; node < this.tree.count; node++) this.recorder?.cut(node);
		return 'depth';
	}
}
