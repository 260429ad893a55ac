import { expose, transfer } from 'comlink';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { prepareRead } from '../heuristics/index.ts';
import { patternShares } from '../heuristics/pattern-database.ts';
import type { ReadHeuristic } from '../heuristics/read-formula.ts';
import type { Board } from '../puzzle/board.ts';
import { finish, type Build } from '../puzzle/job.ts';
import { movesOf, Replay } from '../puzzle/moves.ts';
import { shuffle, type Shuffle } from '../puzzle/shuffle.ts';
import type { Task } from '../search/task.ts';
import type { Report } from '../trace/events.ts';
import { Recording } from '../trace/recording.ts';
import { answer } from './answers.ts';

/** Short, since the worker's other searches have to wait for the slice in progress. */
const SLICE_MS = 6;
/** A search that records no more has only its counts to report. */
const COUNTS_EVERY_MS = 60;

/** Lets waiting messages in. A timer would idle for 4 ms. */
const giveWay = () =>
	new Promise((resolve) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => resolve(port1.close());
		port2.postMessage(null);
	});

const searches = new Map<number, AsyncGenerator<Report, undefined>>();

/** Ends as soon as search `id` is dropped, however many reports were asked for. */
async function* reportsOn(
	id: number,
	task: Task,
	heuristic: ReadHeuristic
): AsyncGenerator<Report, undefined> {
	const build: Build<Heuristic> = prepareRead(heuristic, task.goal, task.cost);
	let step = build.next();
	for (let pauseAt = performance.now() + SLICE_MS; !step.done; step = build.next()) {
		if (performance.now() < pauseAt) continue;
		yield step.value;
		await giveWay();
		if (!searches.has(id)) return;
		pauseAt = performance.now() + SLICE_MS;
	}
	const recording = new Recording(task, step.value);
	for (let silentUntil = 0; searches.has(id); await giveWay()) {
		const batch = recording.advance(SLICE_MS);
		if (!batch.result && batch.iterations.length === 0 && performance.now() < silentUntil) continue;
		const columns = [batch.nodes, batch.steps, batch.notes].flatMap(Object.values);
		yield transfer(
			batch,
			columns.map((column) => column.buffer)
		);
		if (batch.result) return;
		if (batch.truncated) silentUntil = performance.now() + COUNTS_EVERY_MS;
	}
}

const solver = {
	/** The next report of search `id`, which `task` begins. Nothing once it is over. */
	advance(id: number, task?: Task, heuristic: ReadHeuristic = null) {
		if (task) searches.set(id, reportsOn(id, task, heuristic));
		return answer(async () => (await searches.get(id)?.next())?.value);
	},
	drop: (id: number) => void searches.delete(id),
	shuffle: (goal: Board, how: Shuffle) => answer(() => shuffle(goal, how)),
	/** The heuristic at each board of a solution, from the start on. */
	valuesAlong: (task: Task, moves: string, heuristic: ReadHeuristic) =>
		answer(() => {
			const prepared = finish(prepareRead(heuristic, task.goal, task.cost));
			const replay = new Replay(task.start);
			const value = () => prepared.evaluate(Uint8Array.from(replay.board.cells));
			return [value(), ...movesOf(moves).map((move) => (replay.slide(move), value()))];
		}),
	patternShares
};

export type SolverApi = typeof solver;
export const serveSolver = () => expose(solver);
