import type { Board } from '../../puzzle/board.ts';

/** What the page keeps with its entry in the history. */
export interface Pasted {
	output: string;
	/** The runs that were asked for after the first. */
	further: { start: Board; output: string }[];
	/** What is in the box for the next run. */
	draft: string;
	/** A report was asked for, so it is made again on coming back. */
	checked: boolean;
}

export const NOTHING_PASTED: Pasted = { output: '', further: [], draft: '', checked: false };

/** Each is about one output, and goes when that is replaced. */
export const NO_READINGS = {
	directions: undefined,
	cells: undefined,
	boards: undefined,
	expanded: undefined
};
