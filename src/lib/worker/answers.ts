import { InputError, type Coded } from '../puzzle/input-error.ts';

/** Comlink keeps only a thrown error's message, so bad input crosses as a value with its parameters. */
export type Answer<Value> = Value | { refused: Coded };

export async function answer<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
	try {
		return await work();
	} catch (error) {
		if (error instanceof InputError) return { refused: error.problem };
		throw error;
	}
}

export function accepted<Value>(answer: Answer<Value>): Value {
	if (answer instanceof Object && 'refused' in answer) throw new InputError(answer.refused);
	return answer;
}
