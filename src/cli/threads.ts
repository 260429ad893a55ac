import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { accepted } from '../lib/worker/answers.ts';
import type { StudyWorker } from '../lib/worker/experiment.ts';
import type { StudyApi } from '../lib/worker/study-api.ts';

/** Each needs memory for its own tables. More than one a core would only spoil the times. */
export const mostThreads = () => Math.min(availableParallelism(), 16);

export class ThreadStopped extends Error {}

export function startThread(): StudyWorker {
	const thread = new Worker(new URL('cli-worker.js', import.meta.url));
	const api = wrap<StudyApi>(nodeEndpoint(thread));
	let fail: (error: Error) => void = () => {};
	thread.on('error', (error: Error) => fail(new ThreadStopped(error.message)));
	thread.on('exit', (code) => fail(new ThreadStopped(`it exited with ${code}`)));
	return {
		call: (ask) =>
			new Promise((resolve, reject) => {
				fail = reject;
				ask(api).then(accepted).then(resolve, reject);
			}),
		close: () => thread.terminate()
	};
}
