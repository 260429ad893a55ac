import type { Shape } from '../board.ts';
import { InputError } from '../input-error.ts';

/** Lines, rows and columns count from 1. In `missing`, 0 stands for the blank. */
export type BoardProblem =
	| { code: 'text-too-long'; limit: number }
	| { code: 'unreadable-file' }
	| { code: 'not-text' }
	| { code: 'no-board' }
	| { code: 'bad-list-entry'; line: number; cause: BoardProblem }
	| { code: 'unpaired'; starts: number; goals: number }
	| { code: 'other-shape'; shape: Shape; expected: Shape }
	| { code: 'stray-token'; line: number; token: string }
	| { code: 'long-run'; line: number; token: string }
	| { code: 'several-boards'; line: number }
	| { code: 'size-mismatch'; line: number; size: Shape; found: Shape }
	| { code: 'ambiguous-shape'; count: number; shape: Shape }
	| { code: 'not-square'; count: number; missing: number[] }
	| { code: 'ragged-row'; row: number; count: number; expected: number; missing: number[] }
	| { code: 'side-out-of-range'; rows: number; cols: number }
	| { code: 'tile-out-of-range'; token: string; place: Place; highest: number; missing: number[] }
	| { code: 'repeated-tile'; tile: number; first: Place; second: Place; missing: number[] }
	| { code: 'two-blanks'; first: Place; second: Place; missing: number[] };

/** An interpretation that the user may want to check. */
export type ReadingNote =
	| { code: 'title-skipped'; line: number; text: string }
	| { code: 'label-skipped'; line: number; text: string }
	| { code: 'size-line-used'; line: number; rows: number; cols: number }
	| { code: 'instance-number-dropped'; token: string }
	| { code: 'letter-as-blank'; letter: string }
	| { code: 'highest-as-blank'; tile: number }
	| { code: 'empty-cell-as-blank'; place: Place }
	| { code: 'gap-as-blank'; place: Place };

export interface Place {
	row: number;
	col: number;
}

export const placeOf = (cell: number, cols: number): Place => ({
	row: Math.floor(cell / cols) + 1,
	col: (cell % cols) + 1
});

export function refuse(problem: BoardProblem): never {
	throw new InputError<BoardProblem>(problem);
}
