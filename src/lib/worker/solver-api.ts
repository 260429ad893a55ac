import { expose, transfer } from 'comlink';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { prepareHeuristic } from '../heuristics/index.ts';
import { NAMED } from '../heuristics/named.ts';
import type { Board } from '../puzzle/board.ts';
import { finish, type Build } from '../puzzle/job.ts';
import { shuffle, type Shuffle } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import type { Batch } from '../trace/events.ts';
import { Recording } from '../trace/recording.ts';
import { answer } from './answers.ts';

/** Short, since a new search has to wait for the slice in progress. */
const SLICE_MS = 6;

/** A batch, or while the heuristic's tables are being built, the share of them that is done. */
export type Report = Batch | number;

function* reportsOn(task: Task): Generator<Report, void> {
	const build: Build<Heuristic> = prepareHeuristic(task.heuristic, task.goal);
	let step = build.next();
	for (let pauseAt = performance.now() + SLICE_MS; !step.done; step = build.next()) {
		if (performance.now() < pauseAt) continue;
		yield step.value;
		pauseAt = performance.now() + SLICE_MS;
	}
	const recording = new Recording(task, step.value);
	for (;;) {
		const batch = recording.advance(SLICE_MS);
		const columns = [batch.nodes, batch.steps, batch.notes].flatMap(Object.values);
		transfer(
			batch,
			columns.map((column) => column.buffer)
		);
		// Letting go of the search frees its nodes.
		if (batch.result) reports = null;
		yield batch;
	}
}

let reports: Generator<Report, void> | null = null;

const solver = {
	/** Starts `task` if one is given, and runs the current search for one slice. */
	advance(task?: Task) {
		if (task) reports = reportsOn(task);
		return answer(() => reports?.next().value as Report);
	},
	shuffle: (goal: Board, how: Shuffle) => answer(() => shuffle(goal, how)),
	patternShares: (goal: Board, board: Board) => finish(NAMED.pdb(goal)).shares(board.cells)
};

export type SolverApi = typeof solver;
export const serveSolver = () => expose(solver);
