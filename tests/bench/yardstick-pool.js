import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { max, range } from 'd3';
import { randomBoard } from '../../dist/index.js';
import { timed } from './timing.js';

/** How long the yardstick takes over this many uniform 8-puzzles, with a thread on each core. */
export async function onAllCores(yardstickUrl, boards) {
	const share = Math.round(boards / availableParallelism());
	const threads = range(availableParallelism()).map((index) =>
		once(
			new Worker(new URL(import.meta.url), { workerData: { yardstickUrl, share, index } }),
			'message'
		)
	);
	return max((await Promise.all(threads)).flat());
}

if (!isMainThread) {
	const { yardstickUrl, share, index } = workerData;
	const { aStar } = await import(yardstickUrl);
	const boards = range(index * share, (index + 1) * share).map(
		(seed) => randomBoard({ goal: 'blank-first', seed }).cells
	);
	parentPort.postMessage(await timed(() => boards.forEach((cells) => aStar(cells))));
}
