import { anyOf, seededRandom } from '../../puzzle/random.ts';
import { walkLength } from '../algorithms/hill-climbing.ts';
import { roundOff } from '../evaluation.ts';
import { NO_NODE } from '../recorder.ts';
import type { Ending } from '../search.ts';
import { JudgeBy } from '../structures/judge.ts';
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
			if (this.walkLeft > 0) this.wanderFrom(node);
			else this.climbFrom(node);
			tree.endExpansion();
			if (this.ending) return this.ending;
		}
		return null;
	}

	private climbFrom(node: number) {
		const { tree } = this;
		const children: number[] = [];
		const judge = new JudgeBy((child) => {
			tree.keep(child);
			children.push(child);
			return (
				this.goesOnAfter(child) && (this.task.climb !== 'first' || this.rise(node, child) >= 0)
			);
		});
		tree.expand(node, judge);
		if (this.ending) return;
		this.current = this.choose(node, children);
		for (const child of children) if (child !== this.current) tree.drop(child);
		if (this.current === NO_NODE) this.ending = this.stuckAt(node);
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

	private wanderFrom(node: number) {
		this.walkLeft--;
		this.current = this.tree.expandByChance(node, this.random);
		this.recorder?.detour(this.current, 'wander');
		this.goesOnAfter(this.current);
	}

	private rise(from: number, to: number) {
		return roundOff(this.tree.h(to) - this.tree.h(from));
	}
}
