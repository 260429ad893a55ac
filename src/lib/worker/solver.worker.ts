import { expose, transfer } from 'comlink';
import type { Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { shuffle, type Shuffle, type ShuffleProblem } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import type { Batch } from '../trace/events.ts';
import { Recording } from '../trace/recording.ts';

/** Short, since a new search has to wait for the slice in progress. */
const SLICE_MS = 6;

let recording: Recording | null = null;

const solver = {
	/** Starts `task` if one is given, and runs the current search for one slice. */
	advance(task?: Task): Batch {
		if (task) recording = new Recording(task);
		const batch = (recording as Recording).advance(SLICE_MS);
		if (batch.result) recording = null;
		const columns = [batch.nodes, batch.steps, batch.notes].flatMap(Object.values);
		return transfer(
			batch,
			columns.map((column) => column.buffer)
		);
	},

	/** Returns a problem rather than throwing it, as a thrown error would lose its parameters. */
	shuffle(goal: Board, how: Shuffle): Board | ShuffleProblem {
		try {
			return shuffle(goal, how);
		} catch (error) {
			if (error instanceof InputError) return error.problem;
			throw error;
		}
	}
};

export type SolverApi = typeof solver;
expose(solver);
