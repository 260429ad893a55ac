// Prints what a search holds one expansion before it ends.
import { setTimeout } from 'node:timers/promises';

async function memory() {
	// Buffers are freed a moment after the collection that finds them dead.
	for (let round = 0; round < 3; round++) await setTimeout(50, globalThis.gc());
	return process.memoryUsage();
}

const { searchFor } = await import(process.argv[2]);
const { options, expanded } = JSON.parse(process.argv[3]);
// This compiles the loop. A larger search would leave its memory to the next, which would then seem free.
searchFor({ ...options, maxNodes: 10_000 }).advance();
const before = await memory();
const search = searchFor(options);
search.advance(Infinity, expanded - 1);
const after = await memory();
console.log((after.rss - before.rss) / search.generated);
