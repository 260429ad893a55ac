import { InputError } from '../../puzzle/input-error.ts';
import type { Dictionary, Problem } from '../../text/index.ts';
import { WorkerNotStarted } from '../../worker/connection.ts';

/** Why work given to a worker did not come back. */
export type Failure = Problem | keyof Dictionary['failures'];

/** As the browsers word it. Other faults are RangeErrors too. */
const OUT_OF_MEMORY = /allocation failed|out of memory|invalid (typed )?array length/i;

export function failureOf(error: unknown): Failure {
	if (error instanceof InputError) return error.problem;
	if (error instanceof WorkerNotStarted) return error.reason;
	return OUT_OF_MEMORY.test(String(error)) ? 'memory' : 'worker';
}
