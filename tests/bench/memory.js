import { setTimeout } from 'node:timers/promises';
import { brief } from './timing.js';

async function bytesInUse() {
	// Buffers are freed a moment after the collection that finds them dead.
	for (let round = 0; round < 2; round++) await setTimeout(50, globalThis.gc());
	const { heapUsed, arrayBuffers } = process.memoryUsage();
	return heapUsed + arrayBuffers;
}

/** What a search holds one expansion before it ends. */
async function bytesPerNode(searchFor, options) {
	const { expanded } = searchFor(options).advance();
	const before = await bytesInUse();
	const search = searchFor(options);
	search.advance(Infinity, expanded - 1);
	return brief(((await bytesInUse()) - before) / search.generated);
}

export async function measureMemory({ searchFor }, { easy, hard }) {
	const list = async (searches) => {
		const sizes = [];
		for (const options of searches) sizes.push(await bytesPerNode(searchFor, options));
		return `${sizes.join(', ')} bytes a node`;
	};
	const limited = (maxNodes) => ({ start: hard, heuristic: 'misplaced', maxNodes });
	return [
		['Memory of A*, the easy four', await list(easy.map((start) => ({ start })))],
		['Memory at 200,000 and 2,000,000 nodes', await list([200_000, 2_000_000].map(limited))]
	];
}
