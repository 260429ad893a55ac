import { InputError } from '../../puzzle/input-error.ts';
import type { Problem } from '../../text/index.ts';

export type Attempt<Value> =
	{ value: Value; problem?: never } | { value?: never; problem: Problem };

/** Turns bad input into a value that a component can show. */
export function attempt<Value>(read: () => Value): Attempt<Value> {
	try {
		return { value: read() };
	} catch (error) {
		if (error instanceof InputError) return { problem: error.problem };
		throw error;
	}
}
