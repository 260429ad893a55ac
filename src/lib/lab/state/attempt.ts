import * as coded from '../../puzzle/attempt.ts';
import type { Problem } from '../../text/index.ts';

export type Attempt<Value> = coded.Attempt<Value, Problem>;

/** Turns bad input into a problem that the dictionaries can word. */
export const attempt = coded.attempt as <Value>(read: () => Value) => Attempt<Value>;
