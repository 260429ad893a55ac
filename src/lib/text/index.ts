import { en } from './en/index.ts';

export type { Problem } from './en/problems.ts';

/** Every word of the lab. A translation is another object of this type. */
export type Dictionary = typeof en;

export const DICTIONARIES = { en } satisfies Record<string, Dictionary>;
