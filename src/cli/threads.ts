import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { accepted } from '../lib/worker/answers.ts';
import type { StudyWorker } from '../lib/worker/experiment.ts';
import type { StudyApi } from '../lib/worker/study-api.ts';
import { UsageError } from './arguments.ts';

/** Each needs memory for its own tables. More than one a core would only spoil the times. */
export const mostThreads = () => Math.min(availableParallelism(), 16);

const stopped = (cause: string) => new UsageError(`A worker thread stopped: ${cause}.`);

export function startThread(): StudyWorker {
	// This module is built into dist/chunks.
	const thread = new Worker(new URL('../cli-worker.js', import.meta.url));
	const api = wrap<StudyApi>(nodeEndpoint(thread));
	let fail: (error: Error) => void = () => {};
	thread.on('error', (error: Error) => fail(stopped(error.message)));
	thread.on('exit', (code) => fail(stopped(`it exited with ${code}`)));
	return {
		call: (ask) =>
			new Promise((resolve, reject) => {
				fail = reject;
				ask(api).then(accepted).then(resolve, reject);
			}),
		close: () => thread.terminate()
	};
}
