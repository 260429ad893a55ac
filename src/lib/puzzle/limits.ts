/** The largest board whose every arrangement is quick to list. */
export const MAX_LISTED_CELLS = 10;
