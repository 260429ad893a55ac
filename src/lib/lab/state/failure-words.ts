import type { Dictionary } from '../../text/index.ts';
import { problemIn } from '../../text/problem-words.ts';
import type { Failure } from './failure.ts';

export const describeFailure = (failure: Failure, text: Dictionary) =>
	typeof failure === 'string' ? text.failures[failure] : problemIn(text, failure);
