import { execFileSync } from 'node:child_process';
import { brief } from './timing.js';

function bytesPerNode(bundle, search) {
	const child = ['--expose-gc', 'tests/bench/memory-child.js', bundle, JSON.stringify(search)];
	// With this, glibc returns each freed array to the system, so that what is left can be measured.
	const env = { ...process.env, MALLOC_MMAP_THRESHOLD_: '65536' };
	return JSON.parse(execFileSync(process.execPath, child, { env }));
}

export function measureMemory(bundle, { searchFor }, { easy, hard }) {
	const row = (work, searches) => {
		const sizes = searches.map((options) =>
			bytesPerNode(bundle, { options, expanded: searchFor(options).advance().expanded })
		);
		return [work, `${sizes.map((size) => brief(size)).join(', ')} bytes a node`];
	};
	const limited = (maxNodes) => ({ start: hard, heuristic: 'misplaced', maxNodes });
	return [
		row(
			'Memory of A*, the easy four',
			easy.map((start) => ({ start }))
		),
		row('Memory at 200,000 and 2,000,000 nodes', [200_000, 2_000_000].map(limited))
	];
}
