import { attempt } from '../../puzzle/attempt.ts';
import { formatBoard, sameShape, type Board } from '../../puzzle/board.ts';
import { readBoard } from '../../puzzle/read/index.ts';
import { explainWords } from '../../text/explain.ts';
import type { Dictionary, Problem } from '../../text/index.ts';
import { problemIn } from '../../text/problem-words.ts';
import type { Run } from '../state/run.svelte.ts';

/** Worded when it is shown, so that it follows a change of language. */
export type Refusal = (text: Dictionary) => string;

/** Reads a board that is to be looked for in a run. */
export function boardFor({ task }: Run, typed: string): { board?: Board; refusal?: Refusal } {
	const { value: board, problem } = attempt(() => readBoard(typed).board);
	if (!board) return { refusal: (text) => problemIn(text, problem as Problem) };
	if (sameShape(board, task.start)) return { board };
	return {
		refusal: (text) =>
			explainWords(text).node.wrongSize(text.names.shape(board), text.names.shape(task.start))
	};
}

const EXAMPLE_STEP = 6;

/** A board that the run is sure to have expanded, or else its start. */
export const exampleBoard = ({ trace, boards, lastStep, task }: Run) =>
	formatBoard(
		lastStep < 0 ? task.start : boards.boardOf(trace.currentAt(Math.min(lastStep, EXAMPLE_STEP)))
	);
