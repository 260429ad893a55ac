/** The largest tree that can show its discarded children. */
export const MOST_WITH_DISCARDED = 300;
