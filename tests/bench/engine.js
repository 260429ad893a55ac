// Bundled like the product, then run both in Node and in a browser's worker.
import { range, sort, sum } from 'd3';
import { randomBoard, solve } from '../../src/lib/index.ts';
import { readBoardList } from '../../src/lib/puzzle/read/list.ts';
import { createSearch } from '../../src/lib/search/index.ts';
import { ALGORITHMS } from '../../src/lib/search/algorithms/index.ts';
import { readSettings, SEARCH_SETTINGS } from '../../src/lib/settings/schema.ts';
import { toTask } from '../../src/lib/settings/to-task.ts';
import { Recording } from '../../src/lib/trace/recording.ts';
import { brief, ms, race, timed, times } from './timing.js';

const goal = 'blank-first';
const taskOf = (options) => toTask(readSettings(SEARCH_SETTINGS, { goal, ...options }));
export const uniform = (side, count) =>
	range(count).map((seed) => randomBoard({ rows: side, cols: side, goal, seed }));
export const solveAll = (boards, options) =>
	boards.map((start) => solve({ start, goal, ...options }));

export const searchFor = (options) => createSearch(taskOf(options));

export function agree(ours, theirs, count) {
	if (ours.some((result, index) => result[count] !== theirs[index][count]))
		throw new Error(`The solvers disagree on ${count}`);
}

/** A loop that has met only one heuristic is faster than any a visitor will get. */
function useEverything() {
	const heuristics = ['misplaced', 'euclidean', 'linear-conflict', 'pdb', 'perfect', '2*manhattan'];
	for (const algorithm of ALGORITHMS)
		for (const heuristic of heuristics)
			for (let seed = 0; seed < 5; seed++) {
				const start = randomBoard({ goal, method: 'walk', moves: 40, seed });
				const options = { start, goal, algorithm, heuristic, maxNodes: 20_000 };
				solve(options);
				new Recording(taskOf(options)).advance(Infinity);
			}
}

async function eightPuzzles(yardstick) {
	const boards = uniform(3, 100);
	const [time, best] = await race(
		[() => solveAll(boards), () => boards.map(({ cells }) => yardstick?.aStar(cells))],
		31
	);
	return ['A*, 100 eight-puzzles', ms(time), yardstick && `${times(time / best)} the time`];
}

async function bestFirst(easy, yardstick) {
	const record = (start) => {
		const recording = new Recording(taskOf({ start }));
		while (!recording.advance(6).result);
	};
	const plain = () => solveAll(easy);
	const best = () => easy.map(({ cells }) => yardstick?.aStar(cells) ?? {});
	const [ours, theirs] = [plain, best].map((run) => sum(run(), (result) => result.expanded));
	const [time, recorded, bestTime] = await race([plain, () => easy.forEach(record), best], 9);
	const row = (work, total) => [
		work,
		`${brief((total / ours) * 1e6)} ns an expansion`,
		yardstick && `${times(total / ours / (bestTime / theirs))} the time`
	];
	return [row('A*, four easy 15-puzzles', time), row('The same, recording events', recorded)];
}

async function deepening(easy, yardstick) {
	const ours = () => solveAll(easy, { algorithm: 'idastar', moveOrder: 'ULRD' });
	const best = () => easy.map(({ cells }) => yardstick?.idaStar(cells));
	if (yardstick) agree(ours(), best(), 'generated');
	const [time, bestTime] = await race([ours, best], 15);
	return [
		'IDA*, the same four',
		`${brief(sum(ours(), (result) => result.generated) / time / 1000)} M nodes a second`,
		yardstick && `${times(bestTime / time)} the rate`
	];
}

async function scaling(start) {
	const limits = [200_000, 2_000_000];
	const [small, large] = await race(
		limits.map((maxNodes) => () => solve({ start, goal, heuristic: 'misplaced', maxNodes })),
		7
	);
	return ['A*, 2,000,000 nodes against 200,000', `${times(large / small / 10)} the time a node`];
}

/** `list` is the text of a file of 15-puzzles, and `easyNumbers` picks four of them, from 1. */
export async function measureEngine({ yardstickUrl, list, easyNumbers }) {
	const yardstick = yardstickUrl && (await import(/* @vite-ignore */ yardstickUrl));
	const boards = list ? readBoardList(list).map(({ board }) => board) : uniform(4, 100);
	useEverything();

	const withTables = { algorithm: 'idastar', heuristic: 'pdb' };
	const building = await timed(() =>
		solveAll([randomBoard({ rows: 4, cols: 4, goal, moves: 1 })], withTables)
	);
	let results;
	const [solving, first] = await race(
		[
			() => (results = solveAll(boards, withTables)),
			() => list && yardstick?.idaStar(boards[0].cells)
		],
		3
	);
	const time = building + solving;
	const easy = list
		? easyNumbers.map((number) => boards[number - 1])
		: sort(boards, (board) => results[boards.indexOf(board)].generated).slice(0, 4);
	const rows = [
		await eightPuzzles(yardstick),
		...(await bestFirst(easy, yardstick)),
		await deepening(easy, yardstick),
		[
			`IDA* with pdb, ${boards.length} 15-puzzles (${sum(results, (r) => r.length)} moves) and the tables`,
			ms(time),
			list && yardstick && `${times(time / first)} its time for the first alone`
		],
		await scaling(boards[0])
	];
	return { rows, easy, hard: boards[0] };
}
