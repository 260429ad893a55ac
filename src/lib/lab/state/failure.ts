import { InputError } from '../../puzzle/input-error.ts';
import type { Dictionary, Problem } from '../../text/index.ts';
import { WorkerNotStarted } from '../../worker/connection.ts';

/** Why work given to a worker did not come back. */
export type Failure = Problem | keyof Dictionary['failures'];

export function failureOf(error: unknown): Failure {
	if (error instanceof InputError) return error.problem;
	if (error instanceof WorkerNotStarted) return error.reason;
	return error instanceof Error && error.name === 'RangeError' ? 'memory' : 'worker';
}
