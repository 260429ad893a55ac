// Bundled like the product, then run both in Node and in a browser's worker.
import { range, sort, sum } from 'd3';
import { randomBoard, solve } from '../../src/lib/index.ts';
import { readBoardList } from '../../src/lib/puzzle/read/list.ts';
import { distancesTo } from '../../src/lib/puzzle/distances.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { createSearch, heuristicOf } from '../../src/lib/search/index.ts';
import { ALGORITHMS } from '../../src/lib/search/algorithms/index.ts';
import { PAGE_NODES, readSettings, SEARCH_SETTINGS } from '../../src/lib/settings/schema.ts';
import { toTask } from '../../src/lib/settings/to-task.ts';
import { Recording } from '../../src/lib/trace/recording.ts';
import { brief, ms, race, timed, times } from './timing.js';

const goal = 'blank-first';
const taskOf = (options) => toTask(readSettings(SEARCH_SETTINGS, { goal, ...options }));
const recordingOf = (task) => new Recording(task, heuristicOf(task));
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
	const heuristics = [
		'misplaced',
		'euclidean',
		'linear-conflict',
		'pdb',
		'perfect',
		'1.1*manhattan'
	];
	for (const algorithm of ALGORITHMS)
		for (const heuristic of heuristics)
			for (let seed = 0; seed < 5; seed++) {
				const start = randomBoard({ goal, method: 'walk', moves: 40, seed });
				const options = { start, goal, algorithm, heuristic, maxNodes: 20_000 };
				solve(options);
				recordingOf(taskOf(options)).advance(Infinity);
			}
}

/** The two take turns through the boards, so that a noisy moment hits them alike. */
async function eightPuzzles(yardstick) {
	const distances = finish(distancesTo(taskOf({ start: uniform(3, 1)[0] }).goal));
	let [time, best] = [0, 0];
	for (let first = 0; first < distances.count; first += 1008) {
		const boards = range(first, first + 1008).map((index) => distances.boardAt(index));
		time += await timed(() => solveAll(boards));
		best += await timed(() => boards.map(({ cells }) => yardstick?.aStar(cells)));
	}
	return ['A*, all 181,440 eight-puzzles', ms(time), yardstick && `${times(time / best)} the time`];
}

function record(options) {
	const recording = recordingOf(taskOf({ ...options, maxNodes: PAGE_NODES }));
	while (!recording.advance(6).result);
}

async function bestFirst(easy, yardstick, name) {
	const plain = () => solveAll(easy);
	const best = () => easy.map(({ cells }) => yardstick?.aStar(cells) ?? {});
	const [ours, theirs] = [plain, best].map((run) => sum(run(), (result) => result.expanded));
	const [time, recorded, bestTime] = await race(
		[plain, () => easy.forEach((start) => record({ start })), best],
		9
	);
	const row = (work, total) => [
		work,
		`${brief((total / ours) * 1e6)} ns an expansion`,
		yardstick && `${times(total / ours / (bestTime / theirs))} the time`
	];
	return [row(`A*, ${name}`, time), row('The same, recording events', recorded)];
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

async function otherHeuristics(easy) {
	const heuristics = [
		'manhattan',
		'linear-conflict',
		'max(manhattan, misplaced)',
		'max(manhattan, 1.25*misplaced)',
		'sum(dx + dy)'
	];
	const runs = heuristics.map(
		(heuristic) => () => solveAll(easy, { algorithm: 'idastar', heuristic })
	);
	const nodes = runs.map((run) => sum(run(), (result) => result.generated));
	const rates = (await race(runs, 7)).map((time, index) => nodes[index] / time);
	const row = (heuristic, index) => [
		`IDA* with ${heuristic}`,
		`${times(rates[index] / rates[0])} the rate with manhattan`
	];
	return heuristics.map(row).slice(1);
}

async function longRecording(options) {
	const [plain, recorded] = await race([() => solve(options), () => record(options)], 3);
	return [
		'IDS to depth 31, recorded as for a page',
		`${times(recorded / plain)} the time unrecorded`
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
export async function measureEngine({ yardstickUrl, list, easyNumbers, seed }) {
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
	const walked = range(seed, seed + 20).map((seed) =>
		randomBoard({ rows: 4, cols: 4, goal, moves: 130, seed })
	);
	const rows = [
		await eightPuzzles(yardstick),
		...(await bestFirst(walked, yardstick, '20 15-puzzles from random walks')),
		...(await bestFirst(easy, yardstick, 'four easy 15-puzzles')),
		await deepening(easy, yardstick),
		...(await otherHeuristics(easy)),
		await longRecording({ start: '867/254/301', goal: 'blank-last', algorithm: 'ids' }),
		[
			`IDA* with pdb, ${boards.length} 15-puzzles (${sum(results, (r) => r.length)} moves) and the tables`,
			ms(time),
			list && yardstick && `${times(time / first)} its time for the first alone`
		],
		await scaling(boards[0])
	];
	return { rows, easy, hard: boards[0] };
}
