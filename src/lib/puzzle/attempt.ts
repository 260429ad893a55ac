import { InputError, type Coded } from './input-error.ts';

export type Attempt<Value, Problem = Coded> =
	{ value: Value; problem?: never } | { value?: never; problem: Problem };

/** Turns bad input into a value. */
export function attempt<Value>(read: () => Value): Attempt<Value> {
	try {
		return { value: read() };
	} catch (error) {
		if (error instanceof InputError) return { problem: error.problem };
		throw error;
	}
}
