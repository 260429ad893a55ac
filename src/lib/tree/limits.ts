/** The largest tree that can show its discarded children. */
export const MOST_WITH_DISCARDED = 300;

/** While a larger tree is scrubbed, what is said beside it waits for it to rest. */
export const MANY_NODES = 50_000;
