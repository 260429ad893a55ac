/** The b for which a uniform tree of this depth, 1 + b + … + b^depth, has as many nodes. */
export function effectiveBranching(generated: number, depth: number): number {
	if (depth === 0) return NaN;
	// Newton's method, from above.
	for (let branching = generated ** (1 / depth); ;) {
		let [nodes, slope] = [1, 0];
		for (let level = 0; level < depth; level++) {
			slope = slope * branching + nodes;
			nodes = nodes * branching + 1;
		}
		const change = (nodes - generated) / slope;
		branching -= change;
		if (change < 1e-9) return branching;
	}
}
