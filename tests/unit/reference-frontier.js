// The frontier of the reference search: a plain list, or the heap of Python or of Java.

const lower = (a, b) => a.f < b.f - 1e-9;

function rise(heap, at) {
	const above = (at - 1) >> 1;
	if (at === 0 || !lower(heap[at], heap[above])) return;
	[heap[at], heap[above]] = [heap[above], heap[at]];
	rise(heap, above);
}

/** Each moves the node at the top of a heap to its place. */
const SINK = {
	heap(heap, at = 0) {
		const [left, right] = [2 * at + 1, 2 * at + 2];
		if (left >= heap.length) return rise(heap, at);
		const child = right < heap.length && !lower(heap[left], heap[right]) ? right : left;
		[heap[at], heap[child]] = [heap[child], heap[at]];
		SINK.heap(heap, child);
	},
	'java-heap'(heap, at = 0) {
		const [left, right] = [2 * at + 1, 2 * at + 2];
		const child = right < heap.length && lower(heap[right], heap[left]) ? right : left;
		if (child >= heap.length || !lower(heap[child], heap[at])) return;
		[heap[at], heap[child]] = [heap[child], heap[at]];
		SINK['java-heap'](heap, child);
	}
};

export function referenceFrontier(tieBreak, goesBefore, heap = [], waiting = []) {
	const sink = SINK[tieBreak];
	function popHeap() {
		const [first, last] = [heap[0], heap.pop()];
		if (heap.length > 0) sink(heap.fill(last, 0, 1));
		return waiting.includes(first) ? first : popHeap();
	}
	const lowest = () => waiting.reduce((best, other) => (goesBefore(other, best) ? other : best));
	return {
		size: () => waiting.length,
		push(node) {
			waiting.push(node);
			if (sink) rise(heap, heap.push(node) - 1);
		},
		pop: () => waiting.splice(waiting.indexOf(sink ? popHeap() : lowest()), 1)[0],
		/** A replaced node stays in a heap until it comes to the top. */
		remove: (key) => (waiting = waiting.filter((node) => node.key !== key)),
		inOrder() {
			const copy = referenceFrontier(tieBreak, goesBefore, [...heap], [...waiting]);
			return waiting.map(() => copy.pop());
		}
	};
}
