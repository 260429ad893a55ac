import { hierarchy, tree } from 'd3';

export interface TidyOptions {
	/** Orders siblings. By default they are in the order given. */
	turn?: ArrayLike<number>;
	/** The least distance between two nodes of a depth, in slots. */
	spacing?: (depth: number) => number;
}

/** Reingold and Tilford's compact layout of a small tree. The root is node 0, and lies at 0. */
export function tidy(parent: ArrayLike<number>, { turn, spacing = () => 1 }: TidyOptions = {}) {
	const children = Array.from(parent, (): number[] => []);
	for (let node = 1; node < parent.length; node++) children[parent[node]].push(node);
	if (turn) for (const siblings of children) siblings.sort((a, b) => turn[a] - turn[b]);
	const placed = { x: new Float64Array(parent.length), left: 0, right: 0 };
	tree<number>()
		.nodeSize([1, 1])
		.separation((a, b) => spacing(a.depth) * (a.parent === b.parent ? 1 : 1.15))(
			hierarchy(0, (node) => children[node])
		)
		.eachBefore(({ x, data }) => {
			placed.x[data] = x;
			placed.left = Math.min(placed.left, x);
			placed.right = Math.max(placed.right, x);
		});
	return placed;
}
