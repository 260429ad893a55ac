import { grown } from '../../../puzzle/grown.ts';

/**
 * A binary heap of nodes, by rank and then by tie. Where both are equal, which node comes out
 * depends on how the heap is mended after a pop, and libraries differ in that.
 */
export class Heap {
	ranks = new Float64Array(1024);
	ties = new Float64Array(1024);
	size = 0;
	private nodes = new Int32Array(1024);

	push(node: number, rank: number, tie: number) {
		if (node === this.ranks.length) this.grow();
		this.ranks[node] = rank;
		this.ties[node] = tie;
		this.rise(this.size++, node);
	}

	/** Python and C++ move the gap down to a leaf, and let the last node rise from there. */
	popByLeaf(): number {
		const { nodes } = this;
		const [top, last] = [nodes[0], nodes[--this.size]];
		let gap = 0;
		for (let child = 1; child < this.size; child = 2 * gap + 1) {
			if (child + 1 < this.size && !this.precedes(nodes[child], nodes[child + 1])) child++;
			nodes[gap] = nodes[child];
			gap = child;
		}
		this.rise(gap, last);
		return top;
	}

	/** Java lets the last node sink from the top. */
	popBySinking(): number {
		const { nodes } = this;
		const [top, last] = [nodes[0], nodes[--this.size]];
		let gap = 0;
		for (let child = 1; child < this.size; child = 2 * gap + 1) {
			if (child + 1 < this.size && this.precedes(nodes[child + 1], nodes[child])) child++;
			if (!this.precedes(nodes[child], last)) break;
			nodes[gap] = nodes[child];
			gap = child;
		}
		nodes[gap] = last;
		return top;
	}

	private precedes(a: number, b: number): boolean {
		const { ranks, ties } = this;
		return ranks[a] < ranks[b] || (ranks[a] === ranks[b] && ties[a] < ties[b]);
	}

	private rise(gap: number, node: number) {
		const { nodes } = this;
		while (gap > 0 && this.precedes(node, nodes[(gap - 1) >> 1])) {
			nodes[gap] = nodes[(gap - 1) >> 1];
			gap = (gap - 1) >> 1;
		}
		nodes[gap] = node;
	}

	private grow() {
		const length = this.ranks.length * 2;
		[this.ranks, this.ties, this.nodes] = [
			grown(this.ranks, length),
			grown(this.ties, length),
			grown(this.nodes, length)
		];
	}
}
