// Prints what a search holds one expansion before it ends.
import { setTimeout } from 'node:timers/promises';

async function memory() {
	// Buffers are freed a moment after the collection that finds them dead.
	for (let round = 0; round < 3; round++) await setTimeout(50, globalThis.gc());
	return process.memoryUsage();
}

const { searchFor } = await import(process.argv[2]);
const options = JSON.parse(process.argv[3]);
const { expanded } = searchFor(options).advance();
const before = await memory();
const search = searchFor(options);
search.advance(Infinity, expanded - 1);
const after = await memory();
const perNode = (kind) => (after[kind] - before[kind]) / search.generated;
console.log(JSON.stringify({ resident: perNode('rss'), reserved: perNode('arrayBuffers') }));
