import { anyOf, seededRandom } from '../../puzzle/random.ts';
import { walkLength } from '../algorithms/hill-climbing.ts';
import { roundOff } from '../evaluation.ts';
import { NO_NODE } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { START, TreeLoop } from './tree-loop.ts';

/** Keeps one node, and moves to a child of lower h for as long as there is one. */
export class Climbing extends TreeLoop {
	private current = START;
	private sidewaysLeft = this.task.sideways;
	private restartsLeft = this.task.restarts;
	/** The moves that are left of a restart's random walk. */
	private walkLeft = 0;
	private readonly random = seededRandom(this.task.seed);

	expandUntil(last: number): Ending | null {
		const { tree } = this;
		while (tree.expanded < last) {
			const node = this.current;
			if (tree.isGoal(node)) return this.solution(node);
			tree.take(node);
			if (tree.depth(node) >= this.task.depthLimit) {
				this.recorder?.cut(node);
				return 'depth';
			}
			tree.beginExpansion(node);
			const ending = this.walkLeft > 0 ? this.wander() : this.climbFrom(node);
			tree.endExpansion();
			if (ending) return ending;
		}
		return null;
	}

	private climbFrom(node: number): Ending | null {
		const { tree } = this;
		const children = [];
		let ending: Ending | null = null;
		for (let child; !ending && (child = tree.nextChild()) !== NO_NODE;) {
			tree.keep(child);
			children.push(child);
			ending = this.endingAt(child);
			if (this.task.climb === 'first' && this.rise(node, child) < 0) break;
		}
		if (ending) return ending;
		this.current = this.choose(node, children);
		for (const child of children) if (child !== this.current) tree.drop(child);
		return this.current === NO_NODE ? this.stuckAt(node) : null;
	}

	/** The child to move to, or NO_NODE. */
	private choose(node: number, children: number[]): number {
		const best = children.reduce((best, child) => (this.rise(best, child) < 0 ? child : best));
		if (this.rise(node, best) === 0 && this.sidewaysLeft > 0) {
			this.sidewaysLeft--;
			this.recorder?.detour(best, 'sideways');
			return best;
		}
		this.sidewaysLeft = this.task.sideways;
		if (this.rise(node, best) < 0) return best;
		if (this.restartsLeft === 0) return NO_NODE;
		this.restartsLeft--;
		this.walkLeft = walkLength(this.task) - 1;
		const first = anyOf(children, this.random);
		this.recorder?.detour(first, 'restart');
		return first;
	}

	private wander(): Ending | null {
		this.walkLeft--;
		this.tree.keep((this.current = this.tree.randomChild(this.random)));
		this.recorder?.detour(this.current, 'wander');
		return this.endingAt(this.current);
	}

	private endingAt(child: number): Ending | null {
		if (this.testsChildren && this.tree.isGoal(child)) return this.solution(child);
		return this.tree.isFull ? 'nodes' : null;
	}

	private rise(from: number, to: number) {
		return roundOff(this.tree.h(to) - this.tree.h(from));
	}
}
