import { grown } from '../../puzzle/grown.ts';
import type { Evaluation } from '../evaluation.ts';
import type { Frontier } from '../frontier.ts';
import { NO_NODE } from '../recorder.ts';

/** Negative if `a` goes before `b` of the same rank, and 0 to leave them to the heap. */
export type CompareTied = (a: number, b: number) => number;

/**
 * A priority queue as programs commonly have it. Which of two equal nodes comes first depends on
 * how the heap closes the gap after a pop, and there are two ways in use.
 */
export class BinaryHeap implements Frontier {
	private size = 0;
	private heap = new Int32Array(256);
	private ranks = new Float64Array(256);

	constructor(
		private readonly evaluation: Evaluation,
		/** Python and C++ take the gap down to a leaf; Java stops where the last node fits. */
		private readonly closesGap: 'from-leaf' | 'from-top',
		private readonly compareTied: CompareTied | null = null
	) {}

	push(node: number, g: number, h: number, depth: number) {
		if (node >= this.ranks.length) this.ranks = grown(this.ranks, node * 2);
		if (this.size === this.heap.length) this.heap = grown(this.heap, this.size * 2);
		this.ranks[node] = this.evaluation.rank(g, h, depth);
		this.rise(node, this.size++);
	}

	pop(): number {
		if (this.size === 0) return NO_NODE;
		const { heap } = this;
		const first = heap[0];
		const size = --this.size;
		const last = heap[size];
		const fromLeaf = this.closesGap === 'from-leaf';
		let gap = 0;
		for (let left = 1; left < size; left = 2 * gap + 1) {
			const right = left + 1;
			const takesRight =
				right < size &&
				(fromLeaf ? !this.before(heap[left], heap[right]) : this.before(heap[right], heap[left]));
			const child = takesRight ? right : left;
			if (!fromLeaf && !this.before(heap[child], last)) break;
			heap[gap] = heap[child];
			gap = child;
		}
		this.rise(last, gap);
		return first;
	}

	private rise(node: number, gap: number) {
		const { heap } = this;
		for (let above; gap > 0 && this.before(node, heap[(above = (gap - 1) >> 1)]); gap = above)
			heap[gap] = heap[above];
		heap[gap] = node;
	}

	private before(a: number, b: number): boolean {
		const { ranks, compareTied } = this;
		return ranks[a] === ranks[b]
			? compareTied !== null && compareTied(a, b) < 0
			: ranks[a] < ranks[b];
	}
}
